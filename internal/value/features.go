package value

import (
	"math/bits"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// One is the feature that stands for 1.
const One = 256

// FeatureCount is the number of figures that describe a position.
const FeatureCount = 63

// Features describe a position for one seat. Any change to them needs the network trained again.
type Features [FeatureCount]int32

// Describe returns the features of a position that is not decided.
func Describe(w *realm.World, seat int) Features {
	d := describer{World: w, lord: w.Seats[seat]}
	d.mine = w.Holdings(d.lord)
	if w.Turn < w.Land.FiefCount {
		d.waiting = realm.SetOf(w.Order[w.Turn:w.Land.FiefCount]...)
	}
	d.addSetting()
	d.addLord()
	men := d.addRealm()
	d.addRivals(men)
	d.addDangers(men)
	d.addOpenings()
	if d.count != FeatureCount {
		panic("value: FeatureCount is not the number of features")
	}
	return d.features
}

type describer struct {
	*realm.World
	lord int
	// mine are the lord's fiefs, and waiting all the fiefs that have yet to take this season's turn.
	mine, waiting realm.Set
	features      Features
	count         int
}

func (d *describer) add(features ...int) {
	for _, feature := range features {
		d.features[d.count] = int32(feature)
		d.count++
	}
}

func (d *describer) addSetting() {
	for difficulty := 2; difficulty <= 5; difficulty++ {
		d.add(flag(d.Difficulty >= difficulty))
	}
	for season := realm.Summer; season <= realm.Winter; season++ {
		d.add(flag(d.Season == season))
	}
	d.add(
		log2(d.Land.FiefCount), log2(min(d.Year-d.Land.FirstYear, 60)), log2(d.Market.Men), fraction(d.waiting.Len(), d.Land.FiefCount),
		flag(d.Rules.Open), flag(d.Rules.NoAssassins), flag(d.Rules.Standing), flag(d.Rules.Leader), flag(d.Truce.Has(d.lord)),
	)
}

func (d *describer) addLord() {
	l := &d.Lords[d.lord]
	d.add(
		min(l.Age, 80)*One/20, min(max(0, l.Age-55), 25)*One/10, log2(l.Health), flag(l.Sick), log2(l.Rest),
		log2(l.Charm+l.IQ), log2(l.Drive+l.Luck),
	)
}

// addRealm describes the seat's own fiefs, and returns their men.
func (d *describer) addRealm() (men int) {
	var gold, rice, debt, income, largest, frontMen, unpaid, unrest, skill, morale, cavalry, granted int
	for i := range d.mine.All() {
		f := &d.Fiefs[i]
		goldIncome, riceIncome := Harvest(f)
		men, largest = men+f.Men, max(largest, f.Men)
		gold, rice, debt, income = gold+f.Gold, rice+f.Rice, debt+f.Debt, income+goldIncome+riceIncome
		unpaid += max(0, f.Men-rules.MenPerUpkeep*max(0, min(f.Gold+goldIncome-f.Debt, f.Rice+riceIncome)))
		unrest += discontent(f) * f.Men
		skill, morale = skill+f.Skill*f.Men, morale+f.Morale*f.Men
		cavalry += (f.Mix[realm.CommandUnit] + f.Mix[realm.CavalryUnit]) * f.Men
		granted += realm.Bit(f.Policy != realm.Direct)
		if d.Land.Neighbours[i]&^d.mine != 0 {
			frontMen += f.Men
		}
	}
	fiefs := d.mine.Len()
	d.add(
		log2(fiefs), fraction(fiefs, d.Land.FiefCount), log2(d.Land.FiefCount-fiefs), fraction((d.mine&d.waiting).Len(), fiefs), fraction(granted, fiefs),
		log2(men), log2(largest), log2(gold+10), log2(rice+10), fraction(debt, debt+gold+income+10), log2(income+10),
		fraction(frontMen, men), fraction(unpaid, men), fraction(unpaid, men)*realm.Bit(d.Season == realm.Summer),
		unrest/max(1, men), discontent(&d.Fiefs[d.CapitalOf(d.lord)]),
		log2(skill/max(1, men)+20), log2(morale/max(1, men)+20), fraction(cavalry, 100*men),
	)
	return men
}

// addRivals describes everyone else, beside our men.
func (d *describer) addRivals(ourMen int) {
	var men, largest, lords, vacant, mostFiefs, open int
	var fiefsOf [realm.MaxLords]int
	us := &d.Lords[d.lord]
	for i := range (d.Land.AllFiefs() &^ d.mine).All() {
		f := &d.Fiefs[i]
		if f.Policy == realm.Vacant {
			vacant += realm.Bit(d.Land.Neighbours[i]&d.mine != 0)
			continue
		}
		men, largest, lords = men+f.Men, max(largest, f.Men), lords+realm.Bit(f.Capital)
		fiefsOf[f.Owner]++
		mostFiefs = max(mostFiefs, fiefsOf[f.Owner])
		if them := d.LordOf(f); f.Capital && them.Charm+them.IQ <= us.Charm+us.IQ && them.Luck <= us.Luck+30 {
			open++
		}
	}
	d.add(
		log2(men), log2(largest), log2(lords), log2(vacant), log2(mostFiefs), fraction(ourMen, ourMen+men),
		fraction(open, lords)*realm.Bit(!d.Rules.NoAssassins && !d.Rules.Guards),
	)
}

// Harvest returns about what a fief's harvests bring. A tax that is heavy enough to cause riots cannot last, and counts for no more.
func Harvest(f *realm.Fief) (gold, rice int) {
	if !rules.PaysTax(f) {
		return 0, 0
	}
	gold, rice = rules.TaxBase(f, rules.CurrentMarks(f))
	rate := f.Tax
	if f.Men >= rules.MinMenToRise {
		rate = min(rate, 100-rules.Calm)
	}
	return min(f.Koku, gold*rate/100), min(f.Koku, rice*rate/100)
}

// discontent sums the causes of riot and revolt, from 0 to One for each.
func discontent(f *realm.Fief) (sum int) {
	if f.Men < rules.MinMenToRise {
		return 0
	}
	for _, figure := range [...]int{f.Loyalty, 100 - f.Tax, f.Morale} {
		sum += max(0, One-fraction(figure*figure, rules.Calm*rules.Calm))
	}
	return sum
}

func flag(on bool) int { return One * realm.Bit(on) }

// fraction returns part/whole, or 0 of nothing.
func fraction(part, whole int) int { return part * One / max(1, whole) }

// log2 is the binary logarithm of n+1, drawn straight between the powers of two.
func log2(n int) int {
	n = max(0, n) + 1
	whole := bits.Len(uint(n)) - 1
	return whole*One + n*One>>whole - One
}
