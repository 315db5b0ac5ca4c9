package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

const (
	loadGames = 1000
	loadTime  = 16 * time.Second
)

var (
	loadRate  = flag.Int("answers", 500, "the answers a second that BenchmarkLoad sends")
	loadFiefs = []int{1, 4, 8, 12}
)

// briefPosition is the little of a position that the load needs.
type briefPosition struct {
	Revision   int          `json:"revision"`
	Awaited    int          `json:"awaited"`
	EventCount int          `json:"event_count"`
	Prompt     *view.Prompt `json:"prompt"`
}

// loadGame is a game whose players each have a stream open.
type loadGame struct {
	testTable
	briefPosition
	// unread is each seat's next event.
	unread []int
	// told counts the table events that its streams have carried.
	told atomic.Int64
}

// answerTo grows a fief, fights a battle out, and declines all else.
func answerTo(p *view.Prompt) realm.Answer {
	a := realm.Answer{Prompt: p.Kind, To: realm.None, Target: realm.None}
	switch p.Kind {
	case realm.AskOrder:
		a.Order = realm.Pass
		for _, option := range p.Menu {
			if option.Order == realm.Grow && option.Closed == "" {
				a.Order, a.Gold = realm.Grow, min(5, option.Amounts[0].Range[1])
			}
		}
	case realm.AskDeploy:
		a.Cell = p.Unit.Cells[0]
	case realm.AskUnit:
		if a.Action = realm.UnitPass; len(p.Unit.Attacks) > 0 {
			a.Action, a.Target = realm.UnitAttack, p.Unit.Attacks[0].Target
		}
	default:
	}
	return a
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// pick parses the value of a key's first use.
func pick(position *bytes.Buffer, key string, value any) error {
	_, rest, _ := bytes.Cut(position.Bytes(), []byte(`"`+key+`":`))
	return json.NewDecoder(bytes.NewReader(rest)).Decode(value)
}

// send reads a position whole, but parses only a briefPosition of it, to leave the cores to the server.
func (g *loadGame) send(h *hosted, method, route string, seat int, body any) error {
	page, err := h.open(fmt.Sprintf("%s %s%s?brief=true&from=%d", method, g.path, route, g.unread[seat]), g.seats[seat], body)
	if err != nil {
		return err
	}
	defer page.Close()
	position := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(position)
	position.Reset()
	if _, err := position.ReadFrom(page); err != nil {
		return err
	}
	g.briefPosition = briefPosition{}
	err = errors.Join(pick(position, "revision", &g.Revision), pick(position, "awaited", &g.Awaited), pick(position, "event_count", &g.EventCount))
	if err == nil && g.Awaited == seat {
		err = pick(position, "prompt", &g.Prompt)
	}
	g.unread[seat] = g.EventCount
	return err
}

// catchUp fetches the position for every page but the mover's, which has it.
func (g *loadGame) catchUp(h *hosted, mover int) error {
	for seat := range g.seats {
		page := g
		if seat != g.Awaited {
			page = &loadGame{testTable: g.testTable, unread: g.unread} // its position has no prompt to keep
		}
		if seat != mover {
			if err := page.send(h, "GET", "", seat, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

// forecasts counts the outlooks that pages ask for, and those that they are given.
type forecasts struct {
	asking       sync.WaitGroup
	asked, given atomic.Int64
}

func (f *forecasts) ask(b *testing.B, h *hosted, g *loadGame, seat int) {
	f.asked.Add(1)
	f.asking.Go(func() {
		if body, err := h.open("GET "+g.path+"/outlook", g.seats[seat], nil); err == nil {
			_, _ = io.Copy(io.Discard, body)
			body.Close()
			f.given.Add(1)
		} else if err.Error() != "429 busy" {
			b.Error(err)
		}
	})
}

func startLoadGame(h *hosted) *loadGame {
	g := &loadGame{testTable: h.startGame(3600, loadFiefs...), unread: make([]int, len(loadFiefs))}
	g.briefPosition = mt.Must(call[briefPosition](h, "GET "+g.path, g.everySeat(), nil))
	for _, secret := range g.seats {
		stream := mt.Must(h.open("GET "+g.path+"/stream", secret, nil))
		go func() {
			defer stream.Close()
			for lines := bufio.NewScanner(stream); lines.Scan(); {
				if string(lines.Bytes()) == "event: table" {
					g.told.Add(1)
				}
			}
		}()
	}
	return g
}

// playLoad sends answers on a fixed schedule. Each is timed from when it was due, so that a backlog cannot hide.
func playLoad(b *testing.B, h *hosted, games []*loadGame, then func(g *loadGame, mover int)) (waits []time.Duration) {
	interval := loadGames * time.Second / time.Duration(*loadRate)
	var lock sync.Mutex
	var players sync.WaitGroup
	start, phases := time.Now(), rand.New(rand.NewPCG(1, 2))
	for _, g := range games {
		due := start.Add(time.Duration(phases.Int64N(int64(interval))))
		players.Go(func() {
			for ; due.Sub(start) < loadTime && g.Prompt != nil; due = due.Add(interval) {
				if time.Since(start) > loadTime+time.Second {
					return // the server has fallen behind, as the rate will show
				}
				time.Sleep(time.Until(due))
				mover := g.Awaited
				err := g.send(h, "POST", "/moves", mover, map[string]any{"revision": g.Revision, "answer": answerTo(g.Prompt)})
				lock.Lock()
				waits = append(waits, time.Since(due))
				lock.Unlock()
				if err == nil {
					err = g.catchUp(h, mover)
				}
				if err != nil {
					b.Error(err)
					return
				}
				then(g, mover)
			}
		})
	}
	players.Wait()
	slices.Sort(waits)
	return waits
}

func figureIn(text, name string) float64 {
	return mt.Must(strconv.ParseFloat(regexp.MustCompile(`(?m)^` + name + `\s+(\S+)`).FindStringSubmatch(text)[1], 64))
}

// stolenSeconds is the processor time that a virtual machine's host has kept back. No server can answer during it.
func stolenSeconds() float64 {
	const stealColumn, ticksPerSecond = 8, 100
	return mt.Must(strconv.ParseFloat(strings.Fields(string(mt.Must(os.ReadFile("/proc/stat"))))[stealColumn], 64)) / ticksPerSecond
}

// BenchmarkLoad gives the figures of docs/hosting.md: go test ./internal/cli -run '^$' -bench Load -benchtime 1x
func BenchmarkLoad(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(800)) // the players' own pauses would count against the server
	h := startServing(b, b.TempDir(), "--rate", "0", "--metrics", "127.0.0.1:0")
	games := make([]*loadGame, loadGames)
	var hosts sync.WaitGroup
	for share := range slices.Chunk(games, loadGames/20) {
		hosts.Go(func() {
			for i := range share {
				share[i] = startLoadGame(h)
			}
		})
	}
	hosts.Wait()
	told := func() (sum float64) {
		for _, g := range games {
			sum += float64(g.told.Load())
		}
		return sum
	}
	for _, name := range []string{"positions", "positions and forecasts"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				before, toldBefore, stolenBefore, start := h.metrics(), told(), stolenSeconds(), time.Now()
				var outlooks forecasts
				waits := playLoad(b, h, games, func(g *loadGame, mover int) {
					if name != "positions" {
						outlooks.ask(b, h, g, mover)
						outlooks.ask(b, h, g, (mover+1)%len(g.seats))
					}
				})
				took, after, answers := time.Since(start), h.metrics(), float64(len(waits))
				outlooks.asking.Wait()
				rise := func(name string) float64 { return figureIn(after, name) - figureIn(before, name) }
				b.ReportMetric(rise("tenka_moves_total")/took.Seconds(), "answers/s")
				b.ReportMetric(waits[len(waits)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "p99-ms")
				b.ReportMetric(rise("process_cpu_seconds_total")*1000/answers, "cpu-ms/answer")
				b.ReportMetric((told()-toldBefore)/answers, "events/answer")
				b.ReportMetric(float64(outlooks.asked.Load())/took.Seconds(), "outlooks-asked/s")
				b.ReportMetric(float64(outlooks.given.Load())/took.Seconds(), "outlooks-given/s")
				b.ReportMetric((stolenSeconds()-stolenBefore)/took.Seconds()/float64(runtime.NumCPU())*100, "stolen-%")
				b.ReportMetric(figureIn(after, "tenka_streams"), "streams")
				b.ReportMetric(figureIn(after, "tenka_games_loaded"), "games")
				b.ReportMetric(figureIn(string(mt.Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", h.process.Process.Pid)))), "VmHWM:")*1024/1e6, "peak-MB")
			}
		})
	}
}
