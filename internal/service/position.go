package service

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// Position is a game as one seat is shown it.
type Position struct {
	Entry
	Version  int             `json:"version" doc:"Rises with every change, even one that leaves the prompt as it is"`
	Scenario *view.Scenario  `json:"scenario,omitempty" doc:"Sent unless the request is brief"`
	People   []scenario.Name `json:"people" doc:"Every lord's name, by person"`
	View     *view.View      `json:"view"`
	Awaited  int             `json:"awaited" doc:"The seat that must answer, or -1 once the game is finished"`
	Prompt   *view.Prompt    `json:"prompt,omitempty" doc:"Sent only to the awaited seat"`
	// Forecast is apart from the prompt, which bots are sent too.
	Forecast *view.BattleForecast `json:"forecast,omitempty" doc:"Sent with a prompt for a unit's action"`
	// Repeat is the fief's last order, cut down to what is legal now.
	Repeat        *realm.Answer   `json:"repeat,omitempty"`
	RallyOrder    *realm.Answer   `json:"rally_order,omitempty" doc:"What the move \"rally\" would order in a fief that the steward does not run"`
	Interior      []int           `json:"interior" doc:"The fiefs that the seat rules directly, and whose neighbours are all its own"`
	CanStand      []realm.Order   `json:"can_stand" doc:"The orders that could be made this fief's standing order"`
	Standing      []StandingOrder `json:"standing"`
	Plans         []match.Planned `json:"plans"`
	Steward       match.Steward   `json:"steward"`
	LeftToSteward []int           `json:"left_to_steward" doc:"Those of the caller's seats whose stewards run all their fiefs"`
	StoodIn       []int           `json:"stood_in" doc:"The seats whose players are away"`
	Bots          []string        `json:"bots" doc:"For each seat, its bot, or empty for a person"`
	Events        []Event         `json:"events" doc:"What the seat was told from the event that it asked for on"`
	EventCount    int             `json:"event_count" doc:"The id that the next event will have"`
	CanRewind     bool            `json:"can_rewind" doc:"Undo and branching are allowed"`
	CanUndo       bool            `json:"can_undo"`
	CanExport     bool            `json:"can_export"`
	CanAnalyse    bool            `json:"can_analyse" doc:"The Lab may look into the game"`
	Code          string          `json:"code,omitempty" doc:"Starts this very game afresh, if sent to POST /challenges"`
	NoCode        string          `json:"no_code,omitempty" enum:"secret,own_scenario,imported,no_person" doc:"Why there is no code"`
	Result        *Result         `json:"result,omitempty" doc:"Sent once the game is finished"`
}

// StandingOrder is an order that a fief gives every season without being asked.
type StandingOrder struct {
	Fief   int          `json:"fief"`
	Answer realm.Answer `json:"answer"`
	OnHold bool         `json:"on_hold,omitempty" doc:"It is not given while the steward runs the fief"`
}

// Position shows a game to one seat.
func (s *Service) Position(ctx context.Context, r Request) (*Position, error) {
	return readGame(ctx, s, r, func(at seatRequest) (*Position, error) { return s.position(ctx, at, r) })
}

