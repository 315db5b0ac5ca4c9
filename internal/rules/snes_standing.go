package rules

import "github.com/tenka/tenka/internal/realm"

// TargetByStanding returns the enemy that fief i would choose under snes.standing, whatever the world's own rules are,
// and both standings with the players' handicap. The fief must have an enemy.
func TargetByStanding(w *realm.World, i int) (target, ours, theirs int) {
	g := Game{World: *w}
	g.Rules.Standing = true
	target, _ = g.chooseByStanding(i, g.Enemies(i))
	ours, theirs = Standings(&g.State, i, target, g.handicapOf(i), g.handicapOf(target))
	return target, ours, theirs
}
