package study

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// weakest has the plain bot play by both of the claim's rules, by each alone and by neither. A sample has a row for each.
var weakest = experiment{
	name: "weakest", games: 340, seasons: len(weakestBots) * weakestSeasons, play: playWeakest, analyse: analyseWeakest,
	predictions: []Prediction{
		predict("weakest.invaded_anyway", Below, 0.02, Share),
		predict("weakest.gain", Above, fivePoints, Points),
		predict("weakest.unifies", Above, 0.5, Share),
	},
}

const weakestSeasons = 4 * 25

var weakestBots = [...]struct {
	key string
	plainBot
}{
	{"weakest.both", plainBot{deters: true, holds: true}},
	{"weakest.deters", plainBot{deters: true}},
	{"weakest.holds", plainBot{holds: true}},
	{"weakest.neither", plainBot{}},
}

// The columns of a sample. The last four count the seasons of the player's border fiefs.
const (
	survived = iota
	unified
	landHeld
	safeSeasons
	safeInvaded
	exposedSeasons
	exposedInvaded
	weakestColumns
)

func playWeakest(t *trial) (rows sample) {
	for _, b := range weakestBots {
		g, row := t.seatedGame(b.decide), make([]float64, weakestColumns)
		var invaded realm.Set
		g.listen(func(event realm.Event) {
			if target, is := isInvasionOf(g.Holdings(t.start()), event); is {
				invaded.Add(target)
			}
		})
		for season := 0; season < weakestSeasons && g.goesOn(); season++ {
			g.Step() // the turnover
			safe, exposed := g.borderFiefs()
			invaded = 0
			g.PlaySeason()
			row[safeSeasons] += float64(safe.Len())
			row[safeInvaded] += float64((safe & invaded).Len())
			row[exposedSeasons] += float64(exposed.Len())
			row[exposedInvaded] += float64((exposed & invaded).Len())
		}
		row[survived], row[unified] = oneIf(g.survives(t.start())), oneIf(g.hasUnified())
		row[landHeld] = g.shareOfLand()
		rows = append(rows, row)
	}
	return rows
}

// borderFiefs divides the player's fiefs that have an enemy into the exposed and the rest. Under the truce he has none of either.
func (g *game) borderFiefs() (safe, exposed realm.Set) {
	if g.Over || g.Truce != 0 {
		return 0, 0
	}
	for i := range g.Holdings(g.start()).All() {
		if g.isExposed(i) {
			exposed.Add(i)
		} else if g.Enemies(i) != 0 {
			safe.Add(i)
		}
	}
	return safe, exposed
}

func analyseWeakest(_ *scenario.Scenario, all samples) ([]*Chart, figures) {
	const both, neither = 0, len(weakestBots) - 1
	fates := newChart("weakest.fates", Share, "weakest.survived", "weakest.unified", "weakest.land")
	for row, b := range weakestBots {
		fates.add(b.key, all.at(row, survived).share(), all.at(row, unified).share(), all.at(row, landHeld).mean())
	}
	invadedAnyway := all.at(both, safeInvaded).over(all.at(both, safeSeasons))
	invasions := newChart("weakest.invasions", Share)
	invasions.add("weakest.safe", invadedAnyway)
	invasions.add("weakest.exposed", all.at(both, exposedInvaded).over(all.at(both, exposedSeasons)))
	return []*Chart{fates, invasions}, figures{
		"weakest.invaded_anyway": invadedAnyway,
		"weakest.gain":           all.at(both, survived).minus(all.at(neither, survived)).mean(),
		"weakest.unifies":        all.at(both, unified).share(),
	}
}
