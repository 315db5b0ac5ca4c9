package scenario_test

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

//go:embed testdata/isles.toml
var isles string

// Source of truth: chapter 11, "Other scenarios".
func TestALordTakesHisCapitalsNumber(t *testing.T) {
	s := must(scenario.Parse(isles))
	form := s.Base.Form(&s.Land)
	var owners []int
	for _, f := range form.Fiefs {
		owners = append(owners, f.Owner)
	}
	expect(t, "owners, capitals and pool", [][]int{owners, s.Starts().List(), form.Pool}, [][]int{{0, 0, 2, 2}, {0, 2}, {1, 3}})
	expect(t, "an unused number", form.Lords[1].Abilities, realm.EvenAbilities(60))
	expect(t, "ties", [][][3]int{form.Pacts, form.Marriages}, [][][3]int{{{1, 3, 30}}, {{0, 2, 90}}})
	expect(t, "the year before", form.Year, 1199)
}

func expectSameWhenWritten(t *testing.T, s *scenario.Scenario) {
	t.Helper()
	again, err := scenario.Parse(s.TOML())
	if err != nil {
		t.Fatal(err)
	}
	if again.Land.Favour = s.Land.Favour; again.Land != s.Land || again.Base != s.Base || !slices.Equal(again.Lords, s.Lords) {
		t.Errorf("%s reads back as another scenario", s.Name)
	}
}

func TestAScenarioIsTheSameWhenWritten(t *testing.T) {
	expectSameWhenWritten(t, must(scenario.Parse(isles)))
	for _, name := range scenario.BuiltinNames {
		expectSameWhenWritten(t, must(scenario.Builtin(name)))
	}
}

// Saved games hold only the file, so these positions must stay as they were released.
func TestPositionsThatAreLeftOutNeverChange(t *testing.T) {
	expect(t, "positions", fmt.Sprint(must(scenario.Parse(isles)).Land.Positions[:4]), "[[54 125] [-16 42] [135 54] [65 -25]]")
}

// scenarioWithBorders returns a scenario of n fiefs with the given borders, and more in each fief's table.
func scenarioWithBorders(n int, more string, borders func(a, b int) bool) *scenario.Scenario {
	source := "format = 1\nyear = 1\n"
	for a := range n {
		var neighbours []string
		for b := range n {
			if a != b && borders(min(a, b), max(a, b)) {
				neighbours = append(neighbours, fmt.Sprintf(`"f%d"`, b))
			}
		}
		source += fmt.Sprintf("[[fief]]\nname = 'f%d'\nkoku = 1\nneighbours = [%s]\n%s\n", a, strings.Join(neighbours, ","), more) +
			"lord = {name = 'x', age = 1, health = 1, drive = 1, luck = 1, charm = 1, iq = 1}\n"
	}
	return must(scenario.Parse(source))
}

func gapBetween(a, b []scenario.Point) float64 {
	gap := math.Inf(1)
	for _, p := range a {
		for _, q := range b {
			gap = min(gap, math.Hypot(p[0]-q[0], p[1]-q[1]))
		}
	}
	return gap
}

func TestAGeneratedMapShowsExactlyTheBorders(t *testing.T) {
	japan := must(scenario.Builtin("50"))
	for name, c := range map[string]struct {
		*scenario.Scenario
		maxRoutes int
	}{
		"a pair":        {scenarioWithBorders(2, "", func(_, _ int) bool { return true }), 0},
		"a ring":        {scenarioWithBorders(12, "", func(a, b int) bool { return b-a == 1 || b-a == 11 }), 0},
		"a grid":        {scenarioWithBorders(49, "", func(a, b int) bool { return b-a == 7 || b-a == 1 && b%7 > 0 }), 0},
		"Japan":         {scenarioWithBorders(50, "", func(a, b int) bool { return japan.Land.Neighbours[a].Has(b) }), 15},
		"a star":        {scenarioWithBorders(20, "", func(a, _ int) bool { return a == 0 }), 19},
		"all to all":    {scenarioWithBorders(50, "", func(_, _ int) bool { return true }), 1225},
		"on one's spot": {scenarioWithBorders(9, "position = [3, 3]", func(a, b int) bool { return b-a == 1 }), 8},
	} {
		routes := 0
		for a, place := range c.Fiefs {
			drawn := realm.Set(0)
			for _, border := range place.Region.Borders {
				drawn.Add(border.To)
				routes += realm.Bit(border.Route)
				if !border.Route && max(gapBetween(border.Line, place.Region.Outline), gapBetween(border.Line, c.Fiefs[border.To].Region.Outline)) > 5 {
					t.Errorf("%s: the border of %d and %d is off their outlines", name, a, border.To)
				}
			}
			expect(t, name, drawn, c.Land.Neighbours[a]>>a<<a)
			for b := range a {
				if !c.Land.Neighbours[a].Has(b) && gapBetween(place.Region.Outline, c.Fiefs[b].Region.Outline) < 10 {
					t.Errorf("%s: %d and %d seem to touch", name, a, b)
				}
			}
		}
		if routes > c.maxRoutes {
			t.Errorf("%s has %d routes", name, routes)
		}
	}
}
