package server

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/store"
	"github.com/tenka/tenka/internal/view"
)

// Position is a game as one seat is shown it.
type Position struct {
	store.Entry
	Scenario Scenario        `json:"scenario"`
	People   []scenario.Name `json:"people" doc:"Every lord's name, by person"`
	View     *view.View      `json:"view"`
	Awaited  int             `json:"awaited" doc:"The seat that must answer, or -1 once the game is finished"`
	Prompt   *view.Prompt    `json:"prompt,omitempty" doc:"Sent only to the awaited seat"`
	// Repeat is the fief's last order, cut down to what is legal now.
	Repeat     *realm.Answer   `json:"repeat,omitempty"`
	CanStand   []realm.Order   `json:"can_stand" doc:"The orders that could be made this fief's standing order"`
	Standing   []StandingOrder `json:"standing"`
	Events     []Event         `json:"events" doc:"What the seat was told from the event that it asked for on"`
	EventCount int             `json:"event_count" doc:"The id that the next event will have"`
	CanRewind  bool            `json:"can_rewind" doc:"Undo and branching are allowed"`
	CanUndo    bool            `json:"can_undo"`
	CanExport  bool            `json:"can_export"`
	Result     *Result         `json:"result,omitempty" doc:"Sent once the game is finished"`
}

// StandingOrder is an order that a fief gives every season without being asked.
type StandingOrder struct {
	Fief   int          `json:"fief"`
	Answer realm.Answer `json:"answer"`
}

// Result is the account of a finished game.
type Result struct {
	Winner       realm.Person `json:"winner" doc:"-1 if nobody united the land"`
	Seasons      int          `json:"seasons"`
	Orders       int          `json:"orders"`
	Milliseconds int64        `json:"milliseconds" doc:"Real time from the start to the last move"`
	Undos        int          `json:"undos"`
	Reloads      int          `json:"reloads"`
	Seed         string       `json:"seed"`
	// Again starts the same game afresh. It has the seed only if the player chose it.
	Again NewGame `json:"again"`
}

// SeatQuery names a game, and the seat that looks at it.
type SeatQuery struct {
	GamePath
	Seat int `query:"seat" minimum:"-2" maximum:"7" doc:"-1 is an onlooker. By default, the awaited seat, or else the first"`
}

// PositionQuery also says which events are wanted.
type PositionQuery struct {
	SeatQuery
	From int `query:"from" minimum:"-1" doc:"Send the events from this id on. By default, none"`
}

// usualSeat stands for a seat that the request leaves to the server.
const usualSeat = -2

// Resolve sets the default. A default tag would also replace a 0 in any request that has a body.
func (q *SeatQuery) Resolve(ctx huma.Context) []error {
	if ctx.Query("seat") == "" {
		q.Seat = usualSeat
	}
	return nil
}

// Resolve sets the defaults.
func (q *PositionQuery) Resolve(ctx huma.Context) []error {
	if ctx.Query("from") == "" {
		q.From = realm.None
	}
	return q.SeatQuery.Resolve(ctx)
}

// sitting is a loaded game, and the seat that a request speaks for.
type sitting struct {
	*store.Game
	seat int
}

func (s *Server) sit(ctx context.Context, in *SeatQuery) (sitting, error) {
	game, err := s.store.Load(ctx, in.ID)
	if err != nil {
		return sitting{}, err
	}
	seats, seat := len(game.Setup.Seats), in.Seat
	if seat == usualSeat {
		seat = min(max(game.Awaited(), 0), seats-1)
	}
	if seat >= seats {
		return sitting{}, newProblem(http.StatusUnprocessableEntity, "no_seat",
			fmt.Sprintf("this game has %d seats, counted from 0, and no seat %d", seats, seat))
	}
	return sitting{game, seat}, nil
}

// mostNewEvents bounds the events that come with a position. Earlier ones are in the chronicle.
const mostNewEvents = 5000

func (s *Server) position(ctx context.Context, at sitting, from int) (*Position, error) {
	head, seat := at.Head(), at.Seat(at.seat)
	p := &Position{
		Entry: at.Entry, Scenario: describeScenario(at.Scenario), People: at.People(), View: seat.View(), Awaited: at.Awaited(),
		CanStand: []realm.Order{}, Standing: []StandingOrder{}, Events: []Event{}, EventCount: head.Counts.Events,
		CanRewind: at.CanRewind(), CanUndo: at.CanRewind() && head.Counts.Answers > 0, CanExport: at.CanExport(),
	}
	if prompt, waiting := at.Prompt(); !waiting {
		p.Result = resultOf(at.Match)
	} else if at.seat == p.Awaited {
		p.Prompt = seat.Prompt(prompt)
		p.addShortcuts(at.Match, prompt)
	}
	for _, fief := range slices.Sorted(maps.Keys(head.Standing)) {
		if fief >= 0 && fief < len(p.View.Fiefs) && p.View.Fiefs[fief].Mine {
			p.Standing = append(p.Standing, StandingOrder{fief, head.Standing[fief]})
		}
	}
	var err error
	if from >= 0 {
		p.Events, err = s.events(ctx, at, store.Page{From: from, Before: p.EventCount, Limit: mostNewEvents})
	}
	return p, err
}

func (p *Position) addShortcuts(m *match.Match, prompt realm.Prompt) {
	if m.CanStand(prompt) {
		p.CanStand = match.StandingOrders
	}
	if last, gave := m.Head().Last[prompt.Fief]; gave && prompt.Kind == realm.AskOrder {
		if fitted, refusal := m.Fit(prompt, last); refusal.Reason == realm.Allowed {
			p.Repeat = &fitted
		}
	}
}

func resultOf(m *match.Match) *Result {
	setup, conduct := m.Setup, m.Head().Conduct
	r := &Result{
		Winner: m.Game().Winner(), Seasons: m.Seasons(), Orders: m.Orders(), Milliseconds: conduct.PlayedAt - conduct.StartedAt,
		Undos: conduct.Undos, Reloads: conduct.Reloads, Seed: strconv.FormatUint(setup.Seed, 10),
		Again: NewGame{
			Scenario: m.Scenario.Name, Rules: setup.Rules, House: setup.House, Difficulty: setup.Difficulty,
			Watch: setup.Watch, Players: append([]rules.Seat{}, setup.Seats...), Ironman: setup.Ironman,
		},
	}
	if setup.SeedChosen {
		r.Again.Seed = r.Seed
	}
	return r
}
