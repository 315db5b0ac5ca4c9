package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

const (
	// quietTax is the highest rate that angers nobody.
	quietTax = 100 - rules.Calm
	// frail is the health at which a lord rests rather than risk his life.
	frail = 15
	// tempting is the garrison under which neighbours pounce so often that men come before thrift.
	tempting = 80
)

// steward chooses the caretaker's order for one fief.
type steward struct {
	*realm.Fief
	game   *rules.Game
	turn   rules.Turn
	answer realm.Answer
}

// choose gives the first order that is both needed and legal.
func (s *steward) choose() realm.Answer {
	if s.nurse() || s.soothe() || s.feed() || s.deter() ||
		s.raiseTax() || s.garrison() || s.enrich() || s.order(realm.Answer{Order: realm.Train}) {
		return s.answer
	}
	return realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}
}

// order takes an order as the answer if the rules allow it, cutting its amount to what they allow.
func (s *steward) order(a realm.Answer) bool {
	a.Prompt = realm.AskOrder
	refusal, _ := s.game.CheckOrder(s.turn, a)
	if refusal.Reason == realm.BadAmount && a.Gold+a.Rice+a.Men+a.Rate > refusal.Range[1] {
		rules.SetAmount(&a, refusal.Field, refusal.Range[1])
		refusal, _ = s.game.CheckOrder(s.turn, a)
	}
	s.answer = a
	return refusal.Reason == realm.Allowed
}

// income guesses the gold and the rice of the next harvest.
func (s *steward) income() (gold, rice int) {
	gold, rice = rules.TaxBase(s.Fief, rules.CurrentMarks(s.Fief))
	return gold * s.Tax / 100, rice * s.Tax / 100
}

// spare returns what is left over once the next pay day, and ten days of siege, are provided for.
func (s *steward) spare() (gold, rice int) {
	goldIn, riceIn := s.income()
	upkeep := s.Men / rules.MenPerUpkeep
	return s.Gold - max(0, upkeep+s.Debt-goldIn), s.Rice - s.Men/3 - max(0, upkeep-riceIn)
}

func (s *steward) give(whom realm.Whom, gold, rice int) bool {
	if rice > gold {
		return s.order(realm.Answer{Order: realm.Give, Whom: whom, Rice: rice, InRice: true})
	}
	return s.order(realm.Answer{Order: realm.Give, Whom: whom, Gold: gold})
}

func (s *steward) nurse() bool {
	return s.game.LordOf(s.Fief).Health <= frail && s.order(realm.Answer{Order: realm.Rest, Seasons: 1})
}

// soothe heads off a riot or a revolt, whichever is nearer.
func (s *steward) soothe() bool {
	whom, mood := realm.ToPeasants, s.Loyalty
	if s.Men > 0 && (s.Morale < s.Loyalty || s.Output == 0) {
		whom, mood = realm.ToMen, s.Morale
	}
	if mood >= rules.Calm {
		return s.Tax > quietTax && s.order(realm.Answer{Order: realm.Tax, Rate: quietTax})
	}
	most := 2 * (rules.Calm + 10 - mood)
	return s.give(whom, min(s.Gold, most), min(s.Rice/2, most))
}

// feed buys rice for a garrison that would starve within a week.
func (s *steward) feed() bool {
	return s.Rice < s.Men/5 && s.order(realm.Answer{Order: realm.Buy, Rice: s.Men/2 - s.Rice})
}

// deter hires until the fief is no easy prey, unless there is too little gold to be worth the turn.
func (s *steward) deter() bool {
	return s.Men < tempting && s.Gold > 15 && s.order(realm.Answer{Order: realm.Hire, Men: tempting + 10 - s.Men})
}

// raiseTax goes as far toward quietTax as leaves the peasants calm.
func (s *steward) raiseTax() bool {
	step := min(quietTax-s.Tax, 100-realm.Div(100*rules.Calm, s.Loyalty))
	return s.Loyalty > rules.Calm && step >= 10 && s.order(realm.Answer{Order: realm.Tax, Rate: s.Tax + step})
}

// garrison hires as many men as the harvest can keep.
func (s *steward) garrison() bool {
	goldIn, riceIn := s.income()
	gold, _ := s.spare()
	n := min(rules.MenPerUpkeep*min(goldIn, riceIn)-s.Men, realm.Afford(gold, s.game.Market.Men, s.Koku), s.Rice*2-s.Men)
	return n > s.Men/8 && s.order(realm.Answer{Order: realm.Hire, Men: n})
}

// enrich gives what is spare to the peasants, whose wealth and loyalty raise both harvests.
func (s *steward) enrich() bool {
	gold, rice := s.spare()
	return max(gold, rice) >= 10 && s.give(realm.ToPeasants, gold, rice)
}
