package match

import (
	"maps"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// Auto names a series of answers that a player asks the game to give for him.
type Auto string

// The kinds of Auto.
const (
	// FinishBattle lets the steward deploy and command the seat's side, until the battle ends.
	FinishBattle Auto = "battle"
	// DeployArmy does so only until the side is deployed.
	DeployArmy Auto = "deploy"
	// PassSeason passes in the seat's remaining fiefs, except those with a plan, a standing order or the steward.
	PassSeason Auto = "season"
	// StewardActs lets the steward give this one answer, even a war. StewardKeepsPeace lets him give any but a war.
	StewardActs       Auto = "steward"
	StewardKeepsPeace Auto = "steward-peace"
	// StewardActsOrAsks is StewardActs, but plays nothing if he wants a war or an assassination that needs the player's permission.
	StewardActsOrAsks Auto = "steward-asks"
	// JoinRally lets the steward give this fief's [Match.RallyOrder].
	JoinRally Auto = "rally"
)

// Autos lists the kinds of Auto.
var Autos = []Auto{FinishBattle, DeployArmy, PassSeason, StewardActs, StewardKeepsPeace, StewardActsOrAsks, JoinRally}

func (a Auto) answers(kind realm.PromptKind) bool {
	return kind == realm.AskOrder && a == PassSeason || kind == realm.AskUnit && a == FinishBattle ||
		kind == realm.AskDeploy && (a == FinishBattle || a == DeployArmy)
}

func (a Auto) bySteward() bool {
	return a == StewardActs || a == StewardKeepsPeace || a == StewardActsOrAsks || a == JoinRally
}

// StepRestarted says that a corrected rule has sent the game back to the start of its step.
type StepRestarted struct{}

func (StepRestarted) EventKind() string { return "step_restarted" }

// EventKinds holds the zero value of every kind of event that a history can hold.
var EventKinds = append(slices.Clone(realm.EventKinds), StandingStopped{}, StepRestarted{}, PlanDropped{})

func (m *Match) checkMove(move Move) error {
	if move.Auto == JoinRally {
		if _, found := m.RallyOrder(); !found {
			return RefusedError{realm.Refusal{Reason: realm.NoTargets, Field: "auto"}}
		}
	}
	switch {
	case move.Auto != "" && !move.Auto.bySteward() && !move.Auto.answers(m.prompt.Kind):
		return RefusedError{realm.Refusal{Reason: realm.Malformed, Field: "auto"}}
	case move.Standing && (move.Auto != "" || !m.CanStand(m.prompt) || !slices.Contains(realm.StandingOrders, move.Answer.Order)):
		return ErrCannotStand
	}
	return nil
}

// autoPlayer gives a move's own answer, and then every answer that players have delegated.
type autoPlayer struct {
	*run
	move Move
	// undo is stored with the move's answer. It is nil if the game allows no undo.
	undo *UndoInfo
	// moved says that the move's own answer has been given.
	moved bool
	// began is the season in which the run began.
	began int
	// noWarFief is the fief where the player has forbidden the steward a war this turn, or None.
	noWarFief int
}

// playAuto plays on with an autoPlayer. After an error, the match is as it was.
func (m *Match) playAuto(ap *autoPlayer) (*Progress, error) {
	before, h := *m, &m.head
	h.Standing, h.Last, h.Runs, h.Plans, h.Stewards = cloned(h.Standing), cloned(h.Last), cloned(h.Runs), cloned(h.Plans), cloned(h.Stewards)
	ap.run, ap.began, ap.noWarFief = m.newRun(false), m.Seasons(), realm.None
	ap.autoPlayer = ap
	progress, err := ap.play()
	if err != nil {
		*m = before
	}
	return progress, err
}

var pass = realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}

func (ap *autoPlayer) answer(p realm.Prompt) (given RecordedAnswer, found bool) {
	seat := ap.game.SeatOf(p.Lord)
	if ap.moved {
		given, found = ap.delegatedAnswer(seat, p)
		given.Auto = true
	} else {
		ap.moved = true
		given, found = RecordedAnswer{Answer: ap.moveAnswer(seat, p), Undo: ap.undo}, true
		if ap.move.Auto.bySteward() {
			given.By = realm.BySteward
		}
	}
	if !found {
		delete(ap.head.Runs, seat) // once the player must be asked, his Auto ends
	}
	if p.Kind != realm.AskOrder {
		given.By = "" // only orders are marked in the chronicle
	}
	return given, found
}

