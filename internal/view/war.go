package view

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// War is the prospect of a battle that both sides fight as the computer would.
type War struct {
	Win         float64  `json:"win"`
	LordDies    float64  `json:"lord_dies"`
	Starves     float64  `json:"starves" doc:"The chance of losing for want of rice"`
	OurLosses   Estimate `json:"our_losses"`
	TheirLosses Estimate `json:"their_losses"`
	TheirMen    Estimate `json:"their_men"`
	Days        Estimate `json:"days"`
}

type warTally struct {
	won, died, starved                     int
	ourLosses, theirLosses, theirMen, days tally
}

func (t *warTally) fight(g *rules.Game, source int, a realm.Answer) {
	player, dice := g.Player, realm.NewDice(g.Dice.State)
	g.Player = playerFunc(func(p realm.Prompt) realm.Answer { return g.Battle.Advise(p, &dice) })
	defer func() { g.Player = player }()

	garrison := g.Fiefs[a.To].Men
	outcome := g.FightOnField(realm.Attack{
		Kind: realm.Invasion, Source: source, Target: a.To, Led: a.Lead,
		Army: realm.Stores{Men: a.Men, Gold: a.Men, Rice: a.Rice},
	})
	t.theirMen.add(garrison)
	t.ourLosses.add(max(0, a.Men-outcome.Left[realm.Attacker].Men))
	t.theirLosses.add(max(0, garrison-outcome.Left[realm.Defender].Men))
	t.days.add(outcome.Days)
	if outcome.Winner == realm.Attacker {
		t.won++
		return
	}
	if outcome.Led[realm.Attacker] {
		t.died++
	}
	if outcome.Ending == realm.Starved {
		t.starved++
	}
}

func (t *warTally) summary() *War {
	n := float64(t.days.count)
	if n == 0 {
		return nil
	}
	return &War{
		Win: float64(t.won) / n, LordDies: float64(t.died) / n, Starves: float64(t.starved) / n,
		OurLosses: t.ourLosses.estimate(), TheirLosses: t.theirLosses.estimate(),
		TheirMen: t.theirMen.estimate(), Days: t.days.estimate(),
	}
}
