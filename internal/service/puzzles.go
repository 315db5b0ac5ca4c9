package service

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/puzzle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// PuzzleEntry is a puzzle as the course lists it.
type PuzzleEntry struct {
	ID       string       `json:"id" doc:"It never changes, and progress is stored by it"`
	Number   int          `json:"number" doc:"Its place in the course, from 1"`
	Theme    puzzle.Theme `json:"theme" enum:"cover,rank,commander,rice,bribes,flight,sieges"`
	Grade    int          `json:"grade" minimum:"1" maximum:"5"`
	Tutorial bool         `json:"tutorial"`
	Place    puzzle.Place `json:"place"`
}

// PuzzleList is the course.
type PuzzleList struct {
	Puzzles []PuzzleEntry `json:"puzzles"`
}

func entryOf(index int, l *puzzle.Lesson) PuzzleEntry {
	return PuzzleEntry{l.ID, index + 1, l.Theme, l.Grade, l.Tutorial, l.Puzzle.Place}
}

// Puzzles lists the course, in order.
func (*Service) Puzzles() (PuzzleList, error) {
	course, err := puzzle.Course()
	list := PuzzleList{make([]PuzzleEntry, len(course))}
	for i := range course {
		list.Puzzles[i] = entryOf(i, &course[i])
	}
	return described(list, err)
}

// PuzzleRequest is a try at a puzzle. Nothing of it is stored, so each request brings every answer so far.
type PuzzleRequest struct {
	ID      string         `json:"id,omitempty" doc:"A puzzle of the course"`
	Code    string         `json:"code,omitempty" doc:"In place of id, a puzzle's code, or a link that holds one"`
	Answers []realm.Answer `json:"answers,omitempty" maxItems:"400"`
}

// PuzzleDetails is what does not change while a puzzle is played.
type PuzzleDetails struct {
	Code       string     `json:"code"`
	Side       realm.Side `json:"side"`
	Day        int        `json:"day" doc:"The day on which it begins"`
	EscapeFrom int        `json:"escape_from,omitempty" doc:"From this day on the lord's flight meets the goal, as a victory always does"`

	Solution    []realm.Answer  `json:"solution" doc:"Empty if no win is known"`
	SolutionEnd *puzzle.Outcome `json:"solution_end,omitempty"`
	PlainEnd    puzzle.Outcome  `json:"plain_end" doc:"How it ends if the player fights by the computer's tactics"`

	Entry    *PuzzleEntry     `json:"entry,omitempty" doc:"This and the rest are sent only for a puzzle of the course"`
	Idea     *puzzle.Idea     `json:"idea,omitempty"`
	Measures *puzzle.Measures `json:"measures,omitempty"`
}

// PuzzleAttempt is a puzzle after some answers.
type PuzzleAttempt struct {
	Puzzle   PuzzleDetails   `json:"puzzle"`
	Position *Position       `json:"position" doc:"That of a game of three fiefs, with every event since the puzzle began"`
	Outcome  *puzzle.Outcome `json:"outcome,omitempty" doc:"Sent once the battle is over"`
	// SolvedCode lets whoever finds a first win pass it on.
	SolvedCode string `json:"solved_code,omitempty" doc:"If no win was known and the answers are one, the puzzle with them as its solution"`
}

func detailsOf(p *puzzle.Puzzle) PuzzleDetails {
	details := PuzzleDetails{Code: p.Code(), Side: p.Side, Day: p.Day, EscapeFrom: p.EscapeFrom, Solution: []realm.Answer{}, PlainEnd: p.Plain()}
	if end, err := p.Check(); err == nil {
		details.Solution, details.SolutionEnd = p.Solution, &end
	}
	return details
}

func (in *PuzzleRequest) open() (*puzzle.Puzzle, PuzzleDetails, error) {
	if in.ID != "" && in.Code != "" {
		return nil, PuzzleDetails{}, Errorf(Invalid, "bad_request", `name either "id" or "code"`)
	}
	course, err := puzzle.Course()
	if err != nil {
		return nil, PuzzleDetails{}, err
	}
	index := slices.IndexFunc(course, func(l puzzle.Lesson) bool { return l.ID == in.ID })
	if in.ID == "" {
		p, err := puzzle.Parse(in.Code)
		if err != nil {
			return nil, PuzzleDetails{}, puzzleError(err)
		}
		// A friend who is sent a puzzle of the course gets its hint, and his record of solving it.
		details := detailsOf(p)
		if index = slices.IndexFunc(course, func(l puzzle.Lesson) bool { return l.Code == details.Code }); index < 0 {
			return p, details, nil
		}
	}
	if index < 0 {
		return nil, PuzzleDetails{}, Errorf(NotFound, "no_puzzle", "there is no such puzzle; choose one from the list, or update Tenka")
	}
	lesson := &course[index]
	details := detailsOf(lesson.Puzzle)
	details.Entry, details.Idea, details.Measures = new(entryOf(index, lesson)), &lesson.Idea, &lesson.Measures
	return lesson.Puzzle, details, nil
}

