package study

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// luckyFief gives each start (rows) half as many men again. Its columns are what that start gains over a game in which none is given any.
var luckyFief = experiment{
	name: "lucky-fief", games: 500, seasons: 18 * luckySeasons, play: playLuckyFief, analyse: analyseLuckyFief,
	predictions: []Prediction{
		predict("lucky-fief.weak_survival", Above, fivePoints, Points),
		predict("lucky-fief.strong_survival", Below, fivePoints, Points),
		predict("lucky-fief.strong_fiefs", Below, 0.25, Number),
	},
}

const luckySeasons = 4 * 5

// The columns of a sample.
const (
	survivalGained = iota
	fiefsGained
)

func playLuckyFief(t *trial) (rows sample) {
	control := t.computerGame(usualDifficulty)
	control.playSeasons(luckySeasons)
	for start := range t.scenario.Fiefs {
		g := t.computerGame(usualDifficulty)
		g.Fiefs[start].Men += realm.Pct(g.Fiefs[start].Men, 50)
		g.playSeasons(luckySeasons)
		rows = append(rows, []float64{
			survivalGained: oneIf(g.survives(start)) - oneIf(control.survives(start)),
			fiefsGained:    g.fiefsOf(start) - control.fiefsOf(start),
		})
	}
	return rows
}

func analyseLuckyFief(s *scenario.Scenario, all samples) ([]*Chart, figures) {
	const groupSize = 4
	starts := ranked(s, func(start int) float64 { return float64(s.Base.Fiefs[start].Men) })
	slices.Reverse(starts)
	weak, strong := starts[:groupSize], starts[len(starts)-groupSize:]
	gain := func(group []int, column int) series {
		var each []series
		for _, start := range group {
			each = append(each, all.at(start, column))
		}
		return average(each...)
	}
	chart := newChart("lucky-fief.gains", Points)
	for _, start := range starts {
		chart.addRow(fiefLabel(s, start), all.at(start, survivalGained).mean())
	}
	return []*Chart{chart}, figures{
		"lucky-fief.weak_survival":   gain(weak, survivalGained).mean(),
		"lucky-fief.strong_survival": gain(strong, survivalGained).mean(),
		"lucky-fief.strong_fiefs":    gain(strong, fiefsGained).mean(),
	}
}
