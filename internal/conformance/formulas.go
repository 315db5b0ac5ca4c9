package conformance

import (
	"fmt"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

type arithmeticCase struct {
	Fn     string
	Args   []int
	Result int
}

var functions = map[string]struct {
	arity int
	apply func(a []int) int
}{
	"pct":    {2, func(a []int) int { return realm.Pct(a[0], a[1]) }},
	"share":  {2, func(a []int) int { return realm.Share(a[0], a[1]) }},
	"isqrt":  {1, func(a []int) int { return realm.Isqrt(a[0]) }},
	"cost":   {2, func(a []int) int { return realm.Cost(a[0], a[1]) }},
	"afford": {3, func(a []int) int { return realm.Afford(a[0], a[1], a[2]) }},
	"blend":  {5, func(a []int) int { return realm.Blend(a[0], a[1], a[2], a[3], a[4]) }},
	"gift":   {4, func(a []int) int { return realm.Gift(a[0], a[1], a[2], a[3]) }},
}

func (c *arithmeticCase) verify() error {
	fn, known := functions[c.Fn]
	if !known || len(c.Args) != fn.arity {
		return fmt.Errorf("the book has no function %q of %d arguments", c.Fn, len(c.Args))
	}
	expect(c.Fn, fmt.Sprint(c.Fn, c.Args), fn.apply(c.Args), c.Result)
	return nil
}

type meleeCase struct {
	Difficulty, Town   int
	Striker            realm.Side
	Attacker, Defender meleeSide
	Hits               [battle.Units]int
	Result             map[string]any
}

type meleeSide struct {
	battle.Figures
	Led, Human bool
	Unit, Men  int
	Terrain    string
}

func (c *meleeCase) verify() error {
	var might [2]battle.Modifiers
	var units [2]battle.Fighter
	for side, s := range []meleeSide{c.Attacker, c.Defender} {
		cover, open := hex.Cover((s.Terrain + " ")[0])
		if !open || s.Unit < 0 || s.Unit >= battle.Units {
			return fmt.Errorf("there is no unit %d on ground %q", s.Unit, s.Terrain)
		}
		might[side] = battle.Modifiers{Figures: s.Figures, Led: s.Led, Human: s.Human}
		units[side] = battle.Fighter{Unit: s.Unit, Men: s.Men, Cover: cover}
	}
	const attacker, defender = realm.Attacker, realm.Defender
	battle.Compare(&realm.World{State: realm.State{Difficulty: c.Difficulty}}, &might[attacker], &might[defender])

	ours, theirs := c.Striker, c.Striker.Other()
	melee := battle.Strike(&might[ours], &might[theirs], units[ours], units[theirs], &c.Hits)
	var lost [2]int
	lost[ours], lost[theirs] = melee.Losses[0], melee.Losses[1]
	expect("battle.melee", "result", map[string]int{
		"edge":              might[attacker].Edge,
		"attacker_strength": might[attacker].Strength(units[attacker], units[defender].Unit, &c.Hits).Total,
		"defender_strength": might[defender].Strength(units[defender], units[attacker].Unit, &c.Hits).Total,
		"odds":              melee.Odds,
		"attacker_men":      units[attacker].Men - lost[attacker],
		"defender_men":      units[defender].Men - lost[defender],
		"town":              melee.TownAfter(c.Town),
	}, c.Result)
	return nil
}
