package study

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// magnet plays one season from one state. A sample has a row for each difficulty, which says whether
// the start was invaded as a computer lord's and as a player's.
var magnet = experiment{
	name: "magnet", games: 1700, seasons: 2 * maxDifficulty, play: playMagnet, analyse: analyseMagnet,
	predictions: []Prediction{
		predict("magnet.extra", Above, fivePoints, Points),
		predict("magnet.handicap", Above, fivePoints, Points),
	},
}

const maxDifficulty = 5

// The columns of a sample.
const (
	asComputers = iota
	asPlayers
)

func playMagnet(t *trial) (invaded sample) {
	// The difficulty is changed after set-up, because it would also change everybody's men.
	spring := t.computerGame(usualDifficulty)
	spring.Step()
	for difficulty := 1; difficulty <= maxDifficulty; difficulty++ {
		var row []float64
		for _, holder := range [...]int{asComputers, asPlayers} {
			g := t.newGame()
			g.Load(&spring.State, spring.Dice)
			g.Difficulty = difficulty
			if holder == asPlayers {
				g.giveToPlayer(t.start())
			}
			row = append(row, oneIf(g.isInvadedThisSeason(t.start())))
		}
		invaded = append(invaded, row)
	}
	return invaded
}

// giveToPlayer seats a player in a computer lord's only fief, and changes none of its figures.
func (g *game) giveToPlayer(fief int) {
	g.Seats[0], g.SeatCount, g.SeatsEmpty = g.Fiefs[fief].Owner, 1, realm.MaxSeats-1
	g.Fiefs[fief].Policy = realm.Direct
}

// isInvadedThisSeason skips the fief's own turn, which a player and the computer would use differently.
func (g *game) isInvadedThisSeason(fief int) (invaded bool) {
	g.listen(func(event realm.Event) {
		_, is := isInvasionOf(realm.SetOf(fief), event)
		invaded = invaded || is
	})
	for !invaded && !g.Over && !g.TurnoverIsNext() {
		if g.Order[g.Turn] == fief {
			g.Turn++
		} else {
			g.Step()
		}
	}
	return invaded
}

func analyseMagnet(_ *scenario.Scenario, all samples) ([]*Chart, figures) {
	chart := newChart("magnet.invaded", Share, "magnet.players", "magnet.computers")
	var extra [maxDifficulty]series
	for row := range extra {
		players, computers := all.at(row, asPlayers), all.at(row, asComputers)
		chart.addRow(numbered("difficulty", row+1), players.share(), computers.share())
		extra[row] = players.minus(computers)
	}
	// At difficulty 1 there is no handicap, so what a player draws there has another cause.
	hardest, easiest := extra[maxDifficulty-1], extra[0]
	return []*Chart{chart}, figures{"magnet.extra": hardest.mean(), "magnet.handicap": hardest.minus(easiest).mean()}
}
