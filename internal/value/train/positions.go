package main

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/value"
)

// position is one moment of a game, between two steps.
type position struct {
	features value.Features
	// seasonEnd says that every fief has had its turn. A review's graph shows these positions.
	seasonEnd bool
	// strays says that the next step has an answer that is not the strategist's, so what follows says nothing of this position.
	strays bool
}

// history is the positions taken from a game, and how it ended.
type history struct {
	positions  []position
	won, quick bool
	difficulty int
}

// replay takes the set-up, each season's end, the positions on both sides of a stray answer, and about one more a season.
func (g *game) replay() (history, error) {
	state, _, err := g.setUp()
	if err != nil {
		return history{}, err
	}
	h, dice := history{quick: g.Quick, difficulty: g.Difficulty}, realm.NewDice(g.Seed+1<<63)
	h.positions = append(h.positions, position{features: value.Describe(&state.World, 0)})
	next, strayed, taken := 0, false, true
	state.Player = player(func(realm.Prompt) realm.Answer {
		next++
		strayed = strayed || g.Answers[next-1].Stray
		return g.Answers[next-1].Given
	})
	for seasons := 0; seasons < maxSeasons || !state.TurnoverIsNext(); {
		before := state.World
		seasons += realm.Bit(state.TurnoverIsNext())
		strayed = false
		state.Step()
		if strayed && !taken {
			h.positions = append(h.positions, position{features: value.Describe(&before, 0)})
		}
		if strayed {
			h.positions[len(h.positions)-1].strays = true
		}
		if chance, decided := value.Decided(&state.World, 0); decided {
			h.won = chance == 1
			break
		}
		taken = state.TurnoverIsNext() || strayed || dice.Roll(state.Land.FiefCount, "train") == 0
		if taken {
			h.positions = append(h.positions, position{features: value.Describe(&state.World, 0), seasonEnd: state.TurnoverIsNext()})
		}
	}
	return h, nil
}

func readHistories(paths []string) (histories []history, err error) {
	for _, path := range paths {
		err := readGames(path, func(g *game) error {
			h, err := g.replay()
			histories = append(histories, h)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return histories, nil
}
