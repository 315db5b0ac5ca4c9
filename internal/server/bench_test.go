package server_test

import (
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// measure times a request to a fresh import of a game, through the handler and a store on disk.
func measure(b *testing.B, name string, g *mt.Game, method, route string, body any) {
	b.Run(name, func(b *testing.B) {
		c, times := newClient(b), []float64{}
		game := c.upload(g)
		for b.Loop() {
			start := time.Now()
			if w := c.send(request(method+" "+game+route, body)); w.Code != http.StatusOK {
				b.Fatal(w.Body)
			}
			if times = append(times, time.Since(start).Seconds()*1000); body != nil && route != "/preview" {
				b.StopTimer()
				game = c.upload(g)
				runtime.GC() // of the import
				b.StartTimer()
			}
		}
		slices.Sort(times)
		b.ReportMetric(times[0], "fastest-ms")
		b.ReportMetric(times[len(times)/2], "median-ms")
		b.ReportMetric(times[len(times)-1], "slowest-ms")
	})
}

func measureMove(b *testing.B, name string, g *mt.Game, move object) {
	move["revision"] = 1
	measure(b, name, g, "POST", fmt.Sprint("/moves?from=", g.Head().Counts.Events), move)
}

// BenchmarkRequests gives the figures of docs/api.md: go test ./internal/server -run '^$' -bench . -benchtime 10x
func BenchmarkRequests(b *testing.B) {
	late := func() *mt.Game { return mt.Read(b, positions+"late-50.tenka") }
	first := mt.Setup("50", 1, 0)
	first.House, first.Watch = []string{"truce"}, true
	measureMove(b, "first season watched", mt.New(b, first), object{"answer": pass})

	g := late()
	measureMove(b, "late order", g, object{"answer": pass})
	measureMove(b, "late season", g, object{"auto": "season"})
	measureMove(b, "late season watched", late().EditStep(func(s *realm.State) { s.Watch = true }), object{"auto": "season"})
	measure(b, "outlook", g, "GET", "/outlook", nil)
	measure(b, "timeline", g, "GET", "/timeline", nil)

	g = late()
	g.PlayUntil(mt.Bot(bot.Pass, 1), 100, func(p realm.Prompt) bool {
		f := g.Game().Fiefs[p.Fief]
		return p.Kind == realm.AskOrder && g.Game().Enemies(p.Fief) != 0 && min(f.Men, f.Gold, f.Rice) > 50 && !g.Game().Lords[p.Lord].Sick
	})
	from := g.Asked().Fief
	war := mt.Invade(&g.Game().Fiefs[from], g.Game().Enemies(from).First())
	measure(b, "preview of grow", g, "POST", "/preview", object{"revision": 1, "answer": order("grow", object{"gold": 10})})
	measure(b, "preview of war", g, "POST", "/preview", object{"revision": 1, "answer": war})

	g = late()
	for range 60 {
		p := g.Asked()
		g.Keep(g.Play(match.Move{Answer: mt.Bot(bot.Pass, 1).Decide(g.Game(), p), Standing: g.CanStand(p)}))
		if len(g.Head().Standing) >= 18 && g.Asked().Kind == realm.AskOrder && !g.CanStand(g.Asked()) {
			measureMove(b, fmt.Sprint(len(g.Head().Standing), " standing orders"), g, object{"answer": pass})
			return
		}
	}
	b.Fatal("too few orders stand")
}
