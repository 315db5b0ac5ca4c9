package view

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// War is the prospect of a war, if the army marches. Both sides fight as the computer would, except in the StewardOdds.
type War struct {
	Win float64 `json:"win" doc:"The chance of winning by the computer's own tactics"`
	// StewardOdds are filled in by package strategist.
	StewardOdds
	LordDies    float64  `json:"lord_dies"`
	Starves     float64  `json:"starves" doc:"The chance of losing for want of rice"`
	OurLosses   Estimate `json:"our_losses"`
	TheirLosses Estimate `json:"their_losses"`
	TheirMen    Estimate `json:"their_men"`
	Days        Estimate `json:"days"`
}

// StewardOdds are the chances of a war if the steward fights every battle, and no fief gives another order.
type StewardOdds struct {
	WinSteward float64 `json:"win_steward" doc:"The chance of winning if the steward fights the battle"`
	Hold       float64 `json:"hold" doc:"The chance that the fief, once won, is still held at the end of next season. It rests on the trials that were won, so it says little if they are few"`
	LoseHome   float64 `json:"lose_home" doc:"The chance that the fief which the army leaves is lost by the end of next season"`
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
	outcome := g.FightOnField(invasion(source, a))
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
	// A lord flees before his army starves.
	if outcome.Ending == realm.Starved || outcome.Ending == realm.Flight && !g.Battle.Armies[realm.Attacker].Fed() {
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
