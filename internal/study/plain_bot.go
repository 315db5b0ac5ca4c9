package study

import "github.com/tenka/tenka/internal/realm"

// plainBot gives orders by rule of thumb. It attacks its weakest neighbour when it expects to win, and sends
// men and gold from the interior to the border. The caretaker gives its other answers.
type plainBot struct {
	// deters makes it hire whenever a fief is exposed.
	deters bool
	// holds makes it attack only if neither the conquest nor the fief left behind would be exposed.
	holds bool
}

// homeGuard is the number of men that it leaves in a fief of the interior.
const homeGuard = 10

func (b plainBot) decide(g *game, p realm.Prompt) realm.Answer {
	if p.Kind == realm.AskOrder {
		for _, choose := range [...]func(*game, int) (realm.Answer, bool){b.attack, b.deter, supplyBorder} {
			order, wanted := choose(g, p.Fief)
			order.Prompt = p.Kind
			if wanted && g.allows(p, order) {
				return order
			}
		}
	}
	return g.askCaretaker(p)
}

// attack sends the largest of three armies that will do.
func (b plainBot) attack(g *game, i int) (realm.Answer, bool) {
	f, target := &g.Fiefs[i], g.weakestOf(g.Enemies(i))
	if target == realm.None || f.Rice < 2 {
		return realm.Answer{}, false
	}
	for _, share := range [...]int{90, 70, 50} {
		men := min(f.Men*share/100, g.MaxArmy(f))
		if men*g.Handicap() <= g.Fiefs[target].Men*100 {
			break
		}
		war := realm.Answer{Order: realm.War, To: target, Men: men, Rice: min(men, max(1, f.Rice*men/f.Men))}
		after, wins := g.practise(i, war)
		if !wins {
			break
		}
		if !b.holds || !after.isExposed(i) && !after.isExposed(target) {
			return war, true
		}
	}
	return realm.Answer{}, false
}

// deter hires a fifth more than is needed, because the neighbours hire too.
func (b plainBot) deter(g *game, i int) (realm.Answer, bool) {
	if !b.deters {
		return realm.Answer{}, false
	}
	f := &g.Fiefs[i]
	men := min(g.menToDeter(i)*6/5-f.Men, realm.Afford(f.Gold, g.Market.Men, f.Koku-f.Men))
	return realm.Answer{Order: realm.Hire, Men: men}, men > f.Men/20
}

// supplyBorder empties a fief of the interior toward the nearest border: first its men, then its stores.
func supplyBorder(g *game, i int) (realm.Answer, bool) {
	f := &g.Fiefs[i]
	next, border := g.wayToBorder(i)
	switch {
	case next == realm.None:
		return realm.Answer{}, false
	case f.Men > 3*homeGuard:
		return realm.Answer{Order: realm.Move, To: next, Men: min(f.Men-homeGuard, g.Fiefs[next].Koku-g.Fiefs[next].Men)}, true
	}
	to := &g.Fiefs[border]
	send := realm.Answer{Order: realm.Send, To: border, Gold: min(f.Gold/2, to.Koku-to.Gold), Rice: min(f.Rice/2, to.Koku-to.Rice)}
	return send, send.Gold >= 50
}

// wayToBorder returns the lord's nearest fief that has an enemy, and the first step toward it.
// Both are None if fief i has an enemy itself, or there is no way.
func (g *game) wayToBorder(i int) (next, border int) {
	if g.Enemies(i) != 0 {
		return realm.None, realm.None
	}
	type path struct{ first, last int }
	seen, queue := realm.SetOf(i), []path{{realm.None, i}}
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if g.Enemies(p.last) != 0 {
			return p.first, p.last
		}
		for n := range (g.Friends(p.last) &^ seen).All() {
			seen.Add(n)
			if p.last == i {
				p.first = n
			}
			queue = append(queue, path{p.first, n})
		}
	}
	return realm.None, realm.None
}

// weakestOf returns the fief with the fewest men, the first on a tie, or None.
func (g *game) weakestOf(fiefs realm.Set) int {
	found := realm.None
	for i := range fiefs.All() {
		if found == realm.None || g.Fiefs[i].Men < g.Fiefs[found].Men {
			found = i
		}
	}
	return found
}

// isExposed reports whether a player's fief is the weakest target of a neighbour who has more men.
func (g *game) isExposed(i int) bool { return g.Fiefs[i].Men < g.menToDeter(i) }

// menToDeter returns the fewest men with which a player's fief is not exposed. Lords under snes count them at his handicap.
func (g *game) menToDeter(i int) int {
	most, ours := 0, g.Holdings(g.Fiefs[i].Owner)
	for n := range g.Enemies(i).All() {
		men := g.Fiefs[n].Men
		if other := g.weakestOf(g.Enemies(n) &^ ours); other != realm.None {
			men = min(men, g.Fiefs[other].Men+1)
		}
		most = max(most, men)
	}
	if g.Rules.Standing {
		return (100*most + g.Handicap() - 1) / g.Handicap()
	}
	return most
}

// practise fights a war on copies of the game, with plain tactics and other dice.
// It reports whether every try was won, and returns the game after the last.
func (g *game) practise(source int, war realm.Answer) (after *game, wins bool) {
	const tries = 2
	after = g.newGame()
	after.Rules = g.Rules
	for try := range tries {
		after.Load(&g.State, g.sideDice(forPractice, tries*(4*g.Year+g.Season)+try))
		army, f := realm.Stores{Men: war.Men, Gold: war.Men, Rice: war.Rice}, &after.Fiefs[source]
		f.Men, f.Gold, f.Rice = f.Men-army.Men, f.Gold-army.Gold, f.Rice-army.Rice
		attack := realm.Attack{Kind: realm.Invasion, Source: source, Target: war.To, Army: army, Led: war.Lead}
		if after.FightOnField(attack).Winner != realm.Attacker {
			return after, false
		}
	}
	return after, true
}
