package rules

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
)

// considerAttack plays "Considering an attack" (chapter 5), and reports whether one was launched.
func (g *Game) considerAttack(i int, f *realm.Fief) bool {
	var plan Plan
	decided := g.planAttack(i, f, &plan)
	if decided {
		g.launch(i, plan)
	}
	return decided
}

// Plan is a computer lord's decision to attack.
type Plan struct {
	Target int
	Army   realm.Stores
	Led    bool
	Motive realm.Motive
}

// PlanAttack is steps 1 to 12 of considering an attack. It draws rolls, and changes nothing else.
func (g *Game) PlanAttack(i int) (plan Plan, decided bool) {
	decided = g.planAttack(i, &g.Fiefs[i], &plan)
	return plan, decided
}

// planAttack writes through a pointer because most plans are abandoned, and returning them costs time.
func (g *Game) planAttack(i int, here *realm.Fief, plan *Plan) bool {
	lord := g.LordOf(here)
	// attack.able
	if lord.Sick || here.Men == 0 || here.Rice == 0 {
		return false
	}
	enemies := g.enemies(i, here.Owner)
	if enemies == 0 {
		return false
	}

	if g.Rules.Standing {
		plan.Target, plan.Motive = g.chooseByStanding(i, enemies)
	} else {
		plan.Target, plan.Motive = g.chooseByMen(i, enemies)
	}
	target := &g.Fiefs[plan.Target]

	if plan.Target == g.Land.Kyoto && lord.Drive < g.Roll(80, "attack.kyoto")+90 {
		return false
	}
	// attack.coin
	backsOff := target.Policy == realm.Computer && g.Roll(2, "attack.coin") == 0
	if plan.Motive == noMotive || backsOff {
		return false
	}

	// Quirk: this asks whether the lord who has the fief's number is resting, not the fief's own lord.
	// A direct fief comes here only under pc98.regent, whose lord never leads.
	plan.Led = here.Capital && here.Policy != realm.Direct && !g.Lords[i].Resting() && g.Roll(2, "attack.lead") == 1

	// attack.means
	most := min(2*here.Rice, here.Men, here.Gold)
	if most < 5 || most < min(target.Rice, target.Men) || g.tiesHold(i, plan.Target, "attack.ties") {
		return false
	}
	plan.Army = g.muster(here, most, plan.Led)
	return true
}

const noMotive realm.Motive = ""

func menIfFed(f *realm.Fief) int { return f.Men * bit(f.Rice != 0) }

func (g *Game) odds(a, b int) int { return share(menIfFed(&g.Fiefs[a]), menIfFed(&g.Fiefs[b])) }

// weakest is attack.target. A near tie goes to the earlier fief.
func (g *Game) weakest(fiefs realm.Set) int {
	target := fiefs.First()
	least := menIfFed(&g.Fiefs[target])
	for x := range (fiefs & (fiefs - 1)).All() {
		men := menIfFed(&g.Fiefs[x])
		weaker := -bit(realm.ShareAbove(least, men, 50)) // all ones or none, to choose without a branch
		target += (x - target) & weaker
		least += (men - least) & weaker
	}
	return target
}

// chooseByMen is steps 2 to 6: the target, and the lord's motive if he wants to attack.
func (g *Game) chooseByMen(i int, enemies realm.Set) (target int, motive realm.Motive) {
	target = g.weakest(enemies)
	prey, hated := enemies.First(), realm.None
	if g.Fiefs[prey].IsPlayers() {
		prey = g.prey(i, enemies)
	}
	if g.Lords[i].Grudge != realm.None {
		hated = g.grudgeTarget(i, enemies)
	}
	if hated != realm.None {
		target = hated
	}

	// attack.nerve
	switch margin := g.odds(i, target) - 10 - g.Roll(3*g.Difficulty, "attack.nerve"); {
	case margin > 60:
		motive = realm.Overwhelming
	case margin < 0: // Quirk: a hopelessly weak fief attacks too.
		motive = realm.Reckless
	case g.Roll(100, "attack.nerve") == 0:
		motive = realm.Whim
	}

	// attack.pounce
	if g.Fiefs[prey].IsPlayers() && g.odds(i, prey) > 47 {
		motive = realm.Pounce
		if !g.Rules.Grudge || hated == realm.None {
			target = prey
		}
	}
	if motive != noMotive && target == hated {
		motive = realm.Vengeance
	}
	return target, motive
}

