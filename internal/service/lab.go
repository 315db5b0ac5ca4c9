package service

import (
	"context"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
)

// maxLabSeasons bounds one simulation: games times years times four. The command line has no such limit.
const maxLabSeasons = 4_000_000

// maxThinkingSeasons is that bound where the strategist or rush is seated, shared among their seats. It is a few minutes of one core.
const maxThinkingSeasons = 40_000

// LabLimits are the sizes that the Lab takes, beside those in its schemas.
type LabLimits struct {
	Seasons int `json:"seasons" doc:"Games times years times four, in one simulation"`
	Workers int `json:"workers" doc:"The cores that a job uses"`
	// ThinkingSeasons takes the place of Seasons if there is such a seat.
	ThinkingSeasons int `json:"thinking_seasons" doc:"The same, times the seats of the strategist and rush"`
}

// LabLimits returns the sizes that the Lab takes.
func (s *Service) LabLimits() LabLimits {
	return LabLimits{maxLabSeasons, sharedCores(), maxThinkingSeasons}
}

// LabSetting is what every question to the Lab starts from.
type LabSetting struct {
	Scenario   string   `json:"scenario"`
	Rules      string   `json:"rules,omitempty" default:"nes"`
	House      []string `json:"house,omitempty"`
	Difficulty int      `json:"difficulty" minimum:"1" maximum:"5"`
	Seed       uint64   `json:"seed,omitempty"`
}

func (l *LabSetting) start(s *Service) (start analysis.Start, err error) {
	start.Difficulty, start.Abilities = l.Difficulty, analysis.DefaultAbilities
	if start.Scenario, err = s.Scenario(l.Scenario); err == nil {
		start.Rules, err = ParseRules(l.Rules, l.House)
	}
	return start, err
}

// LabSaved lets a question start from a stored game.
type LabSaved struct {
	Game string `json:"game,omitempty" doc:"A game that the Lab may analyse. Its present turn, rules and difficulty replace the setting, but for the seed"`
}

func (s *Service) labStart(ctx context.Context, caller Caller, setting *LabSetting, saved LabSaved) (analysis.Start, error) {
	if saved.Game == "" {
		return setting.start(s)
	}
	game, err := s.readForLab(ctx, caller, saved.Game)
	if err != nil {
		return analysis.Start{}, err
	}
	state := game.StepStart()
	return analysis.Start{Scenario: game.Scenario, Rules: game.Game().Rules, Saved: &state, Difficulty: state.Difficulty, Watch: state.Watch}, nil
}

// MatrixRequest asks for the attack matrix.
type MatrixRequest struct {
	LabSetting
	LabSaved
	Setups int `json:"setups,omitempty" minimum:"0" maximum:"100000" doc:"Set-ups to roll, or 0 for the base state"`
	Games  int `json:"games,omitempty" minimum:"0" maximum:"100000" doc:"First seasons to play, to measure invasions"`
}

// Matrix returns a job that computes the attack matrix.
func (s *Service) Matrix(ctx context.Context, caller Caller, in *MatrixRequest) (LabJob[analysis.MatrixResult], error) {
	start, err := s.labStart(ctx, caller, &in.LabSetting, in.LabSaved)
	if err != nil {
		return nil, err
	}
	run := analysis.Run{Games: in.Games, Seed: in.Seed, Workers: sharedCores()}
	options := analysis.MatrixOptions{Start: start, Run: run, Setups: in.Setups}
	return newLabJob(s, &options, &options.Run, options.Validate, analysis.Matrix)
}

// OddsRequest asks for the odds of one invasion.
type OddsRequest struct {
	LabSetting
	LabSaved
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

// Odds returns a job that measures an invasion's odds.
func (s *Service) Odds(ctx context.Context, caller Caller, in *OddsRequest) (LabJob[analysis.OddsResult], error) {
	start, err := s.labStart(ctx, caller, &in.LabSetting, in.LabSaved)
	if err != nil {
		return nil, err
	}
	run := analysis.Run{Games: in.Battles, Seed: in.Seed, Workers: sharedCores()}
	options := analysis.OddsOptions{
		Scenario: start.Scenario, Rules: start.Rules, Saved: start.Saved, Difficulty: start.Difficulty, Run: run,
		Attacker: analysis.Combatant(in.Attacker), Defender: analysis.Combatant(in.Defender),
	}
	return newLabJob(s, &options, &options.Run, options.Validate, analysis.Odds)
}

// SimRequest asks for a simulation.
type SimRequest struct {
	LabSetting
	LabSaved
	Games int       `json:"games" minimum:"1" maximum:"1000000"`
	Years int       `json:"years" minimum:"1" maximum:"200"`
	Watch bool      `json:"watch,omitempty" doc:"Fight every war on the hex field"`
	Seats []SimSeat `json:"seats,omitempty" maxItems:"8"`
}

// SimSeat gives a fief to a bot.
type SimSeat struct {
	Fief int    `json:"fief"`
	Bot  string `json:"bot" enum:"pass,random,caretaker,strategist,strategist:quick,rush"`
}

// Simulate returns a job that simulates campaigns.
func (s *Service) Simulate(ctx context.Context, caller Caller, in *SimRequest) (LabJob[analysis.SimResult], error) {
	start, err := s.labStart(ctx, caller, &in.LabSetting, in.LabSaved)
	if err != nil {
		return nil, err
	}
	start.Watch = in.Watch
	for _, seat := range in.Seats {
		start.Seats = append(start.Seats, analysis.Seat{Fief: seat.Fief, Bot: seat.Bot})
	}
	seasons := maxLabSeasons
	if thinking := start.ThinkingSeats(); thinking > 0 {
		seasons = maxThinkingSeasons / thinking
	}
	if most := seasons / (4 * in.Years); in.Games > most {
		return nil, Errorf(Invalid, "lab_limit", "the Lab plays up to %d games of %d years; ask for fewer, or use tenka sim", most, in.Years)
	}
	run := analysis.Run{Games: in.Games, Seed: in.Seed, Workers: sharedCores()}
	options := analysis.SimOptions{Start: start, Run: run, Years: in.Years}
	return newLabJob(s, &options, &options.Run, options.Validate, analysis.Simulate)
}
