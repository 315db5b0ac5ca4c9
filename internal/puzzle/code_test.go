package puzzle_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sharecode"
)

// example is what testdata/format1.txt holds. By battle.melee, the rifles' attack destroys a command unit of one man.
func example() *puzzle.Puzzle {
	figures := func(n int) battle.Figures {
		return battle.Figures{
			Abilities: realm.Abilities{Health: n, Drive: n + 1, Luck: n + 2, Charm: n + 3, IQ: n + 4},
			Quality:   realm.Quality{Morale: n + 5, Skill: n + 6, Arms: n + 7},
		}
	}
	answer := func(action realm.Action, cell hex.Cell, target, gold int) realm.Answer {
		return realm.Answer{Prompt: realm.AskUnit, Action: action, Cell: cell, Target: target, Gold: gold}
	}
	return &puzzle.Puzzle{
		Kind: realm.Invasion, Difficulty: 2, LeaderDoubles: true, Year: 1567, Place: puzzle.Place{Name: "Mino", Kanji: "美濃"},
		Field: mt.Must(hex.ParseField("#^........T/..f......../.....C...../........~../...........")),
		Armies: [2]puzzle.Army{
			{
				Lord: scenario.Name{Clan: "Oda", Name: "Oda Nobunaga", Kanji: "織田信長"}, Person: 16, Age: 33, Figures: figures(100),
				Led: true, Human: true, Refuge: puzzle.Place{Name: "Owari", Kanji: "尾張"},
			},
			{Lord: scenario.Name{Clan: "Saitō", Name: "Saitō Tatsuoki"}, Person: 70, Age: 19, Figures: figures(60)},
		},
		Turn: battle.Turn{Day: 9, Side: realm.Attacker, Crumbs: [2]int{29, 4}, Forces: [2]realm.Force{
			{Stores: realm.Stores{Men: 71, Gold: 90, Rice: 12}, Units: [5]realm.Troop{{Cell: hex.At(2, 1), Men: 20}, {Cell: hex.At(3, 3), Men: 11}, {Cell: hex.At(4, 2), Men: 40}}},
			{Stores: realm.Stores{Men: 9, Gold: 0, Rice: 300}, Units: [5]realm.Troop{0: {Cell: hex.At(5, 2), Men: 1}, 4: {Cell: hex.At(10, 4), Men: 8}}},
		}},
		Solution: []realm.Answer{
			answer(realm.UnitBribe, 0, 4, 8), answer(realm.UnitPass, 0, 0, 0), answer(realm.UnitMove, hex.At(3, 2), 0, 0), answer(realm.UnitAttack, 0, 0, 0),
		},
	}
}

func same(a, b *puzzle.Puzzle) bool { return mt.JSON(a) == mt.JSON(b) && a.Field == b.Field }

func TestACodeOfFormat1StillOpens(t *testing.T) {
	code := strings.TrimSpace(string(mt.Must(os.ReadFile("testdata/format1.txt"))))
	for _, text := range []string{code, "Try this: https://example.org/tenka/#/puzzle/" + strings.ToLower(code), code[:40] + " \n" + code[40:]} {
		if p, err := puzzle.Parse(text); err != nil || !same(p, example()) {
			t.Errorf("%s opens as %s (%v)", text, mt.JSON(p), err)
		}
	}
}

func TestADamagedCodeIsRefused(t *testing.T) {
	code := example().Code()
	for i := 2; i < len(code); i++ {
		typo := code[:i] + map[bool]string{true: "B", false: "A"}[code[i] == 'A'] + code[i+1:]
		for _, text := range []string{typo, code[:i]} {
			if _, err := puzzle.Parse(text); !errors.As(err, new(*sharecode.Error)) {
				t.Fatalf("%s: %v", text, err)
			}
		}
	}
	if _, err := puzzle.Parse(sharecode.NewWriter(sharecode.Puzzle, 2).String()); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("a code of version 2: %v", err)
	}
}

func TestAnImpossiblePositionIsRefused(t *testing.T) {
	for _, tt := range []struct {
		want   string
		change func(*puzzle.Puzzle)
	}{
		{"no day 31", func(p *puzzle.Puzzle) { p.Day = 31 }},
		{"no day 0", func(p *puzzle.Puzzle) { p.Day = 0 }},
		{"unit 2 of the attacker", func(p *puzzle.Puzzle) { p.Forces[0].Units[1].Cell = hex.At(1, 0) }},
		{"unit 3 of the attacker", func(p *puzzle.Puzzle) { p.Forces[0].Units[2].Cell = hex.Nowhere }},
		{"unit 5 of the defender", func(p *puzzle.Puzzle) { p.Forces[1].Units[4].Cell = hex.At(2, 1) }},
		{"no command unit", func(p *puzzle.Puzzle) { p.Forces[1].Units[0].Men = 0 }},
		{"no rice", func(p *puzzle.Puzzle) { p.Forces[0].Rice = 0 }},
		{"more men than its army", func(p *puzzle.Puzzle) { p.Forces[0].Men = 30 }},
		{"the computer's", func(p *puzzle.Puzzle) { p.Side = realm.Defender }},
		{"rebels have a lord", func(p *puzzle.Puzzle) { p.Kind = realm.Riot }},
		{"fights himself", func(p *puzzle.Puzzle) { p.Armies[1].Person = 16 }},
		{"wrong kind of leader", func(p *puzzle.Puzzle) { p.Armies[1].Person = realm.Nobody }},
		{"escape", func(p *puzzle.Puzzle) { p.EscapeFrom, p.Armies[0].Led = 10, false }},
	} {
		p := example()
		tt.change(p)
		if _, err := puzzle.Parse(p.Code()); !errors.As(err, new(puzzle.ImpossibleError)) || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("want %q, got %v", tt.want, err)
		}
	}
}

func TestACodeCannotClaimAWinOrHideCharacters(t *testing.T) {
	p := example()
	p.Solution, p.Place.Name = p.Solution[:2], "Mi\u202eno"
	if read := mt.Must(puzzle.Parse(p.Code())); len(read.Solution) > 0 || read.Place.Name != "Mino" {
		t.Errorf("it opens as %q, with the solution %v", read.Place.Name, read.Solution)
	}
}