// prey is attack.prey.
//
// Quirk: the tests look at the prey so far and not at x, so a player is singled out
// only when the first enemy is a player's.
func (g *Game) prey(i int, enemies realm.Set) int {
	const rule = "attack.prey"
	here, prey := &g.Fiefs[i], enemies.First()
	for x := range enemies.All() {
		if !g.Fiefs[prey].IsPlayers() {
			break
		}
		tied := g.Roll(100, rule) < g.Pacts.Between(i, prey) ||
			g.Roll(100, rule) < g.Marriages.Between(here.Owner, g.Fiefs[prey].Owner)
		if (!tied || g.LordOf(here).Drive >= 50) && g.odds(prey, x) > 50 {
			prey = x
		}
	}
	return prey
}

// grudgeTarget returns the enemy that fief i's grudge makes the target, or None.
func (g *Game) grudgeTarget(i int, enemies realm.Set) int {
	grudge := g.Lords[i].Grudge
	switch first := enemies.First(); {
	case grudge == realm.None:
	case g.Rules.Grudge: // pc98.grudge
		if held := g.HeldAmong(grudge, enemies); held != 0 {
			return g.weakest(held)
		}
	// attack.grudge. Quirk: only the first enemy counts, and only if it is at least as strong.
	case g.Rules.Standing:
	case g.Fiefs[first].Owner == grudge && g.odds(first, i) >= 50:
		return first
	}
	return realm.None
}

// chooseByStanding is snes.standing.
func (g *Game) chooseByStanding(i int, enemies realm.Set) (target int, motive realm.Motive) {
	target = enemies.First()
	for x := range enemies.All() {
		if g.Fiefs[x].Men*g.handicapOf(x) < g.Fiefs[target].Men*g.handicapOf(target) {
			target = x
		}
	}
	if hated := g.grudgeTarget(i, enemies); hated != realm.None {
		target = hated
	}
	if ours, theirs := Standings(&g.State, i, target, g.handicapOf(i), g.handicapOf(target)); ours > theirs {
		motive = realm.Favoured
	}
	return target, motive
}

func (g *Game) handicapOf(i int) int {
	if g.Fiefs[i].IsPlayers() {
		return g.Handicap()
	}
	return 100
}

// Standings returns the standing of a would-be attacker and of its target, at the given handicaps (chapter 11).
func Standings(s *realm.State, attacker, target, ourHandicap, theirHandicap int) (ours, theirs int) {
	a, t := &s.Fiefs[attacker], &s.Fiefs[target]
	ourFigures, theirFigures := battle.FiguresOf(s, a), battle.FiguresOf(s, t)
	edge := battle.Edge(&ourFigures, &theirFigures)
	return a.Men * (1000 + 4*edge) * ourHandicap, t.Men * (1000 + 4*(100-edge)) * theirHandicap
}

// muster is attack.muster.
func (g *Game) muster(here *realm.Fief, most int, led bool) realm.Stores {
	return g.Provision(here, pct(most, g.MusterPercent(led)))
}

// Provision returns the army of n men, with the gold and rice that attack.muster gives it.
func (g *Game) Provision(here *realm.Fief, n int) realm.Stores {
	army := realm.Stores{Men: n, Gold: n, Rice: n}
	if share(here.Rice, n) <= 55 {
		army.Rice = min(here.Rice-1, pct(n, g.Roll(10, "attack.muster")+50))
	}
	return army
}

// MusterPercent rolls the share of its men that attack.muster sends.
func (g *Game) MusterPercent(led bool) int {
	if led {
		return g.Roll(30, "attack.muster") + 60
	}
	return g.Roll(20, "attack.muster") + 50
}

// ComputersFightOnField reports whether a war between two computer lords is a hex battle.
func (g *Game) ComputersFightOnField() bool { return g.Watch || g.Rules.OneResolver }

// launch is attack.launch.
func (g *Game) launch(i int, plan Plan) {
	g.forgetBorders()
	attack, target := g.march(i, plan.Target, plan.Army, plan.Led), &g.Fiefs[plan.Target]
	g.announceWar(attack)
	realm.TellOwner(&g.World, target, realm.Targeted{Fief: plan.Target, Attacker: g.PersonIn(i), Why: plan.Motive})
	if g.ComputersFightOnField() || target.Policy == realm.Direct {
		g.queueBattle(attack)
	} else {
		g.FightOffscreen(attack)
	}
	// Quirk: after an off-screen conquest both fiefs have one owner, so the marriage stays.
	g.breakTies(i, plan.Target)
}
