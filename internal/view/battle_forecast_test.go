package view_test

import (
	"slices"
	"testing"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// Source of truth: the battle itself, fought on by Battle.Fight with the game's own dice.

// fieldTest fights one random battle. Now and then it takes a forecast's option, passes as the forecast assumes, and compares.
type fieldTest struct {
	*testGame
	t    *testing.T
	seed uint64
	dice realm.Dice
	seen map[string]int
	// taken is the option that is being checked.
	taken *takenOption
}

type takenOption struct {
	view.UnitOption
	asked    realm.Prompt
	day      int
	computer bool
	// lost counts each of the side's units' losses in the enemy's turn, and steps lists that turn.
	lost  [battle.Units]int
	steps []view.ReplyStep
}

func (f *fieldTest) roll(n int) int { return f.dice.Roll(n, "test") }

// randomWar arms two neighbours at random. By the seed, the seat attacks, defends, meets rebels or meets another seat.
func randomWar(t *testing.T, seed uint64, seen map[string]int) (*fieldTest, realm.Attack) {
	setup := mt.Setup("17", seed, mt.Yamashiro, mt.Iga)
	setup.Rules, setup.Difficulty = realm.RuleSetNames[seed%3], 1+int(seed%5)
	f := &fieldTest{testGame: newTestGame(setup), t: t, seed: seed, dice: realm.NewDice(seed), seen: seen}
	pair := [...][2]int{{mt.Yamashiro, mt.Omi}, {mt.Omi, mt.Yamashiro}, {realm.None, mt.Iga}, {mt.Iga, mt.Yamashiro}}[seed%4]
	stores := func() realm.Stores {
		return realm.Stores{Men: 5 + f.roll(200), Gold: f.roll(400), Rice: 1 + f.roll(150)}
	}
	for _, i := range []int{mt.Yamashiro, mt.Iga, mt.Omi} {
		fief, s := &f.Fiefs[i], stores()
		fief.Men, fief.Gold, fief.Rice, fief.Morale, fief.Skill, fief.Arms = s.Men, s.Gold, s.Rice, f.roll(200), f.roll(40), f.roll(40)
	}
	f.Fiefs[mt.Settsu].Owner, f.Fiefs[mt.Settsu].Capital = f.Fiefs[mt.Omi].Owner, false // a refuge for the computer
	attack := realm.Attack{Kind: realm.Invasion, Source: pair[0], Target: pair[1], Army: stores(), Led: f.roll(2) == 0}
	if attack.Source == realm.None {
		skill := f.MaxRebelSkill()
		attack.Kind, attack.Led, attack.Rebels = realm.Riot, false, realm.Quality{Morale: f.roll(300), Skill: f.roll(skill), Arms: f.roll(skill)}
	}
	return f, attack
}

func (f *fieldTest) answer(p realm.Prompt) realm.Answer {
	b := &f.Battle
	if o := f.taken; o != nil && p.Side == o.asked.Side {
		if b.Day == o.day {
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitPass}
		}
		f.compare(nil)
	}
	if p.Kind == realm.AskDeploy {
		cells := b.LegalCells(p.Side).List()
		return realm.Answer{Prompt: p.Kind, Cell: cells[f.roll(len(cells))]}
	}
	if f.taken != nil {
		return f.hostileAnswer(p)
	}
	if f.roll(3) > 0 {
		return b.Advise(p, &f.dice)
	}
	forecast := f.seat(f.SeatOf(p.Lord)).Forecast(p)
	f.checkRoutes(p, forecast.Routes)
	f.taken = &takenOption{UnitOption: forecast.Options[f.roll(len(forecast.Options))], asked: p, day: b.Day, computer: forecast.Computer}
	// Against rebels the unit's own attack may cost less than was shown, which leaves it that much more to lose.
	for _, attack := range f.seat(f.SeatOf(p.Lord)).Prompt(p).Unit.Attacks {
		if a := f.taken.Answer; a.Action == realm.UnitAttack && a.Target == attack.Target {
			melee, _ := b.PreviewAttack(p.Side, p.Unit, a.Target)
			f.taken.lost[p.Unit] = melee.Losses[0] - attack.OurLosses[1]
		}
	}
	return f.taken.Answer
}

// hostileAnswer is that of another seat, which sets upon the unit that is being checked.
func (f *fieldTest) hostileAnswer(p realm.Prompt) realm.Answer {
	choices, target := f.Battle.Choices(p.Side, p.Unit), f.taken.asked.Unit
	switch {
	case choices.BribeClosed == realm.Allowed && choices.Bribes.Has(target):
		return realm.Answer{Prompt: p.Kind, Action: realm.UnitBribe, Target: target, Gold: choices.BribeGold[1]}
	case choices.Attacks.Has(target):
		return realm.Answer{Prompt: p.Kind, Action: realm.UnitAttack, Target: target}
	}
	return realm.Answer{Prompt: p.Kind, Action: realm.UnitPass}
}

