package study

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// position crosses good and plain orders (rows) with good and plain tactics (columns). It measures the share of the land held.
var position = experiment{
	name: "position", games: 51, seasons: 6 * positionSeasons, play: playPosition, analyse: analysePosition,
	predictions: []Prediction{
		predict("position.orders_lead", Above, fivePoints, Points),
		predict("position.tactics", Below, fivePoints, Points),
	},
}

const positionSeasons = 4 * 6

// The rows and the columns of a sample.
const (
	good = iota
	plain
	// careful is a third row, which is only charted. Unlike the strategist's, its orders were not tuned for good tactics.
	careful
)

func playPosition(t *trial) sample {
	carefulBot := plainBot{deters: true, holds: true}
	orders := [...][2]player{
		good:    {good: (*game).askStrategist, plain: ordersForPlainTactics},
		plain:   {good: plainBot{}.decide, plain: plainBot{}.decide},
		careful: {good: carefulBot.decide, plain: carefulBot.decide},
	}
	tactics := [2]player{good: (*game).askStrategist, plain: (*game).askCaretaker}
	land := make(sample, len(orders))
	for row := range orders {
		for column := range tactics {
			g := t.seatedGame(func(g *game, p realm.Prompt) realm.Answer {
				if p.Kind == realm.AskDeploy || p.Kind == realm.AskUnit {
					return tactics[column](g, p)
				}
				return orders[row][column](g, p)
			})
			g.playSeasons(positionSeasons)
			land[row] = append(land[row], g.shareOfLand())
		}
	}
	return land
}

// ordersForPlainTactics is the strategist, kept out of the wars that only its own tactics would win.
// Otherwise plain tactics would be blamed for orders that were not meant for them.
func ordersForPlainTactics(g *game, p realm.Prompt) realm.Answer {
	answer := g.askStrategist(p)
	if p.Kind != realm.AskOrder || answer.Order != realm.War {
		return answer
	}
	if _, wins := g.practise(p.Fief, answer); wins {
		return answer
	}
	return g.askPeacefulStrategist(p)
}

func analysePosition(_ *scenario.Scenario, all samples) ([]*Chart, figures) {
	land := newChart("position.land", Share, "position.good_tactics", "position.plain_tactics")
	land.add("position.good_orders", all.at(good, good).mean(), all.at(good, plain).mean())
	land.add("position.careful_orders", all.at(careful, good).mean(), all.at(careful, plain).mean())
	land.add("position.plain_orders", all.at(plain, good).mean(), all.at(plain, plain).mean())

	orders := average(all.at(good, good).minus(all.at(plain, good)), all.at(good, plain).minus(all.at(plain, plain)))
	tactics := average(all.at(good, good).minus(all.at(good, plain)), all.at(plain, good).minus(all.at(plain, plain)))
	gains := newChart("position.gains", Points)
	gains.add("position.good_orders", orders.mean())
	gains.add("position.good_tactics", tactics.mean())
	return []*Chart{land, gains}, figures{"position.orders_lead": orders.minus(tactics).mean(), "position.tactics": tactics.mean()}
}
