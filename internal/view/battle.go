package view

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
)

// Battle is the hex battle in progress.
type Battle struct {
	Kind   realm.WarKind `json:"kind"`
	Source int           `json:"source" doc:"-1 for rebels"`
	Target int           `json:"target"`
	Field  string        `json:"field"`
	From   string        `json:"from" enum:"north,south,east,west,within"`
	Day    int           `json:"day" doc:"0 during deployment"`
	Armies [2]Army       `json:"armies" doc:"The attacker, then the defender"`
}

// Army is one side of a battle.
type Army struct {
	Person realm.Person `json:"person"`
	Led    bool         `json:"led"`
	realm.Force
	Sizes    [battle.Units]int `json:"sizes" doc:"Each unit's men, deployed or not"`
	RiceDays int               `json:"rice_days" doc:"The days, this one included, that its rice lasts with its present men"`
	// Figures are shown to the two sides, and never those of rebels.
	Figures *battle.Figures `json:"figures,omitempty"`
}

func (s Seat) battle() *Battle {
	g := s.Game
	b := &g.Battle
	fighting := s.lord() != realm.None && (b.Armies[realm.Attacker].Lord == s.lord() || b.Armies[realm.Defender].Lord == s.lord())
	if !b.InProgress || !fighting && !g.Watch {
		return nil
	}
	shown := &Battle{Kind: b.Kind, Source: b.Source, Target: b.Target, Field: b.Field.String(), From: b.From.String(), Day: b.Day}
	for side, force := range b.Forces() {
		a := &b.Armies[side]
		shown.Armies[side] = Army{Person: g.PersonIn(a.Fief), Led: a.Led, Force: force, RiceDays: a.DaysOfRice()}
		for u, unit := range a.Units {
			shown.Armies[side].Sizes[u] = unit.Men
		}
		if figures := a.Figures; fighting && a.Lord != realm.None {
			shown.Armies[side].Figures = &figures
		}
	}
	return shown
}

// Attack is what one attack would do. The losses are exact, except against rebels,
// whose skill and arms are hidden: then the odds and terms are those of the worst case.
type Attack struct {
	Target      int             `json:"target"`
	Odds        int             `json:"odds"`
	OurLosses   realm.Range     `json:"our_losses"`
	TheirLosses realm.Range     `json:"their_losses"`
	Terms       [2]battle.Terms `json:"terms" doc:"The striker's strength, then the target's"`
}

func (s Seat) previewAttack(p realm.Prompt, target int) Attack {
	withRebelSkill := func(rebels int) (battle.Melee, [2]battle.Terms) {
		b := s.Game.Battle
		assumeRebels(&s.Game.World, &b, rebels)
		return b.PreviewAttack(p.Side, p.Unit, target)
	}
	best, _ := withRebelSkill(0)
	worst, terms := withRebelSkill(s.Game.MaxRebelSkill())
	return Attack{
		Target: target, Odds: worst.Odds, Terms: terms,
		OurLosses: realm.Range{best.Losses[0], worst.Losses[0]}, TheirLosses: realm.Range{worst.Losses[1], best.Losses[1]},
	}
}

// assumeRebels replaces the hidden skill and arms of rebels in a copy of the battle.
func assumeRebels(w *realm.World, b *battle.Battle, skill int) {
	if attacker := &b.Armies[realm.Attacker]; b.ByRebels() {
		attacker.Skill, attacker.Arms = skill, skill
		battle.Compare(w, &attacker.Modifiers, &b.Armies[realm.Defender].Modifiers)
	}
}
