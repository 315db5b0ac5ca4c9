package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

const (
	// maxFrontRisk is the chance of falling at which a frontier fief is reinforced before the rally point is.
	maxFrontRisk = 0.1
	// maxUnrest is the unrest at which a fief sees to its own people first.
	maxUnrest = 0.1
	// minMarch and minLoad are the fewest men, and the least gold and rice, that are worth a fief's turn.
	minMarch, minLoad = 5, 10
	// noRoute is the distance of a fief from which no men can reach the rally point.
	noRoute = 1 << 20
)

// RallyOrder returns the Move or Send by which a fief would best serve Options.Rally, if there is one.
func RallyOrder(seat view.Seat, p realm.Prompt, o Options) (realm.Answer, bool) {
	pl := newPlanner(seat, p, o)
	defer plannerPool.Put(pl)
	pl.measureFronts()
	pl.measureRoutes()
	advice, found := pl.rallyOrder()
	advice.Answer.Prompt = p.Kind
	return advice.Answer, found
}

func (pl *planner) rallies() bool { return pl.options.Rally&pl.mine != 0 }

// considerDuties puts a steward's duties to the rally and to the player's front first, unless the fief has a war
// to fight or a rising to head off.
func (pl *planner) considerDuties() bool {
	best := pl.best()
	calms := best.Answer.Order == realm.Give || best.Answer.Order == realm.Tax
	if best.Answer.Order == realm.War || calms && unrest(pl.here()) > maxUnrest {
		return false
	}
	advice, found := pl.rallyOrder()
	if !found && pl.options.Rear {
		advice = pl.sendToFront()
		found = advice.Answer.Order != "" && pl.allows(advice.Answer)
	}
	if found {
		pl.addCandidate(best.worth+1, advice)
	}
	return found
}

// rallyOrder looks after the front and the men's pay first. Then it marches, or else sends what the marches need.
func (pl *planner) rallyOrder() (Advice, bool) {
	if !pl.rallies() || pl.options.Rally.Has(pl.prompt.Fief) {
		return Advice{}, false
	}
	for _, step := range [...]func() Advice{pl.reinforce, pl.sendPay, pl.march, pl.sendAhead} {
		if advice := step(); advice.Answer.Order != "" && pl.allows(advice.Answer) {
			return advice, true
		}
	}
	return Advice{}, false
}

// measureRoutes sets each fief's distance from the rally point, through our own fiefs.
func (pl *planner) measureRoutes() {
	for i := range pl.stepsFromRally {
		pl.stepsFromRally[i] = noRoute
	}
	for edge := pl.options.Rally & pl.mine; edge != 0; {
		to := edge.First()
		edge.Remove(to)
		if pl.options.Rally.Has(to) {
			pl.stepsFromRally[to] = 0
		}
		for i := range (pl.Land.Neighbours[to] & pl.mine).All() {
			if steps := pl.stepsThrough(to); steps < pl.stepsFromRally[i] {
				pl.stepsFromRally[i] = steps
				edge.Add(i)
			}
		}
	}
}

// stepsThrough is the distance to the rally point by way of a neighbour. Men wait in a fief that the player runs
// until he sends them on, so any way round it is better. A granted fief would keep them.
func (pl *planner) stepsThrough(i int) int {
	switch {
	case pl.options.Rally.Has(i):
		return 1
	case pl.Fiefs[i].Policy != realm.Direct:
		return noRoute
	case !pl.run.Has(i):
		return pl.stepsFromRally[i] + realm.MaxFiefs
	}
	return pl.stepsFromRally[i] + 1
}

// leadsTo reports whether a neighbour is on a shortest way from fief i to the rally point.
func (pl *planner) leadsTo(i, next int) bool {
	return pl.stepsFromRally[i] < noRoute && pl.stepsThrough(next) == pl.stepsFromRally[i]
}

// march moves the spare men one fief nearer the rally point.
func (pl *planner) march() Advice {
	i, move := pl.prompt.Fief, realm.Answer{Order: realm.Move}
	spare := pl.spareMen(i)
	for to := range pl.Friends(i).All() {
		if men := min(spare, pl.roomForMen(to)); pl.leadsTo(i, to) && men > move.Men {
			move.To, move.Men = to, men
		}
	}
	if move.Men < max(minMarch, spare/10) {
		return Advice{}
	}
	return Advice{Answer: move, Reason: Muster, Fief: move.To, Amount: pl.Fiefs[move.To].Men + move.Men}
}

// reinforce moves men to the neighbour that is in most danger. It may use those who stay behind for that purpose.
func (pl *planner) reinforce() (advice Advice) {
	i, worst := pl.prompt.Fief, maxFrontRisk
	spare := pl.here().Men - max(1, pl.garrison(i))
	for to := range pl.Friends(i).All() {
		men := min(spare, pl.roomForMen(to))
		if !pl.options.Rally.Has(to) {
			men = min(men, pl.garrison(to)-pl.Fiefs[to].Men)
		}
		if risk := pl.risk(to); risk > worst && men >= minMarch {
			move := realm.Answer{Order: realm.Move, To: to, Men: men}
			advice, worst = Advice{Answer: move, Reason: Defend, Fief: to, Amount: pl.Fiefs[to].Men + men}, risk
		}
	}
	return advice
}

// garrison returns the men with whom a fief holds against all that any one neighbour has, even if that is a quarter more
// than we think. It is 0 in the interior.
func (pl *planner) garrison(i int) int {
	f := pl.Fiefs[i]
	f.Men, f.Rice = 0, f.Koku
	for e := range (pl.Land.Neighbours[i] &^ pl.mine).All() {
		army := pl.Fiefs[e].Men*5/4 + 1
		f.Men = max(f.Men, army) // the computer pounces on a fief with fewer men than its own
		for f.Men < f.Koku && pl.fallChance(&f, e, i, float64(army)) > maxFrontRisk/2 {
			f.Men += f.Men/8 + 1
		}
	}
	return f.Men
}

// spareMen returns the men who can leave a fief. Just behind the front some stay, in case the fief before them falls.
func (pl *planner) spareMen(i int) int {
	staying := max(1, pl.garrison(i))
	for front := range (pl.Friends(i) &^ pl.options.Rally).All() {
		staying = max(staying, pl.garrison(front)/3)
	}
	return max(0, pl.Fiefs[i].Men-staying)
}
