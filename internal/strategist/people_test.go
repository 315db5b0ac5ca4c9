package strategist_test

import (
	"testing"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// newThreatenedGame seats the strategist in Settsu, beside a person in Yamato who has three times its men.
func newThreatenedGame(t *testing.T) *testGame {
	tg := newOpenGame(t, settsu, yamato)
	makeQuiet(tg).Gold = 300
	tg.Fiefs[yamato].Men, tg.Market.Men = 300, 400
	return tg
}

func TestItAsksAStrongPersonForPeace(t *testing.T) {
	tg, proposals := newThreatenedGame(t), 0
	for season := range 12 {
		tg.Year, tg.Season = 1561+season/4, season%4
		if advice := tg.order(settsu); advice.Reason == strategist.SeekPeace && advice.Answer.To == yamato {
			proposals++
		}
	}
	if proposals < 1 || proposals > 3 {
		t.Errorf("it asked %d times in 12 seasons, want now and then", proposals)
	}
}

// The person offers a pact at every price, takes the gold, and offers again.
func TestRepeatedOffersDoNotEmptyIt(t *testing.T) {
	tg := newThreatenedGame(t)
	f := &tg.Fiefs[settsu]
	pays := func(tie realm.Order, price int) bool {
		return tg.advise(realm.Prompt{Kind: realm.AskPay, Fief: settsu, Other: yamato, Gold: price, Tie: tie})[0].Answer.Accept
	}
	for price := f.Gold; price > 0; price-- {
		for _, tie := range []realm.Order{realm.Pact, realm.Marry} {
			if pays(tie, price) {
				f.Gold -= price
				tg.Pacts.Set(settsu, yamato, realm.PactStrength)
			}
		}
	}
	if f.Gold == 300 || f.Gold < 150 {
		t.Errorf("it has %d of 300 gold left, want it to pay once, and half at most", f.Gold)
	}

	// He breaks the pact by a war (shared.break-ties), loses it, and offers again.
	tg.Pacts.Set(settsu, yamato, 0)
	if !pays(realm.Pact, 5) {
		t.Fatal("it refuses a trifle before the war")
	}
	seat := tg.memory.Seat(0)
	seat.Memory.Wars = []view.PastWar{{Date: view.Today(&tg.State), Source: yamato, Target: settsu, Winner: realm.Defender, Men: 90}}
	if strategist.Decide(seat, realm.Prompt{Kind: realm.AskPay, Lord: settsu, Fief: settsu, Other: yamato, Gold: 5, Tie: realm.Pact}, tg.options).Accept {
		t.Error("it pays the man who has just invaded it")
	}
}

// The computer's lord flees once twice his unit's men stand beside him (tactics.flee). A person need not, so the same army is not enough.
func TestItExpectsGoodPlayOfAPerson(t *testing.T) {
	expectedWins := func(person bool) (wins int) {
		for target := range small.Land.FiefCount {
			source := small.Land.Neighbours[target].First()
			tg := newOpenGame(t, source)
			if person {
				tg = newOpenGame(t, source, target)
			}
			refuge := &tg.Fiefs[small.Land.Neighbours[target].Last()]
			if refuge.Owner != source {
				refuge.Owner, refuge.Policy, refuge.Capital = target, tg.Fiefs[target].Policy, false
			}
			tg.Fiefs[source].Mix, tg.Fiefs[target].Mix = realm.Mix{15, 85}, view.TypicalFief.Mix
			tg.Fiefs[target].Men, tg.Fiefs[target].Rice = 100, 200
			wins += realm.Bit(firstForecast(tg, realm.Attack{Kind: realm.Invasion, Source: source, Target: target, Army: realm.Stores{Men: 90, Gold: 90, Rice: 90}}) > 0)
		}
		return wins
	}
	if person, computer := expectedWins(true), expectedWins(false); person+4 > computer {
		t.Errorf("it expects to beat a person on %d fields and the computer on %d; want at least 4 fewer", person, computer)
	}
}

// firstForecast fights a battle by plain tactics, and returns the chance that the strategist gave the attacker at his deployment.
func firstForecast(tg *testGame, attack realm.Attack) (chance int) {
	dice := realm.NewDice(1)
	tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer {
		if p.Kind == realm.AskDeploy && p.Side == realm.Attacker && p.Unit == realm.CommandUnit {
			chance = strategist.Advise(seat, p, tg.options)[0].Chance
		}
		tg.freeOrders = 0
		return tg.Battle.Advise(p, &dice)
	}
	tg.FightOnField(attack)
	return chance
}
