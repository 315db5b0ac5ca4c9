package match

import (
	"maps"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// Auto is a run of answers that a player leaves to the game.
type Auto string

// The runs.
const (
	// FinishBattle lets the steward deploy and command the seat's side, until the battle ends.
	FinishBattle Auto = "battle"
	// DeployArmy does so only until the side is deployed.
	DeployArmy Auto = "deploy"
	// PassSeason passes in the seat's remaining fiefs, but for those with a plan, a standing order or the steward.
	PassSeason Auto = "season"
	// StewardActs lets the steward give this answer, even a war, and StewardKeepsPeace any answer but a war.
	StewardActs       Auto = "steward"
	StewardKeepsPeace Auto = "steward-peace"
	// StewardActsOrAsks is StewardActs, but plays nothing if he must first ask for the war or the assassin that he wants.
	StewardActsOrAsks Auto = "steward-asks"
)

// Autos lists the runs.
var Autos = []Auto{FinishBattle, DeployArmy, PassSeason, StewardActs, StewardKeepsPeace, StewardActsOrAsks}

func (a Auto) answers(kind realm.PromptKind) bool {
	return kind == realm.AskOrder && a == PassSeason || kind == realm.AskUnit && a == FinishBattle ||
		kind == realm.AskDeploy && (a == FinishBattle || a == DeployArmy)
}

func (a Auto) isStewards() bool {
	return a == StewardActs || a == StewardKeepsPeace || a == StewardActsOrAsks
}

// StepRestarted says that a mended rule has sent the game back to the start of its step.
type StepRestarted struct{}

func (StepRestarted) EventKind() string { return "step_restarted" }

// EventKinds holds the zero value of every kind of event that a history can hold.
var EventKinds = append(slices.Clone(realm.EventKinds), StandingStopped{}, StepRestarted{}, PlanDropped{})

func (m *Match) checkMove(move Move) error {
	switch {
	case move.Auto != "" && !move.Auto.isStewards() && !move.Auto.answers(m.prompt.Kind):
		return RefusedError{realm.Refusal{Reason: realm.Malformed, Field: "auto"}}
	case move.Standing && (move.Auto != "" || !m.CanStand(m.prompt) || !slices.Contains(realm.StandingOrders, move.Answer.Order)):
		return ErrCannotStand
	}
	return nil
}

// autoPlayer gives a move's own answer, and then every answer that a player has left to the game.
type autoPlayer struct {
	*run
	move   Move
	before *UndoInfo
	moved  bool
	// began is the season in which the run began.
	began int
	// peaceful is the fief whose steward has been refused his war this turn, or None.
	peaceful int
	guessers guessers
}

// playAuto plays on with a autoPlayer. After an error, the match is as it was.
func (m *Match) playAuto(d *autoPlayer) (*Progress, error) {
	before, h := *m, &m.head
	h.Standing, h.Last, h.Runs, h.Plans, h.Stewards = cloned(h.Standing), cloned(h.Last), cloned(h.Runs), cloned(h.Plans), cloned(h.Stewards)
	d.run, d.began, d.peaceful = m.newRun(false), m.Seasons(), realm.None
	d.autoPlayer = d
	progress, err := d.play()
	if err != nil {
		*m = before
	}
	return progress, err
}

var pass = realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}

func (d *autoPlayer) answer(p realm.Prompt) (given RecordedAnswer, found bool) {
	seat := d.game.SeatOf(p.Lord)
	if d.moved {
		given, found = d.leftAnswer(seat, p)
		given.Auto = true
	} else {
		d.moved = true
		given, found = RecordedAnswer{Answer: d.ownAnswer(seat, p), Undo: d.before}, true
		if d.move.Auto.isStewards() {
			given.By = realm.BySteward
		}
	}
	if !found {
		delete(d.head.Runs, seat) // whatever needs the player also gives him back his choices
	}
	if p.Kind != realm.AskOrder {
		given.By = "" // only orders are marked in the chronicle
	}
	return given, found
}

