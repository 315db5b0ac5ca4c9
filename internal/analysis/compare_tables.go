package analysis

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Subject is one side of a comparison of fiefs: a scenario's base state, or a game.
type Subject struct {
	// Source says where it is from, and Label which of that file's tables it is.
	Source, Label string
	*scenario.Scenario
	State  *realm.State
	People []scenario.Name
	// FiefsOnly says that the file gives only the fiefs' values and koku. NoMap says that it gives no borders or battlefields.
	FiefsOnly, NoMap bool
}

// TableComparison lists how two subjects differ, fief by fief. Fiefs are matched by name.
type TableComparison struct {
	A          string `json:"a"`
	B          string `json:"b"`
	Unverified bool   `json:"unverified"`
	// Compared names the figures that both files give.
	Compared string `json:"compared"`
	Same     int    `json:"same"`
	// Fiefs holds those that differ.
	Fiefs   []FiefDifferences `json:"fiefs"`
	OnlyInA []string          `json:"only_in_a"`
	OnlyInB []string          `json:"only_in_b"`
}

// FiefDifferences is all that differs in one fief.
type FiefDifferences struct {
	Fief        string   `json:"fief"`
	Differences []Change `json:"differences"`
}

// Change is one figure, a number or a text, on both sides.
type Change struct {
	What string `json:"what"`
	A    any    `json:"a"`
	B    any    `json:"b"`
}

// CompareTables compares the figures that both subjects' files give.
func CompareTables(a, b Subject) TableComparison {
	c := TableComparison{
		A: a.Source, B: b.Source, Unverified: a.FiefsOnly || b.FiefsOnly, Compared: "the twelve values and koku",
		Fiefs: []FiefDifferences{}, OnlyInA: []string{}, OnlyInB: slices.Clone(b.FiefNames()),
	}
	withLords := !c.Unverified
	withMap := withLords && !a.NoMap && !b.NoMap
	if withLords {
		c.Compared = "the twelve values, koku, tax and lords" + strings.Repeat(", with borders, positions and battlefields", bit(withMap))
	}
	for i, name := range a.FiefNames() {
		j := slices.Index(b.FiefNames(), name)
		if j < 0 {
			c.OnlyInA = append(c.OnlyInA, name)
			continue
		}
		c.OnlyInB = slices.DeleteFunc(c.OnlyInB, func(other string) bool { return other == name })
		fief, theirs := FiefDifferences{Fief: name}, b.facts(j, withLords, withMap)
		for n, fact := range a.facts(i, withLords, withMap) {
			if fact.value != theirs[n].value {
				fief.Differences = append(fief.Differences, Change{fact.what, fact.value, theirs[n].value})
			}
		}
		if fief.Differences == nil {
			c.Same++
		} else {
			c.Fiefs = append(c.Fiefs, fief)
		}
	}
	return c
}

type fact struct {
	what  string
	value any
}

func (s *Subject) facts(i int, withLords, withMap bool) (facts []fact) {
	f := s.State.Fiefs[i]
	for n, value := range f.Each() {
		facts = append(facts, fact{realm.ValueNames[n], *value})
	}
	facts = append(facts, fact{"koku", f.Koku})
	if withLords {
		lord := *s.State.LordOf(&f)
		name := s.People[lord.Person].Name
		if f.Policy == realm.Vacant {
			name = "none"
		}
		facts = append(facts, fact{"tax", f.Tax}, fact{"lord", name}, fact{"capital", f.Capital}, fact{"age", lord.Age})
		for n, ability := range lord.Each() {
			facts = append(facts, fact{realm.AbilityNames[n], *ability})
		}
	}
	if withMap {
		neighbours := (&Start{Scenario: s.Scenario}).names(s.Land.Neighbours[i])
		slices.Sort(neighbours)
		facts = append(facts, fact{"neighbours", strings.Join(neighbours, ", ")},
			fact{"position", fmt.Sprint(s.Land.Positions[i])}, fact{"field", s.Land.Fields[i].String()})
	}
	return facts
}
