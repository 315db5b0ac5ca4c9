package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// OddsResult is the forecast of one invasion, under both ways of deciding a war.
type OddsResult struct {
	Setting
	Battles   int       `json:"battles"`
	Attacker  SideFacts `json:"attacker"`
	Defender  SideFacts `json:"defender"`
	Field     Forecast  `json:"field" doc:"The hex battle, with both sides commanded as the computer would"`
	Offscreen Forecast  `json:"offscreen" doc:"The comparison that decides unwatched wars between computer lords"`
	// Edge holds the eight figures of battle.edge.
	Edge []EdgeTerm `json:"edge"`
}

// Forecast is how an invasion goes when it is decided in one way.
type Forecast struct {
	Win      Estimate `json:"win" doc:"The chance that the attacker wins"`
	Attacker Losses   `json:"attacker"`
	Defender Losses   `json:"defender"`
	Days     float64  `json:"days"`
	// Endings has the commonest first.
	Endings  []EndingShare `json:"endings"`
	MenFor50 *int          `json:"men_for_50" doc:"The men who win half the time, or null if no army does"`
	MenFor90 *int          `json:"men_for_90"`
}

// Losses is what one side can expect to lose.
type Losses struct {
	Men      float64 `json:"men_lost" doc:"Below 0 where men come over from the other side"`
	LordDies float64 `json:"lord_dies"`
}

// EndingShare is how often a war ended in one way.
type EndingShare struct {
	Ending realm.Ending `json:"ending"`
	Winner string       `json:"winner" enum:"attacker,defender"`
	Share  float64      `json:"share"`
}

// Odds fights an invasion many times over.
func Odds(ctx context.Context, o OddsOptions) (*OddsResult, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	state, attack := o.stateAndAttack()
	r := &OddsResult{Setting: o.start().setting(o.Seed), Battles: o.Games}
	r.Seats = []SeatedFief{} // no bot plays in a forecast
	r.describe(&o, &state, attack)
	w := war{options: &o, state: &state, attack: attack}
	var err error
	if r.Offscreen, err = w.forecast(ctx, false); err != nil {
		return nil, err
	}
	if r.Field, err = w.forecast(ctx, true); err != nil {
		return nil, err
	}
	if o.Progress != nil {
		o.Progress(expectedArmies*o.Games, expectedArmies*o.Games)
	}
	return r, nil
}

// expectedArmies is about how many armies are tried on the field, and serves only to show progress.
const expectedArmies = 20

// war is the invasion under study.
type war struct {
	options     *OddsOptions
	state       *realm.State
	attack      realm.Attack
	armiesTried int
}

func (w *war) forecast(ctx context.Context, onField bool) (Forecast, error) {
	run := w.options.Run
	run.Progress = nil
	t, err := w.fight(ctx, run, onField, w.attack.Army)
	f := Forecast{Win: Wilson(t.wins, run.Games), Days: ratio(t.days, run.Games)}
	for side, losses := range []*Losses{&f.Attacker, &f.Defender} {
		*losses = Losses{ratio(t.lost[side], run.Games), ratio(t.lordDied[side], run.Games)}
	}
	for v, times := range t.endings {
		f.Endings = append(f.Endings, EndingShare{v.ending, v.winner.String(), ratio(times, run.Games)})
	}
	slices.SortFunc(f.Endings, func(a, b EndingShare) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Ending, b.Ending), cmp.Compare(a.Winner, b.Winner))
	})
	if !onField { // Off screen, no roll affects who wins.
		f.Win.Low, f.Win.High, run.Games = f.Win.Value, f.Win.Value, 1
	}
	chances := map[int]float64{}
	chance := func(men int) float64 {
		if _, known := chances[men]; !known && err == nil {
			t, err = w.fight(ctx, run, onField, w.options.armyOf(men))
			chances[men] = ratio(t.wins, run.Games)
		}
		return chances[men]
	}
	garrison := w.state.Fiefs[w.attack.Target].Men
	f.MenFor50, f.MenFor90 = menNeeded(chance, 0.5, garrison), menNeeded(chance, 0.9, garrison)
	return f, err
}

// menNeeded returns a number of men that reaches the wanted chance while one fewer does not, or nil if none does.
// It doubles a first guess until that is enough, and then halves the gap.
func menNeeded(chance func(men int) float64, wanted float64, guess int) *int {
	few, enough := 0, min(max(guess, 1), MaxMen)
	for chance(enough) < wanted {
		if enough == MaxMen {
			return nil
		}
		few, enough = enough, min(2*enough, MaxMen)
	}
	for enough-few > 1 {
		if middle := (few + enough) / 2; chance(middle) < wanted {
			few = middle
		} else {
			enough = middle
		}
	}
	return &enough
}

type warEnding struct {
	winner realm.Side
	ending realm.Ending
}

type warTally struct {
	wins, days     int
	lost, lordDied [2]int
	endings        map[warEnding]int
}

// battleRunner fights one worker's battles. It commands a player's side with the computer's tactics (chapter 6b).
type battleRunner struct {
	warTally
	rules.Game
	advice realm.Dice
}

func newBattleRunner(o *OddsOptions) *battleRunner {
	a := &battleRunner{warTally: warTally{endings: map[warEnding]int{}}}
	a.Land, a.Rules, a.Player = &o.Scenario.Land, o.Rules, a
	return a
}

func (a *battleRunner) Decide(p realm.Prompt) realm.Answer { return a.Battle.Advise(p, &a.advice) }

func (a *battleRunner) Refused(r realm.Refusal) {
	panic(fmt.Sprintf("advice was refused: %s", r.Reason))
}

func (w *war) fight(ctx context.Context, run Run, onField bool, army realm.Stores) (warTally, error) {
	attack := w.attack
	attack.Army = army
	if onField {
		run = w.options.part(w.armiesTried, expectedArmies)
		if w.armiesTried >= expectedArmies {
			run.Progress = nil
		}
		w.armiesTried++
	}
	before := [2]int{army.Men, w.state.Fiefs[attack.Target].Men}
	workers, _, err := runParallel(ctx, run, job[*battleRunner]{
		seasons:   8,
		newWorker: func(int) *battleRunner { return newBattleRunner(w.options) },
		play: func(a *battleRunner, game int) {
			seed := run.Seed + uint64(game)
			a.Load(w.state, realm.NewDice(seed))
			a.advice = realm.NewDice(realm.Scramble(seed))
			if onField {
				a.add(before, a.FightOnField(attack))
			} else {
				a.add(before, a.FightOffscreen(attack))
			}
		},
	})
	total := warTally{endings: map[warEnding]int{}}
	for _, a := range workers {
		total.wins, total.days = total.wins+a.wins, total.days+a.days
		addEach(total.lost[:], a.lost[:])
		addEach(total.lordDied[:], a.lordDied[:])
		for v, times := range a.endings {
			total.endings[v] += times
		}
	}
	return total, err
}

func (t *warTally) add(before [2]int, outcome realm.Outcome) {
	loser := outcome.Winner.Other()
	t.wins += bit(loser == realm.Defender)
	t.days += outcome.Days
	t.lordDied[loser] += bit(outcome.Led[loser])
	t.endings[warEnding{outcome.Winner, outcome.Ending}]++
	for side, men := range before {
		t.lost[side] += men - outcome.Left[side].Men
	}
}
