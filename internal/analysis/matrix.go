package analysis

import (
	"cmp"
	"context"

	"github.com/tenka/tenka/internal/realm"
)

// Flags is the number of "favoured" flags that a fief has: one as a computer lord's, then one as a player's at each difficulty.
const Flags = 6

// MatrixOptions describe an attack matrix. Games is the number of first seasons that are played
// to measure each fief's chance of being invaded, and may be 0.
type MatrixOptions struct {
	Start
	Run
	// Setups is the number of set-ups to roll. At 0 the matrix is that of the base state or the saved game.
	Setups int
}

// Validate returns the first error in the options.
func (o *MatrixOptions) Validate() error {
	if o.Saved != nil && o.Setups != 0 {
		return optionErrorf("setups", "a saved game is already set up; name a scenario in its place, or roll no set-ups")
	}
	return cmp.Or(o.Start.Validate(), inRange("setups", o.Setups, 0, MaxGames),
		inRange("games", o.Games, 0, MaxGames), inRange("workers", o.Workers, 0, MaxWorkers))
}

// MatrixResult is the attack matrix of chapter 11. Over set-ups, a target is the commonest one,
// a flag is set if it was in most of them, and men and standings are means of those with that target.
type MatrixResult struct {
	Setting
	Setups int `json:"setups"`
	Games  int `json:"games" doc:"The first seasons played to measure invasions"`
	// Fiefs holds those that have an enemy.
	Fiefs        []MatrixRow    `json:"fiefs"`
	Favoured     [Flags]int     `json:"favoured"`
	MeanFavoured [Flags]float64 `json:"mean_favoured"`
	// Magnets has the most wanted first.
	Magnets     []Magnet           `json:"magnets"`
	Handicapped *HandicappedMatrix `json:"handicapped,omitempty" doc:"The targets once the seats bear a player's handicap. Sent only if there are seats"`
}

// HandicappedMatrix holds the targets that snes.standing chooses at the game's difficulty, once any truce is over.
type HandicappedMatrix struct {
	Handicap int              `json:"handicap" doc:"The percentage at which a player's men count"`
	Fiefs    []HandicappedRow `json:"fiefs"`
	Magnets  []Magnet         `json:"magnets"`
}

// HandicappedRow is one fief against its target, with the handicap in the standing of each that is a player's.
type HandicappedRow struct {
	Fief           string        `json:"fief"`
	Index          int           `json:"index" doc:"The fief's number from 0"`
	Target         string        `json:"target"`
	TargetIndex    int           `json:"target_index"`
	Standing       float64       `json:"standing"`
	TargetStanding float64       `json:"target_standing"`
	Favoured       bool          `json:"favoured"`
	FavouredShare  float64       `json:"favoured_share"`
	Targets        []TargetShare `json:"targets"`
}

// MatrixRow is one fief against its target.
type MatrixRow struct {
	Fief           string         `json:"fief"`
	Index          int            `json:"index" doc:"The fief's number from 0"`
	Target         string         `json:"target"`
	TargetIndex    int            `json:"target_index"`
	Men            float64        `json:"men"`
	TargetMen      float64        `json:"target_men"`
	Standing       float64        `json:"standing" doc:"As a computer lord's, in men"`
	TargetStanding float64        `json:"target_standing"`
	Favoured       [Flags]bool    `json:"favoured"`
	FavouredShares [Flags]float64 `json:"favoured_shares"`
	// Targets has the commonest first.
	Targets []TargetShare `json:"targets"`
	Invaded *Estimate     `json:"invaded,omitempty" doc:"The chance of being invaded in the first season"`
}

// TargetShare is how often one enemy was the target.
type TargetShare struct {
	Fief  string  `json:"fief"`
	Index int     `json:"index"`
	Share float64 `json:"share"`
}

// Magnet is a fief that is the target of others.
type Magnet struct {
	Fief  string   `json:"fief"`
	Index int      `json:"index"`
	Of    []string `json:"of"`
	Mean  float64  `json:"mean" doc:"How many fiefs have it as their target, on average"`
}

// Matrix computes the attack matrix.
func Matrix(ctx context.Context, o MatrixOptions) (*MatrixResult, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	parts := bit(o.Setups > 0) + bit(o.Games > 0)
	targets, err := tallyTargets(ctx, &o, parts)
	if err != nil {
		return nil, err
	}
	result := targets.result(&o)
	if o.Games == 0 || o.state().Over {
		return result, nil
	}
	invaded, err := measureInvasions(ctx, &o.Start, o.part(parts-1, parts))
	if err != nil {
		return nil, err
	}
	result.Games = o.Games
	for i := range result.Fiefs {
		row := &result.Fiefs[i]
		row.Invaded = new(Wilson(invaded[row.Index], o.Games))
	}
	return result, nil
}

// invasionCounter notes which fiefs are invaded.
type invasionCounter struct {
	runner
	targets realm.Set
	invaded [realm.MaxFiefs]int
}

func (l *invasionCounter) Report(event realm.Event, _ realm.Set) {
	if war, ok := event.(realm.WarBegan); ok && war.Kind == realm.Invasion {
		l.targets.Add(war.Target)
	}
}

// measureInvasions counts, for each fief, the games in whose first season it is invaded.
func measureInvasions(ctx context.Context, start *Start, run Run) (invaded [realm.MaxFiefs]int, err error) {
	workers, _, err := runParallel(ctx, run, job[*invasionCounter]{
		seasons:   2,
		newWorker: func(int) *invasionCounter { l := new(invasionCounter); l.init(start); l.Sink = l; return l },
		play: func(l *invasionCounter, game int) {
			l.begin(run.Seed + uint64(game))
			l.targets = 0
			l.PlaySeason()
			for i := range l.targets.All() {
				l.invaded[i]++
			}
		},
	})
	for _, l := range workers {
		addEach(invaded[:], l.invaded[:])
	}
	return invaded, err
}
