package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// Units is the number of units that a side can have.
const Units = 5

// Army is one side of a battle.
type Army struct {
	Side realm.Side
	// Fief and Lord are None for rebels.
	Fief, Lord int
	// Force.Men also counts the men who joined no unit.
	realm.Force
	Modifiers
	// Commanded says that the side's player gives its orders.
	Commanded bool
	// Cells are those that its units stand on.
	Cells hex.Set

	mix          realm.Mix
	rationsEaten int
	unitAt       [64]uint8
}

// setUp is battle.war.
func (b *Battle) setUp(w *realm.World, attack realm.Attack) {
	*b = Battle{Attack: attack, Field: &w.Land.Fields[attack.Target], From: hex.Within, world: w}
	attacker, defender := &b.Armies[realm.Attacker], &b.Armies[realm.Defender]

	target := &w.Fiefs[attack.Target]
	defender.fillFrom(w, realm.Defender, attack.Target)
	defender.Stores = realm.Stores{Men: max(0, target.Men), Gold: max(0, target.Gold), Rice: max(0, target.Rice)}
	defender.Led = target.Capital

	if attack.ByRebels() {
		attacker.Fief, attacker.Lord, attacker.mix = realm.None, realm.None, realm.EvenMix
		// Quirk: in the 17-fief game the rebels' leader has no abilities.
		attacker.Figures = Figures{realm.EvenAbilities(w.Land.RebelAbilities), attack.Rebels}
	} else {
		attacker.fillFrom(w, realm.Attacker, attack.Source)
		attacker.Led = attack.Led
		b.From = hex.ApproachFrom(w.Land.Positions[attack.Source], w.Land.Positions[attack.Target])
	}
	attacker.Stores = attack.Army
	b.compare()

	b.watchers = realm.SetOf(attacker.Lord, defender.Lord)
	if w.Watch {
		b.watchers = realm.Everyone
	}
}

func (a *Army) fillFrom(w *realm.World, side realm.Side, fief int) {
	f := &w.Fiefs[fief]
	a.Side, a.Fief, a.Lord, a.mix = side, fief, f.Owner, f.Mix
	a.Figures = FiguresOf(&w.State, f)
	a.Human = f.Policy != realm.Computer
	a.Commanded = f.Policy == realm.Direct && !w.LordOf(f).Resting()
}

func (b *Battle) compare() {
	Compare(b.world, &b.Armies[realm.Attacker].Modifiers, &b.Armies[realm.Defender].Modifiers)
}

// setMorale changes a side's morale, and its fief's at once and permanently.
func (b *Battle) setMorale(a *Army, morale int) {
	a.Morale = morale
	if a.Fief != realm.None {
		b.world.Fiefs[a.Fief].Morale = morale
	}
	b.compare()
}

// split is battle.split.
func (a *Army) split() {
	left := a.Men
	for u := range a.Units {
		men := realm.Pct(a.Men, a.mix[u])
		if u == realm.CommandUnit {
			men = max(1, men)
		}
		a.Units[u] = realm.Troop{Cell: hex.Nowhere, Men: men}
		left -= men
	}
	// Quirk: a man dealt to a unit with no share joins none, yet still eats and counts.
	for dealt := range left {
		if u := dealt % Units; a.mix[u] > 0 {
			a.Units[u].Men++
		}
	}
}

// Exists reports whether unit u has any men.
func (a *Army) Exists(u int) bool { return a.Units[u].Men > 0 }

// UnitAt returns the number of the unit on one of the army's cells.
func (a *Army) UnitAt(c hex.Cell) int { return int(a.unitAt[c&63]) }

func (a *Army) place(u int, c hex.Cell) {
	a.Cells = a.Cells&^a.Units[u].Cell.Set() | c.Set()
	a.Units[u].Cell, a.unitAt[c&63] = c, uint8(u)
}

func (a *Army) loseMen(u, men int) {
	a.Men -= men
	a.Units[u].Men -= men
	if !a.Exists(u) {
		a.Cells &^= a.Units[u].Cell.Set()
	}
}

// RationsPerRice is how many men one rice feeds for a day.
const RationsPerRice = 30

// eat is battle.rice.
func (a *Army) eat() {
	a.rationsEaten += a.Men
	realm.Lower(&a.Rice, a.rationsEaten/RationsPerRice)
	a.rationsEaten %= RationsPerRice
}

// Fed reports whether the side has about two days' food.
func (a *Army) Fed() bool { return a.Rice >= (a.Men+14)/15 }