func puzzleError(err error) error {
	if refused, is := errors.AsType[puzzle.RefusedError](err); is {
		return match.RefusedError(refused)
	}
	switch {
	case errors.As(err, new(puzzle.ImpossibleError)):
		return invalid("impossible_puzzle", err)
	case errors.Is(err, puzzle.ErrOver):
		return invalid("puzzle_over", err)
	case errors.Is(err, puzzle.ErrNoBattle):
		return invalid("cannot_keep", err)
	}
	return err
}

// PlayPuzzle plays some answers from a puzzle's start, and shows where they lead.
func (*Service) PlayPuzzle(in *PuzzleRequest) (shown *PuzzleAttempt, err error) {
	defer func() { err = describe(err, false) }()
	defer Recover(&err)
	p, details, err := in.open()
	if err != nil {
		return nil, err
	}
	log := &puzzleLog{year: p.Year, events: []Event{}}
	attempt := p.Start(log)
	if err := attempt.Play(in.Answers...); err != nil {
		return nil, puzzleError(err)
	}
	shown = &PuzzleAttempt{Puzzle: details, Position: puzzlePosition(attempt, log.events)}
	shown.Position.Revision = len(in.Answers)
	if attempt.Status() != puzzle.Playing {
		shown.Outcome = new(attempt.Outcome())
	}
	if attempt.Status() == puzzle.Solved && details.SolutionEnd == nil {
		solved := *p
		solved.Solution = in.Answers
		shown.SolvedCode = solved.Code()
	}
	return shown, nil
}

// puzzleLog keeps a puzzle's events. The computer's side has no secrets from the player there.
type puzzleLog struct {
	year   int
	events []Event
}

func (l *puzzleLog) Report(event realm.Event, _ realm.Set) {
	data, _ := json.Marshal(event) // an event holds only plain values
	l.events = append(l.events, Event{ID: len(l.events), Year: l.year, Kind: event.EventKind(), Data: data})
}

// puzzlePosition shows an attempt as a game, so that the battle's own screen can draw it.
func puzzlePosition(a *puzzle.Attempt, events []Event) *Position {
	seat := view.Seat{Game: &a.Game, Scenario: a.Scenario()}
	p := &Position{
		Scenario: new(view.DescribeScenario(seat.Scenario)), People: a.Puzzle.People(), View: seat.View(), Awaited: realm.None,
		Events: events, EventCount: len(events), Bots: []string{""},
		CanStand: []realm.Order{}, Standing: []StandingOrder{}, Plans: []match.Planned{}, Interior: []int{}, LeftToSteward: []int{}, StoodIn: []int{},
	}
	p.Steward.Fiefs, p.Summary.House, p.Summary.Players = []int{}, []string{}, []match.PlayerSummary{}
	p.View.Players[0].Person = a.Puzzle.Armies[a.Puzzle.Side].Person
	if a.Status() != puzzle.Playing {
		return p
	}
	p.Awaited, p.Prompt, p.Forecast = 0, seat.Prompt(a.Prompt()), seat.Forecast(a.Prompt())
	// The dice fall against the player, so a bribe that is not sure fails, and a sure one wins over the fewest men.
	for i := range p.Prompt.Unit.Bribes {
		bribe := &p.Prompt.Unit.Bribes[i]
		bribe.ShakeChance, bribe.BuyChance = float64(int(bribe.ShakeChance)), float64(int(bribe.BuyChance))
		bribe.Deserters[1] = bribe.Deserters[0]
	}
	return p
}

// BattleAsPuzzle names a day of one of a seat's battles.
type BattleAsPuzzle struct {
	Opening int `query:"opening" required:"true" minimum:"0" doc:"The id of its battle_opened event"`
	Day     int `query:"day" default:"1" minimum:"1" maximum:"30" doc:"The puzzle begins at the seat's turn on this day, or at his last"`
}

// OwnPuzzle is a puzzle made of a player's battle.
type OwnPuzzle struct {
	Puzzle  PuzzleDetails `json:"puzzle"`
	LastDay int           `json:"last_day" doc:"The last day on which it could begin"`
	OwnWin  bool          `json:"own_win" doc:"The solution is what the player did. Any other is the strategist's"`
}

// PuzzleOf makes a puzzle of a battle that is over. It holds none of the game's dice, and stores nothing.
func (s *Service) PuzzleOf(ctx context.Context, r Request, from BattleAsPuzzle) (*OwnPuzzle, error) {
	return readGame(ctx, s, r, func(at seatRequest) (*OwnPuzzle, error) {
		if !at.may.canAnalyse(at.Game) {
			return nil, Errorf(Forbidden, "puzzle_secret", "a puzzle would show what others must not know yet, so a battle of an ironman "+
				"game, an online game or one with several players can be kept only when the game is over; play it back from the chronicle then")
		}
		record, _, _, err := s.record(ctx, r)
		if err != nil {
			return nil, err
		}
		return whenCoreIsFree(ctx, 0, func(job *fair.Job) (*OwnPuzzle, error) {
			kept, err := puzzle.Keep(record, at.seat, from.Opening, from.Day, func() { _ = job.Yield() })
			if err != nil {
				return nil, puzzleError(err)
			}
			return &OwnPuzzle{detailsOf(kept.Puzzle), kept.LastDay, kept.OwnWin}, nil
		})
	})
}
