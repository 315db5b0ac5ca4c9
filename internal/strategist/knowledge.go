package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// knowledge is what the seat knows besides the estimated game.
type knowledge struct {
	// mine are the lord's fiefs, and run are those of them that the strategist gives orders for.
	mine, run realm.Set
	// capital is the fief that the lord is in.
	capital int
	// acted are the fiefs that have had this season's turn.
	acted realm.Set
	// seasonsUnseen counts the seasons since each fief's men were seen.
	seasonsUnseen [realm.MaxFiefs]int
	// noMemory says that the seat came with no scenario or memory, so that spying is of no use.
	noMemory bool
	// field is the battle in which the seat is asked to act.
	field position
	// seat is kept for the guesser, which is only turned to it when a decision needs hidden figures.
	seat    view.Seat
	guesser view.Guesser
	guessed bool
}

// oneUnit is the mix assumed of another player.
var oneUnit = realm.Mix{100}

// readGame builds the estimate from what chapter 11 lets a seat know. Nothing else reads the game.
func (pl *planner) readGame(seat view.Seat) {
	g, lord := seat.Game, pl.prompt.Lord
	pl.Land, pl.Rules = g.Land, g.Rules
	pl.Difficulty, pl.Year, pl.Season, pl.Market, pl.Truce = g.Difficulty, g.Year, g.Season, g.Market, g.Truce
	pl.mine, pl.acted, pl.noMemory = g.Holdings(lord), 0, seat.Scenario == nil
	pl.capital, seat.Finished = g.CapitalOf(lord), false
	pl.seat, pl.guessed, pl.run = seat, false, pl.mine
	if pl.options.Fiefs != 0 {
		pl.run &= pl.options.Fiefs | realm.SetOf(pl.prompt.Fief)
	}
	if !g.TurnoverIsNext() {
		pl.acted = realm.SetOf(g.Order[:g.Turn]...)
	}
	for i := range g.InPlay() {
		pl.readFief(seat, i)
	}
	pl.readLords(seat)
	if pl.prompt.Kind == realm.AskDeploy || pl.prompt.Kind == realm.AskUnit {
		pl.readBattle(&g.Battle)
	} else {
		pl.guessHidden()
	}

	pl.Pacts, pl.Marriages = realm.Ties{}, realm.Ties{}
	for i := range pl.mine.All() {
		for other := range (g.Pacts.Partners(i) & g.Land.AllFiefs()).All() {
			pl.Pacts.Set(i, other, g.Pacts.Between(i, other))
		}
	}
	for other := range g.Marriages.Partners(lord).All() {
		pl.Marriages.Set(lord, other, g.Marriages.Between(lord, other))
	}
}

// guesses returns the guesser, turned to this decision's seat.
func (pl *planner) guesses() *view.Guesser {
	if !pl.guessed {
		pl.guesser.Update(pl.seat)
		pl.guessed = true
	}
	return &pl.guesser
}

// guessHidden fills in the figures of other fiefs and lords.
func (pl *planner) guessHidden() {
	if pl.Rules.Open {
		return
	}
	pl.guesses().Average(&pl.State, pl.budget.guesses)
	for i := range pl.InPlay() {
		pl.seasonsUnseen[i] = pl.guesser.SeasonsUnseen(i)
	}
}

func (pl *planner) readFief(seat view.Seat, i int) {
	actual, f := &seat.Game.Fiefs[i], &pl.Fiefs[i]
	pl.seasonsUnseen[i] = 0
	if pl.mine.Has(i) {
		*f = *actual
		return
	}
	*f = view.TypicalFief
	f.Owner, f.Capital = actual.Owner, actual.Capital
	switch {
	case actual.Policy == realm.Vacant:
		f.Policy = realm.Vacant
	case seat.Game.SeatOf(actual.Owner) != realm.None:
		f.Policy, f.Mix = realm.Direct, oneUnit
	}
	if pl.Rules.Open {
		f.Values = actual.Values
	}
}

func (pl *planner) readLords(seat view.Seat) {
	g := seat.Game
	for number := range g.Land.LordCount {
		pl.Lords[number] = realm.Lord{Grudge: realm.None}
	}
	for i := range g.InPlay() {
		number := g.Fiefs[i].Owner
		if !g.Fiefs[i].Capital && number != pl.prompt.Lord {
			continue
		}
		actual, l := &g.Lords[number], &pl.Lords[number]
		if pl.Rules.Open || number == pl.prompt.Lord {
			l.Age, l.Abilities, l.Sick = actual.Age, actual.Abilities, actual.Sick
		}
	}
}

// readBattle copies the field, on which nothing is hidden but the quality of rebels. It assumes the best that they can have.
func (pl *planner) readBattle(b *battle.Battle) {
	pl.sandbox.copyWorld(&pl.World)
	pl.field = pl.sandbox.positionIn(b, pl.prompt.Side, pl.prompt.Unit)
	if rebels := &pl.field.Armies[realm.Attacker]; b.ByRebels() {
		best := pl.MaxRebelSkill()
		rebels.Quality = realm.Quality{Morale: rules.RebelMorale(pl.Fiefs[b.Target].Koku, 0), Skill: best, Arms: best}
		pl.field.Rebels = rebels.Quality
		battle.Compare(&pl.World, &rebels.Modifiers, &pl.field.Armies[realm.Defender].Modifiers)
	}
}
