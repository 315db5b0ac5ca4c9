package rules

import "github.com/tenka/tenka/internal/realm"

// borders saves a computer's turn from looking for its enemies, and for a unifier. [Game.PlaySeason] notes them, and they
// stay known until something could move one: a war, a player's turn, or the end of the season.
type borders struct {
	known  bool
	vacant realm.Set
	owned  [realm.MaxLords]realm.Set
}

// noteBorders does nothing before a turnover, under a truce or in a unified land, so that known borders rule those out.
func (g *Game) noteBorders() {
	if g.borders.known || g.TurnoverIsNext() || g.Truce != 0 || g.isUnified() {
		return
	}
	b := &g.borders
	*b = borders{known: true}
	for i := range g.InPlay() {
		f, only := &g.Fiefs[i], realm.Set(1)<<(i&63)
		b.owned[f.Owner] |= only
		if f.Policy == realm.Vacant {
			b.vacant |= only
		}
	}
}

func (g *Game) forgetBorders() { g.borders.known = false }

// enemies gives the same fiefs as [realm.World.Enemies], for fief i of the given lord.
func (g *Game) enemies(i, lord int) realm.Set {
	if !g.borders.known {
		return g.Enemies(i)
	}
	return g.Land.Neighbours[i] &^ (g.borders.vacant | g.borders.owned[lord])
}
