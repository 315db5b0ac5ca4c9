package strategist_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// sampleGame plays a game of a kind that is drawn from the seed, and scores the chances shown at a few of its orders.
func (c calibration) sampleGame(t *testing.T, seed uint64) {
	t.Helper()
	dice := realm.NewDice(^seed)
	roll := func(n int) int { return dice.Roll(n, "test") }
	s := []*scenario.Scenario{small, small, large}[roll(3)]
	ruleSet := must(realm.ParseRules([]string{"nes", "nes", "snes", "pc98"}[roll(4)], nil))
	player := must(bot.New([]string{bot.Caretaker, bot.Caretaker, bot.Random, bot.QuickStrategist, bot.Rush}[roll(5)], seed))
	tg := newTestGame(t, s, ruleSet, []int{1, 1, 2, 2, 3, 4}[roll(6)], seed, roll(s.Land.FiefCount))
	tg.Watch, tg.Lords[tg.Seats[0]].Abilities = roll(5) == 0, rules.RollAbilitiesTotalling(&dice, 420+roll(110))

	// One order is sampled in each of these seasons.
	dates := []int{roll(4), 4 + roll(4), 8 + roll(4), 12 + roll(12), 24 + roll(40)}
	tg.decide = func(seat view.Seat, p realm.Prompt) realm.Answer {
		season := int(view.Today(&tg.State)) - 4*s.Land.FirstYear
		if p.Kind == realm.AskOrder && len(dates) > 0 && season >= dates[0] && tg.Enemies(p.Fief) != 0 {
			dates = dates[1:]
			at := position{calibration: c, seat: seat, turn: rules.TurnOf(p), dice: &dice, early: season < 12}
			at.seat.Game = &rules.Game{World: realm.World{State: tg.State, Land: tg.Land, Rules: tg.Rules}}
			at.sample()
		}
		return bot.Ask(player, seat, p)
	}
	for season := 0; season < 64 && len(dates) > 0 && !tg.Over; season++ {
		tg.memory.PlaySeason()
	}
}

// position is a copy of a game at an order.
type position struct {
	calibration
	seat  view.Seat
	turn  rules.Turn
	dice  *realm.Dice
	early bool
}

func (at *position) roll(n int) int { return at.dice.Roll(n, "test") }

func (at *position) pick(fiefs realm.Set) int { return fiefs.List()[at.roll(fiefs.Len())] }

func (at *position) allows(a realm.Answer) bool {
	refusal, _ := at.seat.Game.CheckOrder(at.turn, a)
	return refusal.Reason == realm.Allowed
}

func (at *position) isEarlyAndUnseen(i int) bool {
	_, seen := at.seat.Memory.Fiefs[i]
	return at.early && !seen
}

func (at *position) sample() {
	q := at.seat.Guesser()
	defer q.Release()
	at.sampleWars(q)
	at.sampleAssassinations(q)

	// Bots are too careful to fill the high bands, so half the time the fief is made as a reckless player would leave it.
	if f := &at.seat.Game.Fiefs[at.turn.Fief]; at.roll(2) == 0 {
		f.Men, f.Tax, f.Morale = f.Men*(5+at.roll(60))/100, 50+at.roll(51), at.roll(50)
		q.Update(at.seat)
	}
	at.sampleOutlook(q)
}

// future returns the true state with fresh dice. Its seat gives no orders.
func (at *position) future(fight func(*rules.Game, realm.Prompt) realm.Answer) *rules.Game {
	now := at.seat.Game
	g := &rules.Game{World: realm.World{Land: now.Land, Rules: now.Rules}}
	g.Load(&now.State, realm.NewDice(uint64(at.roll(1<<60))))
	g.Player = playerFunc(func(p realm.Prompt) realm.Answer {
		if p.Kind == realm.AskDeploy || p.Kind == realm.AskUnit {
			return fight(g, p)
		}
		return realm.Answer{Prompt: p.Kind, Order: realm.Pass}
	})
	return g
}

func (at *position) byPlainTactics() func(*rules.Game, realm.Prompt) realm.Answer {
	dice := realm.NewDice(uint64(at.roll(1 << 60)))
	return func(g *rules.Game, p realm.Prompt) realm.Answer { return g.Battle.Advise(p, &dice) }
}

func (at *position) bySteward(g *rules.Game, p realm.Prompt) realm.Answer {
	seat := at.seat
	seat.Game = g
	return strategist.Decide(seat, p, strategist.Options{})
}

// frequency returns the share of so many tries that report true.
func frequency(tries int, try func() bool) float64 {
	times := 0
	for range tries {
		times += realm.Bit(try())
	}
	return float64(times) / float64(tries)
}

