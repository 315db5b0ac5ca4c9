package server_test

import (
	"log/slog"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// gameOfYears returns a 50-fief game with so many years of history. Its lord is kept young and strong, so that he lives to see them.
func gameOfYears(b *testing.B, years int) *mt.Game {
	return mt.FirstSeed(b, func(seed uint64) (*mt.Game, bool) {
		g, caretaker := mt.New(b, mt.Setup("50", seed, 0)), mt.Bot(bot.Caretaker, seed)
		for !g.Finished() {
			if p := g.Asked(); p.Kind != realm.AskOrder || len(g.Head().Pending) > 0 {
				g.Give(caretaker.Decide(g.Game(), p))
				continue
			}
			g = g.EditStep(func(s *realm.State) {
				lord, fief := &s.Lords[s.Seats[0]], &s.Fiefs[g.Asked().Fief]
				lord.Age, lord.Abilities, fief.Values = 20, realm.EvenAbilities(200), mt.Plenty
				fief.Men, fief.Gold, fief.Rice = 5000, 9000, 9000
			})
			if g.Seasons() >= 4*years {
				return g, true
			}
			g.Give(mt.Pass)
		}
		return g, false
	})
}

// BenchmarkCentury gives figures of docs/hosting.md: go test ./internal/server -run '^$' -bench Century -benchtime 20x
func BenchmarkCentury(b *testing.B) {
	defer slog.SetLogLoggerLevel(slog.SetLogLoggerLevel(slog.LevelWarn))
	for _, age := range []struct {
		name  string
		years int
	}{{"year 1", 0}, {"year 100", 100}} {
		b.Run(age.name, func(b *testing.B) {
			h, g := newHost(b, withImports), gameOfYears(b, age.years)
			var opens, answers []float64
			timed := func(times *[]float64, r *http.Request) {
				start := time.Now()
				if w := h.send(r); w.Code != http.StatusOK {
					b.Fatal(w.Body)
				}
				*times = append(*times, time.Since(start).Seconds()*1000)
			}
			for b.Loop() {
				p := h.seat(g, 0)
				h.stop()
				h.start()
				timed(&opens, p.request(p.seats[0], "GET ", nil))
				p.do(p.seats[0], "POST /chat", object{"text": "This write starts the log afresh."})
				timed(&answers, p.request(p.seats[0], "POST /moves", object{"revision": 1, "answer": pass}))
			}
			for unit, times := range map[string][]float64{"open-ms": opens, "answer-ms": answers} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], unit)
			}
			b.ReportMetric(float64(len(g.Record.Events)), "events")
		})
	}
}
