package battle

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// Melee is one attack, worked out and not yet applied.
type Melee struct {
	Odds int
	// Losses are the striker's, then the target's.
	Losses [2]int
	// InTown says that a survivor stands on the town, which then suffers Ruin.
	InTown bool
}

// Strike is battle.melee, for unit u attacking enemy unit e. It counts the attack in hits.
func Strike(ours, theirs *Modifiers, u, e Fighter, hits *[Units]int) (m Melee) {
	hits[e.Unit]++
	m.Odds = Odds(ours, theirs, u, e, hits)
	m.Losses = [2]int{loss(u.Men, 100-m.Odds), loss(e.Men, m.Odds)}
	// No other ground has the town's cover.
	m.InTown = u.Cover == hex.TownCover && u.Men > m.Losses[0] || e.Cover == hex.TownCover && e.Men > m.Losses[1]
	return m
}

func loss(men, q int) int {
	return min(men, realm.SmallPct(men, q)+realm.Bit(q >= 50))
}

// TownAfter is battle.town: what the melee leaves of the target's town.
func (m Melee) TownAfter(town int) int {
	d := (m.Losses[0] + m.Losses[1]) / 2
	switch {
	case !m.InTown:
		return town
	case town <= d:
		return 0
	}
	return max(0, town-10*realm.Pct(town, realm.Share(d, town-d)))
}

func (b *Battle) fighter(a *Army, u int) Fighter {
	return Fighter{Unit: u, Men: a.Units[u].Men, Cover: b.Field.Cover(a.Units[u].Cell)}
}

// odds returns unit u's odds against enemy unit e, with the hits as they stand.
func (b *Battle) odds(a, enemy *Army, u, e int) int {
	return Odds(&a.Modifiers, &enemy.Modifiers, b.fighter(a, u), b.fighter(enemy, e), &b.Hits)
}

func (b *Battle) attack(a *Army, u, e int) {
	enemy := b.enemyOf(a)
	m := Strike(&a.Modifiers, &enemy.Modifiers, b.fighter(a, u), b.fighter(enemy, e), &b.Hits)
	a.loseMen(u, m.Losses[0])
	enemy.loseMen(e, m.Losses[1])
	target := &b.world.Fiefs[b.Target]
	target.Town = m.TownAfter(target.Town)
	if b.reporting() {
		report(b, realm.Clashed{
			Side: a.Side, Unit: u, Target: e, Odds: m.Odds, Losses: m.Losses,
			Men: [2]int{a.Units[u].Men, enemy.Units[e].Men}, InTown: m.InTown,
		})
	}
	b.checkCommanders()
}

// PreviewAttack returns what an attack by unit u on enemy unit e would do, and both strengths. It changes nothing.
func (b *Battle) PreviewAttack(side realm.Side, u, e int) (Melee, [2]Terms) {
	a, enemy, hits := &b.Armies[side], &b.Armies[side.Other()], b.Hits
	striker, struck := b.fighter(a, u), b.fighter(enemy, e)
	m := Strike(&a.Modifiers, &enemy.Modifiers, striker, struck, &hits)
	return m, [2]Terms{a.Strength(striker, e, &hits), enemy.Strength(struck, u, &hits)}
}
