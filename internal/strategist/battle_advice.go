package strategist

import (
	"slices"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// BattleAdvice is advice that can be drawn on the field.
type BattleAdvice struct {
	Deployment []Placement   `json:"deployment" doc:"Where the steward would put each unit that is not yet placed"`
	Moves      []AdvisedMove `json:"moves" doc:"Best first. No two have the same why"`
	// Lord is set if the battle looks lost and the lord is in it.
	Lord string `json:"lord,omitempty" enum:"flee_now,flee_later,wait_for_command,no_refuge" doc:"How the lord can be saved from a battle that looks lost, or why he cannot"`
}

// Placement is one unit's place in a deployment.
type Placement struct {
	Unit int      `json:"unit"`
	Cell hex.Cell `json:"cell"`
}

// AdvisedMove is an action, with what it does on the field.
type AdvisedMove struct {
	Answer realm.Answer `json:"answer"`
	Why    string       `json:"why" enum:"ends_battle,wipe_out,strike_command,good_trade,wear_down,harry,take_castle,reach_command,out_of_reach,close_in,take_cover,guard_command,keep_away,go_round,hold_cover,let_them_come,wait,win_over,escape"`
	Amount int          `json:"amount" doc:"The men or the cells that the why speaks of"`
	Wins   bool         `json:"wins" doc:"The strategist's simulated battle is won after it"`
	Left   int          `json:"left" doc:"The men that this win leaves in the fief"`
}

const maxAdvisedMoves = 3

// AdviseBattle advises on a deploy or unit prompt.
func AdviseBattle(seat view.Seat, p realm.Prompt, o Options) BattleAdvice {
	advice := BattleAdvice{Deployment: []Placement{}, Moves: []AdvisedMove{}}
	if p.Kind == realm.AskDeploy {
		advice.Deployment = planDeployment(seat, p, o)
		return advice
	}
	e := explainer{&seat.Game.Battle, p, seat.Forecast(p), seat.Prompt(p).Unit}
	var best []Advice
	best, advice.Lord = e.withFlight(Advise(seat, p, o))
	for _, one := range best {
		for _, reason := range e.reasons(one.Answer) {
			if reason.why == "harry" && len(advice.Moves) > 0 {
				break // An attack that kills nobody is worth naming only as the best move.
			}
			if !slices.ContainsFunc(advice.Moves, func(m AdvisedMove) bool { return m.Why == reason.why }) {
				advice.Moves = append(advice.Moves, AdvisedMove{one.Answer, reason.why, reason.amount, one.Chance > 0, one.Amount})
				break
			}
		}
	}
	advice.Moves = advice.Moves[:min(len(advice.Moves), maxAdvisedMoves)]
	return advice
}

// planDeployment places the remaining units one by one on a copy of the game, as the steward would.
func planDeployment(seat view.Seat, p realm.Prompt, o Options) (plan []Placement) {
	g := *seat.Game
	seat.Game = &g
	for ; p.Unit < battle.Units; p.Unit++ {
		if g.Battle.Armies[p.Side].Exists(p.Unit) {
			cell := Decide(seat, p, o).Cell
			g.Battle.Place(p.Side, p.Unit, cell)
			plan = append(plan, Placement{p.Unit, cell})
		}
	}
	return plan
}

// explainer finds what is true of an action, from what the seat is shown.
type explainer struct {
	*battle.Battle
	asked    realm.Prompt
	forecast *view.BattleForecast
	choices  *view.UnitPrompt
}

// option returns an action's forecast. A bribe has that of passing, since the unit is asked again.
func (e explainer) option(a realm.Answer) view.UnitOption {
	return e.forecast.Options[max(0, slices.IndexFunc(e.forecast.Options, func(o view.UnitOption) bool { return o.Answer == a }))]
}

// withFlight puts flight among the advice if the lord is in a battle that looks lost, and says how he stands.
func (e explainer) withFlight(advice []Advice) ([]Advice, string) {
	switch best := advice[0]; {
	case best.Reason == Escape:
		return advice, "flee_now"
	case best.Reason != Resist || !e.Armies[e.asked.Side].Led:
		return advice, ""
	case !e.forecast.CanFlee:
		return advice, "no_refuge"
	case e.asked.Unit != realm.CommandUnit:
		return advice, "wait_for_command"
	}
	flight := newAdvice(Escape, realm.Answer{Prompt: realm.AskUnit, Action: realm.UnitFlee, To: e.choices.Refuges[0]})
	if e.option(advice[0].Answer).Risk != view.NoRisk {
		return slices.Insert(advice, 0, flight), "flee_now"
	}
	return slices.Insert(advice, 1, flight), "flee_later"
}

type moveReason struct {
	why    string
	amount int
	holds  bool
}

// reasons returns those that hold for an action, the most telling first. There is always one.
func (e explainer) reasons(a realm.Answer) []moveReason {
	o := e.option(a)
	reasons := []moveReason{{"ends_battle", 0, o.Wins && o.Doubt == ""}}
	switch a.Action {
	case realm.UnitBribe:
		_, men := e.BribeOdds(e.asked.Side, a.Target, a.Gold)
		return []moveReason{{"win_over", men[0], true}}
	case realm.UnitFlee:
		return []moveReason{{"escape", 0, true}}
	case realm.UnitAttack:
		reasons = append(reasons, e.attackReasons(a.Target)...)
	case realm.UnitMove:
		reasons = append(reasons, e.moveReasons(o)...)
	case realm.UnitPass:
		reasons = append(reasons,
			moveReason{"hold_cover", 0, e.Field.Cover(o.Cell) > 0}, moveReason{"let_them_come", 0, o.Contact}, moveReason{"wait", 0, !o.Contact})
	}
	return slices.DeleteFunc(reasons, func(r moveReason) bool { return !r.holds })
}

func (e explainer) attackReasons(target int) []moveReason {
	attack := e.choices.Attacks[slices.IndexFunc(e.choices.Attacks, func(a view.Attack) bool { return a.Target == target })]
	killed, lost := attack.TheirLosses[0], attack.OurLosses[1]
	return []moveReason{
		{"wipe_out", killed, killed == e.Armies[e.asked.Side.Other()].Units[target].Men},
		{"strike_command", killed, target == realm.CommandUnit && killed > 0},
		{"good_trade", killed - lost, killed > lost},
		{"wear_down", killed, killed <= lost && killed > 0},
		{"harry", 0, killed == 0},
	}
}

func (e explainer) moveReasons(o view.UnitOption) []moveReason {
	ours, stay := &e.Armies[e.asked.Side], e.forecast.Options[0]
	goal, command := e.Armies[e.asked.Side.Other()].Units[realm.CommandUnit].Cell, ours.Units[realm.CommandUnit].Cell
	steps := stepsFrom(e.Field, goal)
	before, after := steps[stay.Cell], steps[o.Cell]
	return []moveReason{
		{"take_castle", 0, o.Cell == e.Field.Castle},
		{"reach_command", 0, after == 1 && before > 1},
		{"out_of_reach", stay.Worst, stay.Contact && !o.Contact && stay.Worst > 0},
		{"close_in", after, after < before},
		{"take_cover", 0, e.Field.Cover(o.Cell) > e.Field.Cover(stay.Cell)},
		{"guard_command", 0, e.asked.Unit != realm.CommandUnit && command.Around().Has(o.Cell)},
		{"keep_away", after, after > before},
		{"go_round", after, after == before},
	}
}
