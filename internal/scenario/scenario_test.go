package scenario_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Source of truth: the tables of chapters 8 and 9, read from the rule book itself, and the recorded set-ups.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// bookRows returns the cells of every numbered table row in one section of a chapter.
func bookRows(t *testing.T, chapter, section string, want int) (rows [][]string) {
	t.Helper()
	_, text, _ := strings.Cut(string(must(os.ReadFile("../../docs/rules/"+chapter))), "\n## "+section+"\n")
	text, _, _ = strings.Cut(text, "\n## ")
	for line := range strings.Lines(text) {
		cells := strings.Split(strings.Trim(line, "|\r\n"), "|")
		for i := range cells {
			cells[i] = strings.Trim(cells[i], " `†")
		}
		if _, err := strconv.Atoi(cells[0]); err == nil {
			rows = append(rows, cells[1:])
		}
	}
	if len(rows) != want {
		t.Fatalf("%s has %d rows, want %d", section, len(rows), want)
	}
	return rows
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func withFigures(cells []string, figures ...*int) []string {
	for _, figure := range figures {
		cells = append(cells, strconv.Itoa(*figure))
	}
	return cells
}

func TestFiefsAndLordsMatchTheRuleBook(t *testing.T) {
	for name, counts := range map[string][2]int{"17": {17, 17}, "50": {50, 53}} {
		s := must(scenario.Builtin(name))
		expect(t, "fiefs and lords", [2]int{s.Land.FiefCount, s.Land.LordCount}, counts)
		rows := bookRows(t, "08-scenarios.md", "scenario."+name, counts[0]+counts[1])
		for i, want := range rows[:counts[0]] {
			f := s.Base.Fiefs[i]
			values := f.Each()
			got := withFigures([]string{s.Fiefs[i].Name}, append(values[:], &f.Koku)...)
			expect(t, want[0], append(got, strings.Trim(fmt.Sprint(s.Land.Neighbours[i].List()), "[]")), want)
		}
		for i, want := range rows[counts[0]:] {
			lord, named := s.Base.Lords[i], s.Lords[i]
			abilities := lord.Each()
			expect(t, want[1], withFigures(withFigures([]string{named.Clan, named.Name, named.Kanji}, &lord.Age), abilities[:]...), want)
		}
	}
}

func TestProvincesAndBattlefieldsMatchTheRuleBook(t *testing.T) {
	small, large := must(scenario.Builtin("17")), must(scenario.Builtin("50"))
	fields := bookRows(t, "09-battlefields.md", "field.list", 50)
	for p, province := range bookRows(t, "08-scenarios.md", "scenario.provinces", 50) {
		var sides []string
		check := func(s *scenario.Scenario, i int) {
			position := s.Land.Positions[i]
			expect(t, province[0], []string{s.Fiefs[i].Kanji, fmt.Sprintf("%d,%d", position[0], position[1])}, province[1:3])
			expect(t, province[0]+"'s field", s.Land.Fields[i].String(), fields[p][1])
			for n := range s.Land.Neighbours[i].All() {
				sides = append(sides, strings.ToUpper(hex.ApproachFrom(s.Land.Positions[n], position).String()[:1]))
			}
		}
		check(large, p)
		if i, err := strconv.Atoi(strings.Trim(province[4], "*")); err == nil {
			expect(t, province[0]+" is covered by its fief of the 17", slices.Contains(small.Fiefs[i].Provinces, p), true)
			if strings.HasPrefix(province[4], "**") {
				check(small, i)
			}
		}
		slices.Sort(sides)
		expect(t, province[0]+" is attacked from", slices.Compact(sides), slices.Sorted(strings.FieldsSeq(fields[p][2])))
		for _, from := range []hex.Approach{hex.North, hex.South, hex.East, hex.West} {
			if err := large.Land.Fields[p].CheckEntry(from); err != nil {
				t.Errorf("%s: %v", province[0], err)
			}
		}
	}
}

// The roles are given where their rules are: chapters 1 to 6 and 11.
func TestRolesMatchTheRuleBook(t *testing.T) {
	expect(t, "17", must(scenario.Builtin("17")).Land.Roles, realm.Roles{
		MerchantTowns: realm.SetOf(13, 14), Kyoto: realm.None, Kaga: 3, Owari: 16, Honganji: 3, Oda: realm.None,
		Favoured: realm.SetOf(1, 2, 4, 7, 10, 15, 16), Favour: realm.Favour{Gold: 2, Loyalty: 2, Morale: 2, Men: 2, Rice: 3},
	})
	expect(t, "50", must(scenario.Builtin("50")).Land.Roles, realm.Roles{
		MerchantTowns: realm.SetOf(30, 32), Kyoto: 30, Kaga: 20, Owari: 24, Honganji: 20, Oda: 24, RebelAbilities: 60,
		Favoured: realm.SetOf(5, 9, 13, 14, 19, 21, 23, 24, 26, 38, 42, 49),
		Favour:   realm.Favour{Gold: 2, Loyalty: 2, Morale: 2, Men: 3, Rice: 4},
	})
}

func TestBaseStatesMatchRecordedCases(t *testing.T) {
	file := must(os.Open("../conformance/testdata/setup.jsonl.gz"))
	defer file.Close()
	seen := map[int]bool{}
	for cases := json.NewDecoder(must(gzip.NewReader(file))); cases.More(); {
		var c struct {
			ID    string
			State realm.StateForm
		}
		if err := cases.Decode(&c); err != nil {
			t.Fatal(err)
		}
		want, s := c.State, must(scenario.Builtin(strconv.Itoa(c.State.Scenario)))
		got := s.Base.Form(&s.Land)
		// Set-up overwrites these four, and the cases are on battlefields of their own.
		got.Order, got.Market, got.Difficulty, got.Watch, got.Own = want.Order, want.Market, want.Difficulty, want.Watch, nil
		for i := range want.Fiefs {
			want.Fiefs[i].Field = ""
		}
		expect(t, c.ID, got, want)
		seen[want.Scenario] = true
	}
	expect(t, "the scenarios recorded", seen, map[int]bool{17: true, 50: true})
}