// ownAnswer is the answer of the move itself.
func (d *autoPlayer) ownAnswer(seat int, p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskOrder {
		delete(d.head.Plans, p.Fief)
	}
	switch auto := d.move.Auto; {
	case auto == "":
		d.remember(seat, p, d.move.Answer)
		return d.move.Answer
	case auto.isStewards():
		if auto == StewardKeepsPeace {
			d.peaceful = p.Fief
		}
		return d.stewardsAnswer(seat, p, d.peaceful)
	}
	d.head.Runs[seat] = d.move.Auto
	return d.runsAnswer(seat, p)
}

// leftAnswer finds the answer that a player has left for a prompt. The more particular instruction comes first.
func (d *autoPlayer) leftAnswer(seat int, p realm.Prompt) (given RecordedAnswer, found bool) {
	absent := d.head.Absent.Has(seat)
	if p.Kind == realm.AskOrder {
		var instructed bool
		if given.Answer, found, instructed = d.instruction(seat, p); found || instructed && !absent {
			return given, found
		}
	}
	switch {
	case absent:
		answer, found := d.standInsAnswer(seat, p)
		return RecordedAnswer{Answer: answer, By: realm.ByStandIn}, found
	case d.head.Runs[seat].answers(p.Kind) && (p.Kind != realm.AskOrder || !d.StewardRuns(seat, p.Fief)):
		return RecordedAnswer{Answer: d.runsAnswer(seat, p)}, true
	case d.StewardRuns(seat, p.Fief) && !d.hasRunLong():
		answer := d.stewardsAnswer(seat, p, d.peaceful)
		return RecordedAnswer{Answer: answer, By: realm.BySteward}, !d.needsLeave(seat, answer)
	}
	return given, false
}

// instruction returns a fief's plan or standing order. If it had one that no longer holds, its player is asked.
func (d *autoPlayer) instruction(seat int, p realm.Prompt) (answer realm.Answer, found, instructed bool) {
	if _, planned := d.head.Plans[p.Fief]; planned {
		answer, found = d.plannedOrder(p)
		return answer, found, true
	}
	if _, stands := d.head.Standing[p.Fief]; stands && !d.StewardRuns(seat, p.Fief) {
		answer, found = d.standingOrder(p)
		return answer, found, true
	}
	return answer, false, false
}

func (d *autoPlayer) runsAnswer(seat int, p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskOrder {
		return pass
	}
	return d.askStrategist(seat, p, strategist.Options{})
}

// hasRunLong reports whether a whole season has gone by in this run. It bounds the work of one request.
func (d *autoPlayer) hasRunLong() bool { return d.Seasons()-d.began >= 2 }

// notice ends what an event has overtaken.
func (d *autoPlayer) notice(event realm.Event) {
	switch event := event.(type) {
	case realm.SeasonBegan:
		clear(d.head.Runs)
		d.peaceful = realm.None
	case realm.WarEnded:
		maps.DeleteFunc(d.head.Runs, func(_ int, auto Auto) bool { return auto != PassSeason })
	case realm.WarBegan:
		d.stop(event.Target, "attacked")
		d.disturb(event.Target)
	case realm.Unrest:
		d.stop(event.Fief, "unrest")
		d.disturb(event.Fief)
	case realm.Struck:
		d.disturb(event.Fief)
	case realm.Raided:
		d.disturb(event.Fief)
	case realm.FiefTaken:
		d.forget(event.Fief)
		d.inherit(event.Fief)
	case realm.Vacated:
		d.forget(event.Fief)
	case realm.LordRose:
		d.forget(event.Fief)
	}
}

// forget drops all that was left for a fief by the lord who has lost it.
func (d *autoPlayer) forget(fief int) {
	delete(d.head.Standing, fief)
	delete(d.head.Last, fief)
	delete(d.head.Plans, fief)
	for seat := range d.head.Stewards {
		d.takeFromSteward(seat, fief)
	}
}
