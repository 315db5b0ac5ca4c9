package view_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"testing"
	"text/tabwriter"

	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

var calibrationGames = flag.Int("games", 8, "games behind each row of TestCalibration")

// score compares forecasts with what happened.
type score struct{ count, forecast, actual, miss float64 }

func (s *score) add(forecast, actual float64) {
	s.count, s.forecast, s.actual, s.miss = s.count+1, s.forecast+forecast, s.actual+actual, s.miss+math.Abs(forecast-actual)
}

func (s score) percent() string {
	if s.count < 10 {
		return "too few"
	}
	return fmt.Sprintf("%.1f / %.1f ±%.1f", 100*s.forecast/s.count, 100*s.actual/s.count, 100*s.miss/s.count)
}

type calibration struct{ men, inRange, threat, highThreat, riot, revolt, win, likelyWin score }

// TestCalibration prints the table of docs/previews.md: go test ./internal/view -run Calibration -games 300 -v
func TestCalibration(t *testing.T) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "fiefs\tyear\tmen\tin range\tthreat\tthreat of 10+\triot\trevolt\twin\twin of 70+")
	for _, name := range []string{"17", "50"} {
		for _, year := range []int{1, 5, 20} {
			var c calibration
			for seed, games := uint64(0), 0; games < *calibrationGames; seed++ {
				if c.measure(name, year, seed) {
					games++
				}
			}
			fmt.Fprintf(table, "%s\t%d\t%.0f / %.0f ±%.0f\t%.0f\t%s\t%s\t%s\t%s\t%s\t%s\n", name, year,
				c.men.forecast/c.men.count, c.men.actual/c.men.count, c.men.miss/c.men.count, 100*c.inRange.actual/c.inRange.count,
				c.threat.percent(), c.highThreat.percent(), c.riot.percent(), c.revolt.percent(), c.win.percent(), c.likelyWin.percent())
			if ratio := c.men.forecast / c.men.actual; ratio < 0.75 || ratio > 1.33 {
				t.Errorf("%s fiefs, year %d: the guessed men are %.2f times the real", name, year, ratio)
			}
		}
	}
	if testing.Verbose() {
		table.Flush()
	}
}

// measure stops a caretaker's game at an order in the given year, unless it is over by then.
func (c *calibration) measure(scenarioName string, year int, seed uint64) (reached bool) {
	setup := mt.Setup(scenarioName, seed, int(seed)%mt.Must(scenario.Builtin(scenarioName)).Land.FiefCount)
	setup.Difficulty = 1 + int(seed%3)
	s := newTestGame(setup)
	caretaker, date := mt.Bot(bot.Caretaker, seed), view.Date(4*(s.Land.FirstYear+year-1)+int(realm.Scramble(seed)%4))
	s.decide = func(p realm.Prompt) realm.Answer {
		if p.Kind == realm.AskOrder && view.Today(&s.State) == date && !reached {
			reached = true
			c.compare(s, p)
		}
		return caretaker.Decide(&s.Game, p)
	}
	for !s.Over && !reached && view.Today(&s.State) <= date {
		s.step()
	}
	return reached
}

// compare scores the seat's forecasts against the true state, played on with fresh dice.
func (c *calibration) compare(s *testGame, p realm.Prompt) {
	guesser := s.guesser(0)
	outlook, future := guesser.Outlook(), s.futures(p)
	for _, f := range outlook.Forecasts {
		spared := 1.0
		for _, threat := range outlook.Threats {
			if threat.To == f.Fief {
				spared *= 1 - threat.Chance
			}
		}
		c.threat.add(1-spared, future.attacked[f.Fief])
		if spared <= 0.9 {
			c.highThreat.add(1-spared, future.attacked[f.Fief])
		}
		c.riot.add(f.Riot, future.risings[realm.Riot][f.Fief])
		c.revolt.add(f.Revolt, future.risings[realm.Revolt][f.Fief])
	}
	for to := range s.Enemies(p.Fief).All() {
		men, guessed := s.Fiefs[to].Men, outlook.Men[to]
		c.men.add(float64(guessed.Mean), float64(men))
		c.inRange.count++
		if guessed.Range.Holds(men) {
			c.inRange.actual++
		}
		war := mt.Invade(&s.Fiefs[p.Fief], to)
		if refusal, _ := s.CheckOrder(rules.TurnOf(p), war); refusal.Reason != realm.Allowed {
			continue
		}
		if prospect := guesser.Preview(rules.TurnOf(p), war).War; prospect != nil {
			actual := s.winChance(p.Fief, war)
			c.win.add(prospect.Win, actual)
			if prospect.Win >= 0.7 {
				c.likelyWin.add(prospect.Win, actual)
			}
		}
	}
}

const futureCount = 40

type future struct {
	attacked [realm.MaxFiefs]float64
	risings  map[realm.WarKind]*[realm.MaxFiefs]float64
}

// futures plays on with a seat that passes, and counts the fiefs that are attacked on some neighbour's next turn, and the next turnover's risings.
func (s *testGame) futures(p realm.Prompt) future {
	f := future{risings: map[realm.WarKind]*[realm.MaxFiefs]float64{realm.Riot: {}, realm.Revolt: {}}}
	for n := range uint64(futureCount) {
		fork, acted, attacked, turnovers := s.fork(n), realm.Set(0), realm.Set(0), 0
		fork.Turn++
		fork.Truce.Remove(p.Lord)
		fork.onEvent = func(event realm.Event) {
			switch e := event.(type) {
			case realm.SeasonBegan:
				turnovers++
			case realm.WarBegan:
				if e.Kind == realm.Invasion && !acted.Has(e.Source) && !attacked.Has(e.Target) {
					attacked.Add(e.Target)
					f.attacked[e.Target] += 1.0 / futureCount
				}
			case realm.Unrest:
				if turnovers == 1 {
					f.risings[e.Kind][e.Fief] += 1.0 / futureCount
				}
			}
		}
		for !fork.Over && (turnovers == 0 || !fork.TurnoverIsNext()) {
			turning := fork.TurnoverIsNext()
			fork.Step()
			if !turning {
				acted.Add(fork.Order[fork.Turn-1])
			}
		}
	}
	return f
}

func (s *testGame) winChance(from int, war realm.Answer) (chance float64) {
	for n := range uint64(futureCount) {
		attack := realm.Attack{Kind: realm.Invasion, Source: from, Target: war.To, Army: realm.Stores{Men: war.Men, Gold: war.Men, Rice: war.Rice}}
		if s.fork(n).FightOnField(attack).Winner == realm.Attacker {
			chance += 1.0 / futureCount
		}
	}
	return chance
}
