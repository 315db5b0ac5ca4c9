package study

import (
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// placement gives each start (rows) a lord of each class (columns), and says whether he survives.
var placement = experiment{
	name: "placement", games: 200, seasons: 17 * len(classKeys) * placementSeasons, play: playPlacement, analyse: analysePlacement,
	predictions: []Prediction{predict("placement.lead", Above, fivePoints, Points)},
}

const placementSeasons = 4 * 10

// aThird is the size of the top and the bottom class of lords, and of the best and the worst group of starts.
const aThird = 6

var classKeys = [...]string{"placement.s", "placement.a", "placement.b"}

// classes returns the lords of class S, A and B, by the total of their five abilities.
func classes(s *scenario.Scenario) [len(classKeys)][]int {
	lords := ranked(s, func(lord int) float64 { return float64(s.Base.Lords[lord].Total()) })
	return [...][]int{lords[:aThird], lords[aThird : len(lords)-aThird], lords[len(lords)-aThird:]}
}

func playPlacement(t *trial) sample {
	rows, dice := make(sample, t.scenario.Land.FiefCount), t.sideDice(forLords, 0)
	for _, class := range classes(t.scenario) {
		for start := range rows {
			g, lord := t.newGame(), class[dice.Roll(len(class), "study")]
			g.Lords[start].Abilities = t.scenario.Base.Lords[lord].Abilities
			g.SetUp(rules.Choices{Difficulty: usualDifficulty})
			for season := 0; season < placementSeasons && g.survives(start); season++ {
				g.playSeasons(1)
			}
			rows[start] = append(rows[start], oneIf(g.survives(start)))
		}
	}
	return rows
}

func analysePlacement(s *scenario.Scenario, all samples) ([]*Chart, figures) {
	const classS, classA, classB = 0, 1, 2
	var byStart, byClass []series
	for start := range s.Fiefs {
		byStart = append(byStart, average(all.at(start, classS), all.at(start, classA), all.at(start, classB)))
		byClass = append(byClass, all.at(start, classS).minus(all.at(start, classB)))
	}
	place, class := gapBetweenThirds(s, byStart), average(byClass...)
	gains := newChart("placement.gains", Points)
	gains.add("placement.start", place.mean())
	gains.add("placement.class", class.mean())

	starts := newChart("placement.survival", Share, classKeys[:]...)
	for _, start := range ranked(s, func(start int) float64 { return byStart[start].mean().Value }) {
		starts.addRow(fiefLabel(s, start), all.at(start, classS).share(), all.at(start, classA).share(), all.at(start, classB).share())
	}
	return []*Chart{gains, starts}, figures{"placement.lead": place.minus(class).mean()}
}

// gapBetweenThirds returns how much better the best third of the starts do than the worst. The even seeds rank the
// starts for the odd ones, and the other way round, so that luck alone cannot make a gap.
func gapBetweenThirds(s *scenario.Scenario, byStart []series) series {
	gap := make(series, len(byStart[0]))
	for half := range 2 {
		order := ranked(s, func(start int) (sum float64) {
			for seed := 1 - half; seed < len(gap); seed += 2 {
				sum += byStart[start][seed]
			}
			return sum
		})
		for seed := half; seed < len(gap); seed += 2 {
			for n := range aThird {
				gap[seed] += (byStart[order[n]][seed] - byStart[order[len(order)-1-n]][seed]) / aThird
			}
		}
	}
	return gap
}