func (f *fieldTest) observe(event realm.Event) {
	o := f.taken
	if o == nil {
		return
	}
	ours, enemy := &f.Battle.Armies[o.asked.Side], o.asked.Side.Other()
	switch e := event.(type) {
	case realm.UnitMoved:
		if e.Side == enemy {
			o.steps = append(o.steps, view.ReplyStep{Unit: e.Unit, Action: realm.UnitMove, Cell: e.Cell, Target: realm.None})
		}
	case realm.Clashed:
		if e.Side == enemy {
			o.steps = append(o.steps, view.ReplyStep{Unit: e.Unit, Action: realm.UnitAttack, Cell: ours.Units[e.Target].Cell, Target: e.Target, Losses: e.Losses})
			o.lost[e.Target] += e.Losses[1]
		}
	case realm.Bribed:
		o.lost[e.Target] += e.Men
	case realm.Fled:
		o.steps = append(o.steps, view.ReplyStep{Action: realm.UnitFlee, Cell: f.Battle.Armies[enemy].Units[0].Cell, Target: realm.None})
	case realm.BattleClosed:
		f.compare(&e)
	}
}

// compare runs at the side's next turn, or at the end of the battle.
func (f *fieldTest) compare(end *realm.BattleClosed) {
	o := f.taken
	f.taken = nil
	fail := func(what string) { f.t.Fatalf("seed %d: %s: %+v, ending %+v", f.seed, what, *o, end) }
	lost, won := end != nil && end.Winner != o.asked.Side, end != nil && end.Winner == o.asked.Side
	switch {
	case o.lost[o.asked.Unit] > o.Worst || o.lost[realm.CommandUnit] > o.CommandWorst:
		fail("it lost more than the worst case")
	case lost && o.Risk == view.NoRisk:
		fail("the battle was lost with no warning")
	case o.computer && o.Doubt == "" && (!slices.Equal(o.steps, o.Reply) || lost != (o.Risk == view.ExpectedLoss) || won != o.Wins):
		fail("the computer did otherwise")
	}
	for what, happened := range map[string]bool{
		"exact reply": o.computer && o.Doubt == "" && len(o.steps) > 0, "doubt " + o.Doubt: !slices.Equal(o.steps, o.Reply),
		"lost by " + string(o.Ending): lost, "won": won && o.Wins,
		"worst case met": !o.computer && o.Worst > 0 && o.lost[o.asked.Unit] == o.Worst, "threat by a seat": !o.computer && o.Worst > 0,
	} {
		f.seen[what] += realm.Bit(happened)
	}
}

// checkRoutes holds that every route is a walk from the unit, over open ground and past no enemy, and that none is missing.
func (f *fieldTest) checkRoutes(p realm.Prompt, steps []view.RouteStep) {
	b := &f.Battle
	reached, enemies := b.Armies[p.Side].Units[p.Unit].Cell.Set(), b.Armies[p.Side.Other()].Cells
	for _, step := range steps {
		if !(reached &^ enemies).Has(step.From) || !(step.From.Around() & b.Field.Open &^ reached).Has(step.Cell) {
			f.t.Fatalf("seed %d: %+v is no step", f.seed, step)
		}
		reached |= step.Cell.Set()
	}
	if missing := (reached &^ enemies).Around() & b.Field.Open &^ reached; missing != hex.Set(0) {
		f.t.Fatalf("seed %d: no route leads to %v", f.seed, missing.List())
	}
}

func TestForecastsComeTrue(t *testing.T) {
	t.Parallel()
	seen := map[string]int{}
	for seed := range uint64(1200) {
		f, attack := randomWar(t, seed, seen)
		f.decide, f.onEvent = f.answer, f.observe
		f.Battle.Fight(&f.World, attack)
	}
	t.Log(seen)
	for _, what := range []string{"exact reply", "doubt bribe", "doubt rebels", "lost by commander", "lost by starved", "lost by time", "won", "worst case met"} {
		if seen[what] < 5 {
			t.Errorf("only %d cases of %q", seen[what], what)
		}
	}
	// The hostile seat does not try every order of attack, so it does not always do the worst.
	if met, threats := seen["worst case met"], seen["threat by a seat"]; 10*met < 7*threats {
		t.Errorf("the worst case came true only %d times of %d", met, threats)
	}
}

func TestRiceLastsAsLongAsShown(t *testing.T) {
	t.Parallel()
	starved := 0
	for seed := uint64(3); seed < 400; seed += 4 { // two seats, who both stand still
		f, attack := randomWar(t, seed, nil)
		var lastDays [][2]int
		f.decide = func(p realm.Prompt) realm.Answer {
			if p.Kind == realm.AskDeploy {
				return f.Battle.Advise(p, &f.dice)
			}
			b := f.seat(0).View().Battle
			lastDays = append(lastDays, [2]int{b.Day + b.Armies[0].RiceDays - 1, b.Day + b.Armies[1].RiceDays - 1})
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitPass}
		}
		outcome := f.Battle.Fight(&f.World, attack)
		starved += realm.Bit(outcome.Ending == realm.Starved)
		for _, last := range lastDays {
			if want := min(last[0], last[1], battle.LastDay); outcome.Days != want {
				t.Fatalf("seed %d: rice was to last until days %v, but the battle ended on day %d", seed, last, outcome.Days)
			}
		}
	}
	if starved < 20 {
		t.Errorf("only %d armies starved", starved)
	}
}

func BenchmarkForecast(b *testing.B) {
	g := mt.Embattled(b, 1)
	dice := realm.NewDice(1)
	for p := g.Asked(); p.Kind != realm.AskUnit || g.Game().Battle.Choices(p.Side, p.Unit).Attacks == 0; p = g.Asked() {
		g.Give(g.Game().Battle.Advise(p, &dice))
	}
	seat, p := g.Seat(0), g.Asked()
	for b.Loop() {
		seat.Forecast(p)
	}
}
