package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

const (
	// maxCalmTax is the highest rate that angers nobody.
	maxCalmTax = 100 - rules.Calm
	// frailHealth is the health at which a lord rests rather than risk his life.
	frailHealth = 15
	// safeGarrison is the number of men below which neighbours attack so often that hiring comes before saving.
	safeGarrison = 80
)

// orderChooser chooses the caretaker's order for one fief.
type orderChooser struct {
	*realm.Fief
	game   *rules.Game
	turn   rules.Turn
	answer realm.Answer
}

// choose gives the first order that is both needed and legal.
func (s *orderChooser) choose() realm.Answer {
	if s.restIfFrail() || s.calmUnrest() || s.buyRice() || s.hireToDeter() ||
		s.raiseTax() || s.spendSurplus() || s.try(realm.Answer{Order: realm.Train}) {
		return s.answer
	}
	return realm.Answer{Prompt: realm.AskOrder, Order: realm.Pass}
}

// try makes an order the answer, with its amount lowered to what the rules allow, and reports whether it is legal.
func (s *orderChooser) try(a realm.Answer) bool {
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
func (s *orderChooser) income() (gold, rice int) {
	gold, rice = rules.TaxBase(s.Fief, rules.CurrentMarks(s.Fief))
	return gold * s.Tax / 100, rice * s.Tax / 100
}

// spare returns what is left over once the next pay day, and ten days of siege, are provided for.
func (s *orderChooser) spare(goldIn, riceIn int) (gold, rice int) {
	upkeep := s.Men / rules.MenPerUpkeep
	return s.Gold - max(0, upkeep+s.Debt-goldIn), s.Rice - s.Men/3 - max(0, upkeep-riceIn)
}

func (s *orderChooser) give(whom realm.Whom, gold, rice int) bool {
	if rice > gold {
		return s.try(realm.Answer{Order: realm.Give, Whom: whom, Rice: rice, InRice: true})
	}
	return s.try(realm.Answer{Order: realm.Give, Whom: whom, Gold: gold})
}

func (s *orderChooser) restIfFrail() bool {
	return s.game.LordOf(s.Fief).Health <= frailHealth && s.try(realm.Answer{Order: realm.Rest, Seasons: 1})
}

// calmUnrest prevents a riot or a revolt, whichever is more likely.
func (s *orderChooser) calmUnrest() bool {
	whom, mood := realm.ToPeasants, s.Loyalty
	if s.Men > 0 && (s.Morale < s.Loyalty || s.Output == 0) {
		whom, mood = realm.ToMen, s.Morale
	}
	if mood >= rules.Calm {
		return s.Tax > maxCalmTax && s.try(realm.Answer{Order: realm.Tax, Rate: maxCalmTax})
	}
	most := 2 * (rules.Calm + 10 - mood)
	return s.give(whom, min(s.Gold, most), min(s.Rice/2, most))
}

// buyRice buys rice for a garrison that would starve within a week.
func (s *orderChooser) buyRice() bool {
	return s.Rice < s.Men/5 && s.try(realm.Answer{Order: realm.Buy, Rice: s.Men/2 - s.Rice})
}

// hireToDeter hires until the fief is not an easy target, unless there is too little gold to be worth the turn.
func (s *orderChooser) hireToDeter() bool {
	return s.Men < safeGarrison && s.Gold > 15 && s.try(realm.Answer{Order: realm.Hire, Men: safeGarrison + 10 - s.Men})
}

// raiseTax goes as far toward maxCalmTax as leaves the peasants calm.
func (s *orderChooser) raiseTax() bool {
	step := min(maxCalmTax-s.Tax, 100-realm.Div(100*rules.Calm, s.Loyalty))
	return s.Loyalty > rules.Calm && step >= 10 && s.try(realm.Answer{Order: realm.Tax, Rate: s.Tax + step})
}

// spendSurplus hires as many men as the harvest can keep. Failing that, it gives what is spare
// to the peasants, whose wealth and loyalty raise both harvests.
func (s *orderChooser) spendSurplus() bool {
	goldIn, riceIn := s.income()
	gold, rice := s.spare(goldIn, riceIn)
	men := min(rules.MenPerUpkeep*min(goldIn, riceIn)-s.Men, realm.Afford(gold, s.game.Market.Men, s.Koku), s.Rice*2-s.Men)
	return men > s.Men/8 && s.try(realm.Answer{Order: realm.Hire, Men: men}) ||
		max(gold, rice) >= 10 && s.give(realm.ToPeasants, gold, rice)
}
