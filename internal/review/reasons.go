package review

import "github.com/tenka/tenka/internal/realm"

// Why is the main reason that a decision was worse. Each [Reason] says what its figures mean.
type Why struct {
	Reason Reason `json:"reason"`
	Fief   int    `json:"fief" doc:"The fief that the reason speaks of, or -1"`
	Played int    `json:"played" doc:"The reason's figure after the answer played"`
	Better int    `json:"better" doc:"The same after the better one"`
}

// Reason is a stable code for why a decision was worse.
type Reason string

// The reasons for an order. Their figures come from the playouts, up to the end of the next season.
const (
	// Resigned gave up a game with a winning chance of Better percent.
	Resigned Reason = "resigned"
	// LosingWar attacked Fief, and wins Played percent of the time.
	LosingWar Reason = "losing_war"
	// LordAtRisk has the percentage of playouts in which the lord dies.
	LordAtRisk Reason = "lord_at_risk"
	// Unrest has the percentage with a riot or a revolt in Fief.
	Unrest Reason = "unrest"
	// FiefExposed has the percentage in which Fief is lost.
	FiefExposed Reason = "fief_exposed"
	// MissedConquest and MissedAssassination passed over an attempt on Fief that works Better percent of the time.
	MissedConquest      Reason = "missed_conquest"
	MissedAssassination Reason = "missed_assassination"
	// Desertion has the men who leave unpaid at the harvest.
	Desertion Reason = "desertion"
	// WorseFormation has no figures: the better order was an Assign.
	WorseFormation Reason = "worse_formation"
	// FewerMen, SmallerHarvest and FewerStores have the realm's men, its expected harvest, and its gold and rice less its debt.
	FewerMen       Reason = "fewer_men"
	SmallerHarvest Reason = "smaller_harvest"
	FewerStores    Reason = "fewer_stores"
	// WeakerPosition has no figure that stands out.
	WeakerPosition Reason = "weaker_position"
)

// The reasons for a move in the battle for Fief. Their figures come from the steward fighting on.
const (
	// BattleThrownAway lost a battle that was winnable. It has the percentage that he wins.
	BattleThrownAway Reason = "battle_thrown_away"
	// LordNotSaved has the percentage in which the lord dies.
	LordNotSaved Reason = "lord_not_saved"
	// CostlyBattle has the realm's men after the battle.
	CostlyBattle Reason = "costly_battle"
)

// Reasons lists every reason.
var Reasons = []Reason{
	Resigned, LosingWar, LordAtRisk, Unrest, FiefExposed, MissedConquest, MissedAssassination, Desertion, WorseFormation,
	FewerMen, SmallerHarvest, FewerStores, WeakerPosition, BattleThrownAway, LordNotSaved, CostlyBattle,
}

// comparison holds the playouts after the answer played, and after the better one.
type comparison struct{ played, better []outcome }

// mean returns a reason with the mean of a figure over each answer's playouts.
func (c comparison) mean(reason Reason, fief int, figure func(*outcome) int) Why {
	mean := func(outcomes []outcome) (sum int) {
		for i := range outcomes {
			sum += figure(&outcomes[i])
		}
		return (sum + len(outcomes)/2) / len(outcomes)
	}
	return Why{reason, fief, mean(c.played), mean(c.better)}
}

// percent returns a reason with the percentage of each answer's playouts that pass a test.
func (c comparison) percent(reason Reason, fief int, test func(*outcome) bool) Why {
	return c.mean(reason, fief, func(o *outcome) int { return 100 * realm.Bit(test(o)) })
}

// worstFief returns the reason for the fief in which the answer played makes something likeliest, beside the better one.
func (c comparison) worstFief(reason Reason, fiefs realm.Set, test func(o *outcome, fief int) bool) Why {
	var worst Why
	for i := range fiefs.All() {
		if why := c.percent(reason, i, func(o *outcome) bool { return test(o, i) }); why.rise() > worst.rise() {
			worst = why
		}
	}
	return worst
}

func (w Why) rise() int { return w.Played - w.Better }

// shortfall is how many percent lower the figure is after the answer played.
func (w Why) shortfall() int { return -100 * w.rise() / max(w.Better, 20) }

func winsWar(o *outcome) bool { return o.result == realm.Marched && o.won }
func died(o *outcome) bool    { return o.died }
func menOf(o *outcome) int    { return o.men }

// explainOrder finds the most direct difference between a suspect's playouts.
func explainOrder(s *suspect) Why {
	// notable is a difference in points that is worth naming.
	const notable = 15
	c, mine := s.comparison, s.game.Holdings(s.prompt.Lord)
	war, conquest := c.percent(LosingWar, s.Played.To, winsWar), c.percent(MissedConquest, s.Better.To, winsWar)
	kill := c.percent(MissedAssassination, s.Better.To, func(o *outcome) bool { return o.result == realm.Killed })
	death := c.percent(LordAtRisk, realm.None, died)
	unrest := c.worstFief(Unrest, mine, func(o *outcome, i int) bool { return o.risen.Has(i) })
	loss := c.worstFief(FiefExposed, mine, func(o *outcome, i int) bool { return !o.held.Has(i) })
	men, unpaid := c.mean(FewerMen, realm.None, menOf), c.mean(Desertion, realm.None, func(o *outcome) int { return o.unpaid })
	switch {
	case s.Played.Order == realm.Quit:
		return Why{Resigned, realm.None, 0, int(100*s.Chance + 0.5)}
	case s.Played.Order == realm.War && war.Played <= 50:
		return war
	case unrest.rise() >= notable:
		return unrest
	case death.rise() >= notable:
		return death
	case loss.rise() >= notable:
		return loss
	case s.Better.Order == realm.War && conquest.Better >= 50 && s.Played.Order != realm.War:
		return conquest
	case s.Better.Mission == realm.Assassinate && kill.rise() <= -notable:
		return kill
	case 10*unpaid.rise() > men.Better:
		return unpaid
	case s.Better.Order == realm.Assign:
		return Why{Reason: WorseFormation, Fief: realm.None}
	}
	harvest := c.mean(SmallerHarvest, realm.None, func(o *outcome) int { return o.harvest })
	stores := c.mean(FewerStores, realm.None, func(o *outcome) int { return o.stores })
	// Stores swing widely, since they are there to be spent, so they are measured against two harvests more.
	storesShortfall := -100 * stores.rise() / max(stores.Better+2*harvest.Better, 20)
	switch most := max(men.shortfall(), harvest.shortfall(), storesShortfall); {
	case most < 3:
		return Why{Reason: WeakerPosition, Fief: realm.None}
	case most == men.shortfall():
		return men
	case most == harvest.shortfall():
		return harvest
	}
	return stores
}

// explainMove says what a move in battle lost.
func explainMove(c comparison, fief int) Why {
	wins := c.percent(BattleThrownAway, fief, func(o *outcome) bool { return o.won })
	death, men := c.percent(LordNotSaved, fief, died), c.mean(CostlyBattle, fief, menOf)
	switch {
	case wins.rise() < 0:
		return wins
	case death.rise() > 0:
		return death
	case men.rise() < 0:
		return men
	}
	return Why{Reason: WeakerPosition, Fief: realm.None}
}