// position only reads the game, which other requests may share.
func (s *Service) position(ctx context.Context, at seatRequest, wanted Request) (*Position, error) {
	head, seat := at.Head(), at.Seat(at.seat)
	p := &Position{
		Entry: at.Entry, People: at.People(), View: seat.View(), Awaited: at.Awaited(),
		CanStand: []realm.Order{}, Standing: []StandingOrder{}, Events: []Event{}, EventCount: head.Counts.Events,
		Version: at.Version, Plans: at.Plans(at.seat), StoodIn: head.Absent.List(), Bots: make([]string, len(at.Setup.Seats)),
		CanRewind: at.CanRewind() && at.may.OwnsSave, CanExport: at.may.canExport(at.Game), CanAnalyse: at.may.canAnalyse(at.Game),
	}
	if !wanted.Brief {
		p.Scenario = new(view.DescribeScenario(at.Scenario))
	}
	p.Code, p.NoCode = at.startCode()
	p.CanUndo = p.CanRewind && at.CanUndo() && head.Counts.Answers > 0
	copy(p.Bots, at.Setup.Bots)
	p.Steward, p.Interior, p.LeftToSteward = at.Steward(at.seat), at.Interior(at.seat).List(), []int{}
	for held := range (at.may.Seats & at.Setup.HumanSeats()).All() {
		if at.LeftToSteward(held) {
			p.LeftToSteward = append(p.LeftToSteward, held)
		}
	}
	if prompt, waiting := at.Prompt(); !waiting {
		p.Result = s.resultOf(at)
	} else if at.seat == p.Awaited {
		p.Prompt, p.Forecast = seat.Prompt(prompt), seat.Forecast(prompt)
		p.addShortcuts(at.Match, prompt)
	}
	for _, fief := range slices.Sorted(maps.Keys(head.Standing)) {
		if fief >= 0 && fief < len(p.View.Fiefs) && p.View.Fiefs[fief].Mine {
			p.Standing = append(p.Standing, StandingOrder{fief, head.Standing[fief], at.StewardRuns(at.seat, fief)})
		}
	}
	var err error
	if wanted.From >= 0 {
		p.Events, err = s.newEvents(ctx, at, wanted.From)
	}
	return p, err
}

func (p *Position) addShortcuts(m *match.Match, prompt realm.Prompt) {
	if m.CanStand(prompt) && !p.Steward.All {
		p.CanStand = realm.StandingOrders
	}
	if !m.StewardRuns(m.Awaited(), prompt.Fief) {
		if order, found := m.RallyOrder(); found {
			p.RallyOrder = &order
		}
	}
	if last, gave := m.Head().Last[prompt.Fief]; gave && prompt.Kind == realm.AskOrder {
		if fitted, refusal := m.FitOrder(prompt, last); refusal.Reason == realm.Allowed {
			p.Repeat = &fitted
		}
	}
}

// Result is the account of a finished game.
type Result struct {
	Winner       realm.Person   `json:"winner" doc:"-1 if nobody united the land"`
	Seasons      int            `json:"seasons"`
	Orders       int            `json:"orders"`
	Milliseconds int64          `json:"milliseconds" doc:"Real time from the start to the last move"`
	Undos        int            `json:"undos"`
	Reloads      int            `json:"reloads"`
	Seed         string         `json:"seed"`
	Help         match.HelpUsed `json:"help" doc:"What this seat has had, or for an onlooker what any has"`
	// Again starts the same game afresh. It has the seed only if the player chose it.
	Again NewGame `json:"again" doc:"Starts the same clans afresh, if sent to POST /games. It has no players if that cannot be done"`
}

func (s *Service) resultOf(m seatRequest) *Result {
	setup, stats := m.Setup, m.Head().PlayStats
	r := &Result{
		Winner: m.Match.Game().Winner(), Seasons: m.Seasons(), Orders: m.Orders(), Milliseconds: stats.PlayedAt - stats.StartedAt,
		Undos: stats.Undos, Reloads: stats.Reloads, Seed: strconv.FormatUint(setup.Seed, 10),
		Again: NewGame{
			Scenario: m.Scenario.Name, Rules: setup.Rules, House: setup.House, Difficulty: setup.Difficulty,
			Watch: setup.Watch, Players: m.RestartSeats(), Bots: setup.Bots, Ironman: setup.Ironman, Goal: setup.Goal,
		},
	}
	r.Help = stats.HelpOf(setup.HumanSeats())
	if setup.HumanSeats().Has(m.seat) {
		r.Help = stats.HelpOf(realm.SetOf(m.seat))
	}
	if setup.SeedChosen && setup.Solo() {
		r.Again.Seed = r.Seed
	}
	// The name is not enough if the scenario was removed, replaced or never kept here, or has a cartridge's battlefields.
	if named, err := s.Scenario(m.Scenario.Name); m.may.OwnsSave && (err != nil || named.Source != m.Scenario.Source) {
		r.Again.ScenarioOf = m.ID
	}
	return r
}
