package analysis

import (
	"cmp"
	"math"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// WhatIfResult compares answers to one prompt.
type WhatIfResult struct {
	Seat    int              `json:"seat" doc:"The games start from what this seat knew"`
	Year    int              `json:"year"`
	Season  int              `json:"season"`
	Prompt  realm.PromptKind `json:"prompt"`
	Fief    int              `json:"fief"`
	Bot     string           `json:"bot" doc:"It plays on after each answer"`
	Years   int              `json:"years" doc:"The longest that it plays"`
	Seed    uint64           `json:"seed"`
	Games   int              `json:"games" doc:"Played from each answer"`
	Stopped bool             `json:"stopped" doc:"Not all the games have been played"`
	Options []WhatIfOption   `json:"options" doc:"Best first: by chance, then by speed, then by survival"`
}

// WhatIfOption is one answer, and what followed it.
type WhatIfOption struct {
	Answer realm.Answer       `json:"answer"`
	Advice *strategist.Advice `json:"advice,omitempty" doc:"Set if the strategist suggests it"`
	Played bool               `json:"played,omitempty" doc:"It was given in the game"`
	Yours  bool               `json:"yours,omitempty" doc:"The user added it"`

	Chance   float64  `json:"chance" doc:"The share of games in which the seat united the land"`
	Low      float64  `json:"low"`
	High     float64  `json:"high"`
	Survival float64  `json:"survival" doc:"The share of games at whose end its lord was alive"`
	Seasons  float64  `json:"seasons,omitempty" doc:"The mean number of seasons to unite it, in the games won"`
	Gap      Estimate `json:"gap" doc:"Its chance minus the first option's, paired by seed"`
	// Delay is missing if too few seeds were won after both.
	Delay   *Estimate `json:"delay,omitempty" doc:"Its seasons minus the first option's, on the seeds that both won"`
	Verdict Verdict   `json:"verdict" enum:"best,worse,slower,faster,unclear" doc:"How it compares with the first option"`
}

// Verdict says what the paired games show about an option, beside the first.
type Verdict string

// The verdicts. Slower and Faster are for an option whose chance cannot be told apart from the first's.
const (
	Best    Verdict = "best"
	Worse   Verdict = "worse"
	Slower  Verdict = "slower"
	Faster  Verdict = "faster"
	Unclear Verdict = "unclear"
)

// minSharedWins is the fewest pairs for which a normal interval of the delay is given.
const minSharedWins = 20

// result sums up some rows. Each is one seed's, with a result for each option.
func (o *WhatIfOptions) result(options []WhatIfOption, rows [][]playoutResult) *WhatIfResult {
	prompt, _ := o.Match.Prompt()
	g := o.Match.Game()
	return &WhatIfResult{
		Seat: o.Match.Awaited(), Year: g.Year, Season: g.Season, Prompt: prompt.Kind, Fief: prompt.Fief,
		Bot: o.Bot, Years: o.Years, Seed: o.Seed, Games: len(rows), Stopped: len(rows) < o.Games, Options: rankOptions(options, rows),
	}
}

func rankOptions(options []WhatIfOption, rows [][]playoutResult) []WhatIfOption {
	options = slices.Clone(options)
	bestFirst := func(a, b WhatIfOption) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Seasons, b.Seasons), cmp.Compare(b.Survival, a.Survival))
	}
	best := 0
	for n := range options {
		wins, lives, seasons := 0, 0, 0
		for _, row := range rows {
			wins, lives, seasons = wins+bit(row[n].won), lives+bit(row[n].alive), seasons+bit(row[n].won)*row[n].seasons
		}
		option, chance := &options[n], Wilson(wins, len(rows))
		option.Chance, option.Low, option.High = chance.Value, chance.Low, chance.High
		option.Survival, option.Seasons = ratio(lives, len(rows)), ratio(seasons, wins)
		if bestFirst(*option, options[best]) < 0 {
			best = n
		}
	}
	options[best].Verdict = Best
	for n := range options {
		if n != best {
			options[n].compare(rows, n, best)
		}
	}
	slices.SortStableFunc(options, bestFirst)
	return options
}

// compare pairs the option's games, in column n of the rows, with those of the best.
func (o *WhatIfOption) compare(rows [][]playoutResult, n, best int) {
	var delay moments
	onlyThis, onlyBest, both := 0, 0, 0
	for _, row := range rows {
		switch this, other := row[n], row[best]; {
		case this.won && other.won:
			both++
			delay.add(this.seasons - other.seasons)
		case this.won:
			onlyThis++
		case other.won:
			onlyBest++
		}
	}
	o.Gap = pairedShares(onlyThis, onlyBest, len(rows))
	if both >= minSharedWins {
		o.Delay = new(delay.mean(both))
	}
	switch {
	case o.Gap.High < 0:
		o.Verdict = Worse
	case o.Delay != nil && o.Delay.Low > 0:
		o.Verdict = Slower
	case o.Delay != nil && o.Delay.High < 0:
		o.Verdict = Faster
	default:
		o.Verdict = Unclear
	}
}

// pairedShares returns the difference of two shares of the same trials, from the trials that only one of them hit.
// The interval is Bonett and Price's: it adds one such trial to each, so that a few trials never look certain.
func pairedShares(onlyFirst, onlySecond, trials int) Estimate {
	first, second := ratio(onlyFirst+1, trials+2), ratio(onlySecond+1, trials+2)
	centre := first - second
	half := z95 * math.Sqrt((first+second-centre*centre)/float64(trials+2))
	return Estimate{ratio(onlyFirst-onlySecond, trials), roundBound(max(-1, centre-half)), roundBound(min(1, centre+half))}
}
