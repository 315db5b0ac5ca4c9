package server

import (
	"context"
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
)

// maxLabSeasons bounds one simulation: games times years times four. The command line has no such limit.
const maxLabSeasons = 4_000_000

// LabLimits are the sizes that the Lab takes, beside those in its schemas.
type LabLimits struct {
	Seasons int `json:"seasons" doc:"Games times years times four, in one simulation"`
	Workers int `json:"workers" doc:"The cores that a job uses"`
}

func (s *Server) addLabRoutes() {
	route(s, operation(http.MethodGet, "/lab", "labLimits", "See the Lab's limits"),
		func(context.Context, *struct{}) (LabLimits, error) {
			return LabLimits{maxLabSeasons, s.lab.workers}, nil
		})
	route(s, operation(http.MethodGet, "/scenarios/{name}/starts", "rateStarts", "Measure how each start fares"), s.lab.rateStarts)
	labRoute(s, operation(http.MethodPost, "/lab/matrix", "matrix", "Compute the attack matrix"), s.lab.planMatrix)
	labRoute(s, operation(http.MethodPost, "/lab/odds", "odds", "Measure an invasion's odds"), s.lab.planOdds)
	labRoute(s, operation(http.MethodPost, "/lab/sim", "simulate", "Simulate campaigns"), s.lab.planSim)
}

// LabSetting is what every question to the Lab starts from.
type LabSetting struct {
	Scenario   string   `json:"scenario"`
	Rules      string   `json:"rules,omitempty" default:"nes"`
	House      []string `json:"house,omitempty"`
	Difficulty int      `json:"difficulty" minimum:"1" maximum:"5"`
	Seed       uint64   `json:"seed,omitempty"`
}

func (l *LabSetting) start(games *sqlite.Store) (start analysis.Start, err error) {
	start.Difficulty, start.Abilities = l.Difficulty, analysis.DefaultAbilities
	if start.Scenario, err = findScenario(games, l.Scenario); err == nil {
		start.Rules, err = parseRules(l.Rules, l.House)
	}
	return start, err
}

// MatrixRequest asks for the attack matrix.
type MatrixRequest struct {
	LabSetting
	Setups int `json:"setups,omitempty" minimum:"0" maximum:"100000" doc:"Set-ups to roll, or 0 for the base state"`
	Games  int `json:"games,omitempty" minimum:"0" maximum:"100000" doc:"First seasons to play, to measure invasions"`
}

func (l *laboratory) planMatrix(in *MatrixRequest, run analysis.Run) (labJob[analysis.MatrixResult], error) {
	start, err := in.start(l.games)
	if err != nil {
		return nil, err
	}
	run.Games, run.Seed = in.Games, in.Seed
	options := analysis.MatrixOptions{Start: start, Run: run, Setups: in.Setups}
	return bind(analysis.Matrix, options), options.Validate()
}

// OddsRequest asks for the odds of one invasion.
type OddsRequest struct {
	LabSetting
	Attacker OddsSide `json:"attacker"`
	Defender OddsSide `json:"defender"`
	Battles  int      `json:"battles" minimum:"1" maximum:"10000"`
}

// OddsSide is a fief, with whatever is to be different.
type OddsSide struct {
	Fief    int               `json:"fief"`
	Figures []analysis.Figure `json:"figures,omitempty"`
	Mix     *realm.Mix        `json:"mix,omitempty"`
	Led     *bool             `json:"led,omitempty"`
	Player  *bool             `json:"player,omitempty"`
}

func (l *laboratory) planOdds(in *OddsRequest, run analysis.Run) (labJob[analysis.OddsResult], error) {
	start, err := in.start(l.games)
	if err != nil {
		return nil, err
	}
	run.Games, run.Seed = in.Battles, in.Seed
	options := analysis.OddsOptions{
		Scenario: start.Scenario, Rules: start.Rules, Difficulty: in.Difficulty, Run: run,
		Attacker: analysis.Combatant(in.Attacker), Defender: analysis.Combatant(in.Defender),
	}
	return bind(analysis.Odds, options), options.Validate()
}

// SimRequest asks for a simulation.
type SimRequest struct {
	LabSetting
	Games int       `json:"games" minimum:"1" maximum:"1000000"`
	Years int       `json:"years" minimum:"1" maximum:"200"`
	Watch bool      `json:"watch,omitempty" doc:"Fight every war on the hex field"`
	Seats []SimSeat `json:"seats,omitempty" maxItems:"8"`
}

// SimSeat gives a fief to a bot.
type SimSeat struct {
	Fief int    `json:"fief"`
	Bot  string `json:"bot" enum:"pass,random,caretaker"`
}

func (l *laboratory) planSim(in *SimRequest, run analysis.Run) (labJob[analysis.SimResult], error) {
	start, err := in.start(l.games)
	if err != nil {
		return nil, err
	}
	if most := maxLabSeasons / (4 * in.Years); in.Games > most {
		return nil, invalid("lab_limit", fmt.Errorf("the Lab plays up to %d games of %d years; ask for fewer, or use tenka sim", most, in.Years))
	}
	start.Watch = in.Watch
	for _, seat := range in.Seats {
		start.Seats = append(start.Seats, analysis.Seat{Fief: seat.Fief, Bot: seat.Bot})
	}
	run.Games, run.Seed = in.Games, in.Seed
	options := analysis.SimOptions{Start: start, Run: run, Years: in.Years}
	return bind(analysis.Simulate, options), options.Validate()
}

// labRoute adds an operation that checks a request, and then streams the progress and result of its job.
func labRoute[In, Result any](s *Server, op huma.Operation, plan func(*In, analysis.Run) (labJob[Result], error)) {
	op.Description = "Answers with JSON lines: some with progress, then one with the result. Close the request to cancel."
	op.Responses = describeLines[Result](s.api)
	register(s, op, func(_ context.Context, in *struct{ Body In }) (*huma.StreamResponse, error) {
		stream := new(labStream[Result])
		job, err := plan(&in.Body, analysis.Run{Workers: s.lab.workers, Progress: stream.progress})
		if err != nil {
			return nil, err
		}
		if !s.lab.bench.TryLock() {
			return nil, newProblem(http.StatusTooManyRequests, "lab_busy", "the Lab runs one job at a time; wait for it, or cancel it")
		}
		return &huma.StreamResponse{Body: func(ctx huma.Context) {
			defer s.lab.bench.Unlock()
			stream.run(ctx, job)
		}}, nil
	})
}
