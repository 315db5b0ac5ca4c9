package tenka

import (
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// View is a game as one seat knows it.
type View struct {
	// Seat is -1 for an onlooker.
	Seat int
	// Season is 0 for spring, 1 for summer, 2 for fall and 3 for winter.
	Year, Season int
	Difficulty   int
	Prices       Prices
	// Fiefs holds every fief, by its number.
	Fiefs []Fief
	// Lords holds the living lords. A lord's place in it may change from one view to the next.
	Lords []Lord
	// Battle is nil unless one is being fought that the seat can see.
	Battle *Battle
}

// Prices are the market's interest rate and prices, in tenths.
type Prices struct{ Loan, Rice, Arms, Men, Ninja int }

// Values are a fief's twelve figures.
type Values struct {
	Gold, Debt, Town, Rice, Output, Dams, Loyalty, Wealth, Men, Morale, Skill, Arms int
}

// Fief is what a seat knows of one fief.
type Fief struct {
	Name       string
	Neighbours []int
	// Lord is its lord's place in [View.Lords], or -1 if it is vacant.
	Lord int
	// Mine says that the seat holds it.
	Mine bool
	// Live says that Values are the true ones. Otherwise they are as a spy or a battle last showed them,
	// or else the scenario's base figures, and SeasonsOld gives the age of each.
	Live bool
	Values
	SeasonsOld Values
	// Pact is the strength of its strongest pact with one of the seat's fiefs, or 0.
	Pact int

	// These are zero unless the fief is Mine.
	Koku, Tax int
	Policy    Policy
	Mix       [5]int
}

// Abilities are a lord's five abilities.
type Abilities struct{ Health, Drive, Luck, Charm, IQ int }

// Lord is what a seat knows of one living lord.
type Lord struct {
	// ID is the same in every view of a game, and no other lord has it.
	ID int
	// Name is empty for a lord who rose during the game.
	Name string
	// Seat is the seat that plays him, or -1.
	Seat    int
	Capital int
	// Marriage is the strength of his marriage with the seat's lord, or 0.
	Marriage int
	// Live says that Age, Abilities and Sick are the true ones. Otherwise they are as last seen,
	// or else the scenario's base figures, or zero for a new lord whom the seat has never seen.
	Live bool
	Age  int
	Abilities
	Sick bool
}

// Battle is a battle in progress.
type Battle struct {
	// Source is the fief that the attackers came from, or -1 for rebels. Target is the fief that is fought for.
	Source, Target int
	// Day is 0 while the armies deploy.
	Day int
	// Field draws the ground as 5 rows of 11 cells, to be read as Field[y][x]. Chapter 9 of the rules has the key.
	Field []string
	// Castle is the cell that is marked 'C'.
	Castle Cell
	// Armies holds the attacker and then the defender.
	Armies [2]Army
}

// Army is one side of a battle.
type Army struct {
	Men, Gold, Rice int
	// Led says that its lord is with it.
	Led bool
	// Units holds the command unit, the cavalry, the rifles, and two units of infantry.
	Units [5]Unit
}

// Unit is one unit of an army. It has no men while it is not on the field.
type Unit struct {
	Men  int
	Cell Cell
}

// Cell is a place on the battlefield.
type Cell struct{ X, Y int }

func newCell(c hex.Cell) Cell {
	x, y := c.XY()
	return Cell{x, y}
}

// newView copies the engine's view into the public types, which share no memory with the engine.
func newView(v *view.View, s *scenario.Scenario) *View {
	m := v.Market
	public := &View{
		Seat: v.Seat, Year: v.Year, Season: v.Season, Difficulty: v.Difficulty, Prices: Prices{m.Loan, m.Rice, m.Arms, m.Men, m.Ninja},
		Fiefs: make([]Fief, len(v.Fiefs)), Lords: make([]Lord, len(v.Lords)), Battle: newBattle(v.Battle, s),
	}
	for i := range v.Lords {
		public.Lords[i] = newLord(v, s, i)
	}
	for i := range v.Fiefs {
		public.Fiefs[i] = newFief(v, s, i)
	}
	return public
}

func newFief(v *view.View, s *scenario.Scenario, i int) Fief {
	f := &v.Fiefs[i]
	var seasonsOld realm.Values
	for n, age := range seasonsOld.Each() {
		*age = 4*v.Year + v.Season - int(max(f.Dates[n], view.Today(&s.Base)))
	}
	fief := Fief{
		Name: s.Fiefs[i].Name, Neighbours: s.Land.Neighbours[i].List(), Mine: f.Mine, Live: f.Live,
		Lord:   slices.IndexFunc(v.Lords, func(l view.Lord) bool { return l.Person == f.Person }),
		Values: Values(f.Values), SeasonsOld: Values(seasonsOld),
	}
	if own := f.Own; own != nil {
		fief.Koku, fief.Tax, fief.Policy, fief.Mix = own.Koku, own.Tax, Policy(own.Policy.String()), own.Mix
	}
	for _, pact := range v.Pacts {
		if a, b := pact[0], pact[1]; a == i && v.Fiefs[b].Mine || b == i && v.Fiefs[a].Mine {
			fief.Pact = max(fief.Pact, pact[2])
		}
	}
	return fief
}

func newLord(v *view.View, s *scenario.Scenario, i int) Lord {
	l := &v.Lords[i]
	lord := Lord{
		ID: int(l.Person), Capital: l.Capital, Live: l.Live,
		Seat: slices.IndexFunc(v.Players, func(p view.Player) bool { return p.Person == l.Person && !p.Out }),
	}
	if lord.ID < len(s.Lords) {
		lord.Name = s.Lords[lord.ID].Name
	}
	if report := l.Report; report != nil {
		lord.Age, lord.Abilities, lord.Sick = report.Age, Abilities(report.Abilities), report.Sick
	}
	for _, marriage := range v.Marriages {
		if marriage[1] == lord.ID {
			lord.Marriage = marriage[2]
		}
	}
	return lord
}

func newBattle(b *view.Battle, s *scenario.Scenario) *Battle {
	if b == nil {
		return nil
	}
	battle := &Battle{Source: b.Source, Target: b.Target, Day: b.Day, Field: strings.Split(b.Field, "/"), Castle: newCell(s.Land.Fields[b.Target].Castle)}
	for side, a := range b.Armies {
		army := &battle.Armies[side]
		army.Men, army.Gold, army.Rice, army.Led = a.Men, a.Gold, a.Rice, a.Led
		for u, unit := range a.Units {
			army.Units[u] = Unit{unit.Men, newCell(unit.Cell)}
		}
	}
	return battle
}
