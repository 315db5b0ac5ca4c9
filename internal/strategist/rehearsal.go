package strategist

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// The steward plans afresh at every move, which is too slow to repeat in a hundred trials. A rehearsal instead fights a whole
// battle by the best of a few plans. If none wins, it tries again with extra men, who stand for what his longer search would find.
// The calibration test compares the two.
const (
	rehearsedPlans = 14
	// An attacker's first plainPlans put the command unit in its usual cell. Two of a defender's three are ambushes.
	plainPlans = 8
	// savedPercent is the share of a conquest's fallen whom his search would have saved.
	savedPercent = 15
)

// maxExtraMen returns the most that the steward's search is worth in the battle at hand, in percent. It is longest for a trapped defender,
// and more units give it more to find. Each battle draws its own share, since the search finds more in some than in others.
func (r *rehearsal) maxExtraMen() int {
	const attacking, defending, trapped, perUnit = 16, 35, 120, 7
	army, _ := r.field.armies()
	most := attacking
	if r.field.side == realm.Defender {
		most = defending
		if army.Led && r.game.Friends(r.field.Target) == 0 {
			most = trapped
		}
	}
	for u := range army.Units {
		most += perUnit * realm.Bit(army.Exists(u))
	}
	return most
}

// rehearsal plays on from a guessed state. Its players give no orders, accept no offers, and fight about as the steward does.
type rehearsal struct {
	// game is the trial, and search is where its battles are tried first.
	game   rules.Game
	search sandbox
	lord   int
	// tactic and cells are the plan for the battle in progress.
	tactic *tactic
	cells  [battle.Units]hex.Cell
	// minPlans is how many plans are compared even if the first wins. It changes the losses, and never the winner.
	minPlans int
	// doomed says that no plan wins the battle in progress.
	doomed bool
	field  position
}

func (r *rehearsal) load(q *view.Guesser, n, fief int) {
	g := &r.game
	q.LoadTrial(g, n, fief)
	g.Player = r
	r.lord, r.minPlans = g.Fiefs[fief].Owner, plainPlans
	g.Truce.Remove(r.lord)
}

// invade plays a War order that no tie prevents, and reports whether it wins.
func (r *rehearsal) invade(fief int, a realm.Answer) bool {
	target := &r.game.Fiefs[a.To]
	men := a.Men + target.Men
	if r.game.FightOnField(r.game.March(fief, a)).Winner != realm.Attacker {
		return false
	}
	target.Men += realm.Pct(max(0, men-target.Men), savedPercent)
	return true
}

// playThroughNextSeason plays on from the end of this turn, and returns the fiefs that the lord has held all the while.
func (r *rehearsal) playThroughNextSeason() realm.Set {
	g := &r.game
	kept, end := g.Holdings(r.lord), view.Today(&g.State)+1
	for g.Turn++; !g.Over && kept != 0 && (view.Today(&g.State) < end || !g.TurnoverIsNext()); {
		wars, turnover := g.Wars, g.TurnoverIsNext()
		g.Step()
		if turnover || g.Wars != wars {
			kept = g.HeldAmong(r.lord, kept)
		}
		if g.SeatOf(r.lord) == realm.None { // a new lord may have taken his number
			return 0
		}
	}
	return kept
}

// Decide implements realm.Player.
func (r *rehearsal) Decide(p realm.Prompt) realm.Answer {
	g := &r.game
	switch {
	case p.Kind == realm.AskOrder:
		return realm.Answer{Prompt: p.Kind, Order: realm.Pass}
	case p.Kind != realm.AskDeploy && p.Kind != realm.AskUnit:
		return realm.Answer{Prompt: p.Kind}
	case p.Lord != r.lord: // another player is expected to move as the computer would
		dice := g.Dice
		return g.Battle.Advise(p, &dice)
	case p.Kind == realm.AskDeploy && p.Unit == realm.CommandUnit:
		r.prepareBattle(p.Side)
	case p.Kind == realm.AskUnit && p.Unit == realm.CommandUnit && r.doomed && g.Battle.Armies[p.Side].Led:
		if refuges := g.HeldAmong(r.lord, g.Land.Neighbours[g.Battle.Target]); refuges != 0 {
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitFlee, To: refuges.First()}
		}
	}
	return commander{&g.Battle, p.Side, r.tactic}.answer(p, r.cells[p.Unit])
}

// Refused implements realm.Player.
func (r *rehearsal) Refused(refusal realm.Refusal) { r.search.Refused(refusal) }

// prepareBattle chooses the plan for the battle that is about to begin.
func (r *rehearsal) prepareBattle(side realm.Side) {
	g := &r.game
	r.search.copyWorld(&g.World)
	r.field = r.search.positionIn(&g.Battle, side, realm.CommandUnit)
	r.doomed = !r.choosePlan(0)
	if !r.doomed {
		return
	}
	army, extra := &r.field.Armies[side], g.Roll(r.maxExtraMen()+1, "strategist")
	for u := range army.Units {
		men := realm.Pct(army.Units[u].Men, extra)
		army.Units[u].Men += men
		army.Men += men
	}
	army.Rice += realm.Pct(army.Rice, extra)
	r.doomed = !r.choosePlan(1)
	if !r.doomed {
		g.Battle.Armies[side] = *army
	}
}

// choosePlan fights the battle by one plan after another, and reports whether the best wins. The round varies the plans.
func (r *rehearsal) choosePlan(round int) bool {
	g, s := &r.game, &r.search
	best, legal := worstResult, g.Battle.LegalCells(r.field.side)
	dice := realm.NewDice(g.Dice.State)
	for i := 0; i < rehearsedPlans && (!best.won || i < r.minPlans); i++ {
		t := nthTactic(r.field.side, i)
		s.cells = unplaced
		switch {
		case r.field.side == realm.Defender && i%3 != 0:
			t, s.cells = nthTactic(realm.Defender, i/2%3), s.ambush(&r.field, &dice)
		case i >= plainPlans && r.field.side == realm.Attacker:
			t = nthTactic(realm.Attacker, (i+round*rehearsedPlans)%plainPlans)
			s.cells[realm.CommandUnit] = randomCell(legal, &dice)
		}
		if tried, _ := s.fightOnce(&r.field, plan{tactic: t}, g.Dice, best.worth()); i == 0 || tried.worth() > best.worth() {
			best, r.tactic, r.cells = tried, t, s.cells
		}
	}
	return best.won
}