// sampleWars scores a war on each neighbour by plain tactics, and the likeliest by the steward.
func (at *position) sampleWars(q *view.Guesser) {
	f, enemies := &at.seat.Game.Fiefs[at.turn.Fief], at.seat.Game.Enemies(at.turn.Fief)
	var likeliest realm.Answer
	bestWin := -1.0
	for to := range enemies.All() {
		men := min(f.Gold, f.Men*(30+at.roll(100))/100, f.Men)
		war := realm.Answer{Order: realm.War, To: to, Men: men, Rice: min(men, f.Rice*3/4), Lead: f.Capital && at.roll(3) == 0}
		if !at.allows(war) {
			continue
		}
		if odds := q.Preview(at.turn, war).War; odds != nil {
			if odds.Win > bestWin {
				likeliest, bestWin = war, odds.Win
			}
			at.add(plainWin, at.isEarlyAndUnseen(to), odds.Win, frequency(10, func() bool {
				g := at.future(at.byPlainTactics())
				return g.FightOnField(g.March(at.turn.Fief, war)).Winner == realm.Attacker
			}))
		}
	}
	// The steward is slow, and hopeless wars are common, so most of those are left out.
	if bestWin > 0 || bestWin == 0 && at.roll(4) == 0 {
		at.sampleStewardsWar(q, likeliest)
	}
}

func (at *position) sampleStewardsWar(q *view.Guesser, war realm.Answer) {
	odds, early := strategist.Preview(q, at.turn, war).War, at.isEarlyAndUnseen(war.To)
	g := at.future(at.bySteward)
	won := g.FightOnField(g.March(at.turn.Fief, war)).Winner == realm.Attacker
	kept := keptThroughNextSeason(g)
	at.add(stewardWin, early, odds.WinSteward, float64(realm.Bit(won)))
	at.add(loseHome, early, odds.LoseHome, float64(realm.Bit(!kept.Has(at.turn.Fief))))
	if won && odds.WinSteward >= 0.1 { // below that, the form leaves it out
		at.add(hold, early, odds.Hold, float64(realm.Bit(kept.Has(war.To))))
	}
}

// keptThroughNextSeason plays on from the end of the turn in progress, and returns the fiefs that the seat never loses.
func keptThroughNextSeason(g *rules.Game) realm.Set {
	lord, today := g.Seats[0], view.Today(&g.State)
	kept := g.Holdings(lord)
	for g.Turn++; !g.Over && (view.Today(&g.State) == today || !g.TurnoverIsNext()); {
		g.Step()
		kept &= g.Holdings(lord)
	}
	if g.SeatsOut.Has(0) {
		return 0
	}
	return kept
}

func (at *position) sampleAssassinations(q *view.Guesser) {
	g := at.seat.Game
	for range 4 {
		a := realm.Answer{Order: realm.SendNinja, Mission: realm.Assassinate, To: at.pick(g.Foreign(at.turn.Fief)), Ninja: 1 + at.roll(6)}
		if at.allows(a) {
			kills, _ := g.AssassinOdds(&g.Fiefs[at.turn.Fief], &g.Fiefs[a.To], a.Ninja)
			at.add(assassination, at.isEarlyAndUnseen(a.To), q.ChanceOf(at.turn, a, realm.Killed), kills)
		}
	}
}

func (at *position) sampleOutlook(q *view.Guesser) {
	outlook, i := q.Outlook(), at.turn.Fief
	for _, shown := range outlook.Threats {
		if shown.To == i {
			at.add(threat, at.isEarlyAndUnseen(shown.From), shown.Chance, frequency(10, func() bool { return at.isAttacked(shown.From, i) }))
		}
	}
	forecast := outlook.Forecasts[slices.IndexFunc(outlook.Forecasts, func(f view.Forecast) bool { return f.Fief == i })]
	at.add(riot, at.early, forecast.Riot, frequency(20, func() bool { return at.rises(realm.Riot, i) }))
	at.add(revolt, at.early, forecast.Revolt, frequency(20, func() bool { return at.rises(realm.Revolt, i) }))

	if at.roll(2) == 0 {
		kept := keptThroughNextSeason(at.future(at.bySteward))
		at.add(loseFief, at.early, strategist.LossChance(q, at.turn, i), float64(realm.Bit(!kept.Has(i))))
	}
}

// isAttacked plays a neighbour's next turn, after the turnover if it has had this season's.
func (at *position) isAttacked(from, to int) (attacked bool) {
	g := at.future(at.byPlainTactics())
	if slices.Contains(g.Order[:g.Turn], from) {
		g.Truce = realm.Everyone // so that no rising changes the fiefs first
		g.Turnover()
		g.Truce = 0
	}
	g.Sink = sinkFunc(func(event realm.Event) {
		war, began := event.(realm.WarBegan)
		attacked = attacked || began && war.Target == to
	})
	g.TakeTurn(from)
	return attacked
}

func (at *position) rises(kind realm.WarKind, i int) (rose bool) {
	g := at.future(at.byPlainTactics())
	g.Sink = sinkFunc(func(event realm.Event) {
		unrest, is := event.(realm.Unrest)
		rose = rose || is && unrest.Fief == i && unrest.Kind == kind
	})
	g.Turnover()
	return rose
}

type playerFunc func(realm.Prompt) realm.Answer

func (f playerFunc) Decide(p realm.Prompt) realm.Answer { return f(p) }
func (playerFunc) Refused(r realm.Refusal)              { panic(r) }

type sinkFunc func(realm.Event)

func (f sinkFunc) Report(event realm.Event, _ realm.Set) { f(event) }
