package study

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// foreseeingBot SEES THE TURN ORDER, which no seat may know. It is kept out of package bot so that
// it can never be an opponent. It is the rush bot, with two uses for what it sees:
//
//   - a fief that moves again before any stronger enemy does spends its turn on an assassin;
//   - it prefers a victim whose fief, once bought, will move before its stronger enemies, and so can send the next assassin.
type foreseeingBot struct {
	// now and next are what it is shown as this season's turn order and the next one's.
	now, next []int
}

func (b *foreseeingBot) decide(g *game, p realm.Prompt) realm.Answer {
	answer := strategist.Rush(g.seat(), p, g.seed)
	if p.Kind != realm.AskOrder {
		return answer
	}
	killsAnyway := answer.Order == realm.SendNinja && answer.Mission == realm.Assassinate
	if killsAnyway && b.movesBeforeThreats(g, answer.To, p.Lord) || !killsAnyway && !b.hasFreeTurn(g, p.Fief) {
		return answer
	}
	for victim := range strategist.RushVictims(g.seat(), p).All() {
		kill := realm.Answer{Prompt: p.Kind, Order: realm.SendNinja, Mission: realm.Assassinate, To: victim, Ninja: 1}
		if b.movesBeforeThreats(g, victim, p.Lord) && g.allows(p, kill) {
			return kill
		}
	}
	return answer
}

// hasFreeTurn reports whether a fief will move again before any of its threats does.
func (b *foreseeingBot) hasFreeTurn(g *game, fief int) bool {
	lord := g.Fiefs[fief].Owner
	stillToMove := realm.SetOf(b.now[slices.Index(b.now, fief):]...)
	return g.threatsTo(fief, lord)&stillToMove == 0 && b.movesBeforeThreats(g, fief, lord)
}

// movesBeforeThreats reports whether a fief, as the lord's, will move next season before any of its threats.
func (b *foreseeingBot) movesBeforeThreats(g *game, fief, lord int) bool {
	earlier := realm.SetOf(b.next[:slices.Index(b.next, fief)]...)
	return g.threatsTo(fief, lord)&earlier == 0
}

// threatsTo returns the neighbours of a fief that have more men, and are neither its holder's nor the lord's.
func (g *game) threatsTo(fief, lord int) (threats realm.Set) {
	for n := range (g.Enemies(fief) &^ g.Holdings(lord)).All() {
		if g.Fiefs[n].Men > g.Fiefs[fief].Men {
			threats.Add(n)
		}
	}
	return threats
}