// moveAnswer is the answer of the move itself.
func (ap *autoPlayer) moveAnswer(seat int, p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskOrder {
		delete(ap.head.Plans, p.Fief)
	}
	switch auto := ap.move.Auto; {
	case auto == "":
		ap.recordOrder(seat, p, ap.move.Answer)
		return ap.move.Answer
	case auto == JoinRally:
		answer, _ := ap.rallyOrder(seat, p)
		return answer
	case auto.bySteward():
		if auto == StewardKeepsPeace {
			ap.noWarFief = p.Fief
		}
		return ap.stewardAnswer(seat, p, ap.noWarFief)
	}
	ap.head.Runs[seat] = ap.move.Auto
	return ap.autoAnswer(seat, p)
}

// delegatedAnswer finds the answer that a player has delegated for a prompt. The most specific instruction comes first.
func (ap *autoPlayer) delegatedAnswer(seat int, p realm.Prompt) (given RecordedAnswer, found bool) {
	absent := ap.head.Absent.Has(seat)
	if p.Kind == realm.AskOrder {
		var instructed bool
		given.Answer, found, instructed = ap.instruction(seat, p)
		if found || instructed && !absent {
			return given, found
		}
	}
	switch {
	case absent:
		answer, found := ap.standInAnswer(seat, p)
		return RecordedAnswer{Answer: answer, By: realm.ByStandIn}, found
	case ap.head.Runs[seat].answers(p.Kind) && (p.Kind != realm.AskOrder || !ap.StewardRuns(seat, p.Fief)):
		return RecordedAnswer{Answer: ap.autoAnswer(seat, p)}, true
	case ap.stewardAnswers(seat, p) && !ap.hasPlayedASeason():
		answer := ap.stewardAnswer(seat, p, ap.noWarFief)
		return RecordedAnswer{Answer: answer, By: realm.BySteward}, !ap.needsPermission(seat, answer)
	}
	return given, false
}

// instruction returns a fief's plan or standing order. If it had one that no longer holds, its player is asked.
func (ap *autoPlayer) instruction(seat int, p realm.Prompt) (answer realm.Answer, found, instructed bool) {
	if _, planned := ap.head.Plans[p.Fief]; planned {
		answer, found = ap.plannedOrder(p)
		return answer, found, true
	}
	if _, stands := ap.head.Standing[p.Fief]; stands && !ap.StewardRuns(seat, p.Fief) {
		answer, found = ap.standingOrder(p)
		return answer, found, true
	}
	return answer, false, false
}

func (ap *autoPlayer) autoAnswer(seat int, p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskOrder {
		return pass
	}
	return ap.askStrategist(seat, p, strategist.Options{})
}

// hasPlayedASeason reports whether a whole season has gone by in this run. It bounds the work of one request.
func (ap *autoPlayer) hasPlayedASeason() bool { return ap.Seasons()-ap.began >= 2 }

// onEvent cancels the instructions that an event makes out of date.
func (ap *autoPlayer) onEvent(event realm.Event) {
	switch event := event.(type) {
	case realm.SeasonBegan:
		clear(ap.head.Runs)
		ap.noWarFief = realm.None
	case realm.WarEnded:
		maps.DeleteFunc(ap.head.Runs, func(_ int, auto Auto) bool { return auto != PassSeason })
	case realm.WarBegan:
		ap.stopStanding(event.Target, "attacked")
		ap.markDisturbed(event.Target)
	case realm.Unrest:
		ap.stopStanding(event.Fief, "unrest")
		ap.markDisturbed(event.Fief)
	case realm.Struck:
		ap.markDisturbed(event.Fief)
	case realm.Raided:
		ap.markDisturbed(event.Fief)
	case realm.FiefTaken:
		ap.dropInstructions(event.Fief)
		ap.giveConquestToSteward(event.Fief)
		ap.advanceRally(event.Fief)
	case realm.AuctionWon:
		ap.advanceRally(event.Fief)
	case realm.Vacated:
		ap.dropInstructions(event.Fief)
	case realm.LordRose:
		ap.dropInstructions(event.Fief)
	}
}

// dropInstructions removes the orders and plans of a fief that its lord has lost.
func (ap *autoPlayer) dropInstructions(fief int) {
	delete(ap.head.Standing, fief)
	delete(ap.head.Last, fief)
	delete(ap.head.Plans, fief)
	for seat, steward := range ap.head.Stewards {
		ap.head.Stewards[seat] = steward.within(^realm.SetOf(fief))
	}
}
