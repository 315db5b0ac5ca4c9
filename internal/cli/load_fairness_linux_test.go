package cli

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/bot"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
)

// playTable answers for every person at a table until the context ends, with a new table whenever a game is over.
// It returns how long each answer took, in order of length.
func playTable(ctx context.Context, b *testing.B, h *hosted, pause time.Duration, start func() testTable) (waits []time.Duration) {
	for ctx.Err() == nil {
		p := start()
		at := mt.Must(call[briefPosition](h, "GET "+p.path, p.everySeat(), nil))
		for at.Prompt != nil && ctx.Err() == nil {
			time.Sleep(pause)
			sent := time.Now()
			_, err := call[struct{}](h, "POST "+p.path+"/moves?brief=true", p.everySeat(), map[string]any{"revision": at.Revision, "answer": answerTo(at.Prompt)})
			if err != nil {
				b.Error(err)
				return waits
			}
			waits = append(waits, time.Since(sent))
			at = mt.Must(call[briefPosition](h, "GET "+p.path+"?brief=true", p.everySeat(), nil))
		}
	}
	slices.Sort(waits)
	return waits
}

func startBotTable(h *hosted) testTable {
	settings := &online.Settings{Scenario: "50", Difficulty: 1, House: []string{"truce"}}
	opened := mt.Must(call[online.Grant](h, "POST /tables", "", online.OpenTableRequest{Settings: settings}))
	p := testTable{id: opened.Table.ID, path: "/games/" + opened.Table.ID, host: opened.Secret}
	for seat := range online.MaxSeats {
		joining := online.JoinRequest{Name: "Player", Fief: new(6 * seat), Roll: online.Roll{Total: 450}}
		if seat > 0 {
			joining.Name, joining.Bot = "", bot.DeepStrategist
		}
		if secret := mt.Must(call[online.Grant](h, "POST "+p.path+"/seats", p.host, joining)).Secret; secret != "" {
			p.seats = append(p.seats, secret)
		}
	}
	mt.Must(call[online.Table](h, "POST "+p.path+"/start", p.host, nil))
	return p
}

// BenchmarkLoadOfBots times one table's answers, alone and beside ten tables of seven deep strategists that never pause.
func BenchmarkLoadOfBots(b *testing.B) {
	h := startServing(b, b.TempDir(), "--rate", "0")
	measure := func(length time.Duration) (median, slow float64) {
		ctx, stop := context.WithTimeout(b.Context(), length)
		defer stop()
		waits := playTable(ctx, b, h, 20*time.Millisecond, func() testTable { return h.startGame(0, loadFiefs...) })
		return waits[len(waits)/2].Seconds() * 1000, waits[len(waits)*99/100].Seconds() * 1000
	}
	for b.Loop() {
		idle, _ := measure(loadTime / 4)
		ctx, stop := context.WithCancel(b.Context())
		var tables sync.WaitGroup
		var answers atomic.Int64
		for range 10 {
			tables.Go(func() { answers.Add(int64(len(playTable(ctx, b, h, 0, func() testTable { return startBotTable(h) })))) })
		}
		busy, slow := measure(loadTime)
		stop()
		tables.Wait()
		b.ReportMetric(idle, "idle-median-ms")
		b.ReportMetric(busy, "median-ms")
		b.ReportMetric(slow, "p99-ms")
		b.ReportMetric(busy/idle, "times-idle")
		b.ReportMetric(float64(answers.Load())/loadTime.Seconds(), "bot-table-answers/s")
	}
}

// BenchmarkLoadOfRatings times one visitor's ratings of the 50 starts, alone and after another has asked for six.
func BenchmarkLoadOfRatings(b *testing.B) {
	for b.Loop() {
		h := startServing(b, b.TempDir(), "--behind-proxy")
		rate := func(ctx context.Context, visitor, query string) time.Duration {
			request := mt.Must(http.NewRequestWithContext(ctx, http.MethodGet, h.url+"api/v1/scenarios/50/starts?"+query, nil))
			request.Header.Set("X-Forwarded-For", visitor)
			start := time.Now()
			if response, err := h.client.Do(request); err == nil {
				if response.Body.Close(); response.StatusCode != http.StatusOK {
					b.Error(response.Status)
				}
			}
			return time.Since(start)
		}
		b.ReportMetric(rate(b.Context(), "192.0.2.1", "difficulty=1").Seconds(), "alone-s")
		ctx, stop := context.WithCancel(b.Context())
		var others sync.WaitGroup
		for n := range 6 {
			others.Go(func() {
				rate(ctx, "192.0.2.2", fmt.Sprintf("rules=%s&difficulty=%d", []string{"snes", "pc98"}[n%2], 1+n/2))
			})
		}
		time.Sleep(200 * time.Millisecond)
		b.ReportMetric(rate(b.Context(), "192.0.2.1", "difficulty=2").Seconds(), "beside-six-s")
		stop()
		others.Wait()
	}
}
