package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/server"
)

// after lets time pass, and checks who is then stood in for and how many seconds are on the running clock.
func (p *party) after(wait time.Duration, seconds int64, stoodIn ...int) {
	p.t.Helper()
	time.Sleep(wait)
	synctest.Wait()
	table, absent := p.table(p.invitation), p.position(0).StoodIn
	if left := max(0, table.Deadline-table.Now) / 1000; left != seconds || !slices.Equal(absent, stoodIn) {
		p.t.Fatalf("%d seconds are left and %v are away; want %d and %v", left, absent, seconds, stoodIn)
	}
}

func TestTheCaretakerAnswersUntilThePlayerReturns(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 60)
		p.after(20*time.Second, 40)
		p.answer(1, order("watch", object{"on": false})) // a free order buys no time
		p.after(39*time.Second, 1)
		late := p.position(1).Revision
		p.after(time.Second, 60, 1)
		for range 3 {
			if at := decode[server.Position](p.do(p.seats[0], "POST /moves", object{"revision": p.position(0).Revision, "auto": "steward-peace"})); at.Awaited != 0 {
				t.Fatalf("seat %d is awaited", at.Awaited)
			}
		}
		p.refuses("409 stale", p.seats[1], "POST /moves", object{"revision": late, "answer": pass})
		p.after(0, 60)
	})
}

func TestAGameStopsWhenEveryoneIsAway(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 60)
		p.refuses("403 not_your_seat", p.hostSecret, "POST /stand-in", nil)
		p.do(p.seats[1], "POST /stand-in", nil)
		p.after(time.Minute, 0, 0, 1)
		stopped := p.position(0)
		p.after(1000*time.Hour, 0, 0, 1)
		if now := p.position(0); now.Revision != stopped.Revision || now.View.Year > 1561 {
			t.Errorf("it ran on to revision %d in %d", now.Revision, now.View.Year)
		}
		if back := decode[server.Position](p.do(p.seats[1], "DELETE /stand-in", nil)); back.Awaited != 1 {
			t.Errorf("seat %d is awaited", back.Awaited)
		}
		p.after(0, 60, 0)
	})
}

func TestNothingIsPlayedWhileAGameIsPaused(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 60)
		p.do(p.seats[1], "POST /stand-in", nil)
		p.do(p.seats[0], "POST /stand-in", nil)
		p.do(p.hostSecret, "PATCH /table", object{"paused": true})
		stopped := p.table(p.hostSecret)
		other := 1 - stopped.Awaited

		p.do(p.seats[other], "DELETE /stand-in", nil)
		p.after(time.Hour, 0, stopped.Awaited)
		if now := p.table(p.hostSecret); now.Revision != stopped.Revision {
			t.Fatalf("it played on from revision %d to %d", stopped.Revision, now.Revision)
		}

		if now := decode[online.Table](p.do(p.hostSecret, "PATCH /table", object{"paused": false})); now.Awaited != other {
			t.Errorf("after resuming, seat %d is awaited, and not the one that came back", now.Awaited)
		}
		p.after(0, 60, stopped.Awaited)
	})
}

func TestAClockSurvivesRestartsAndPauses(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		const hour, day = 3600, 24 * 3600
		p := newHost(t, withImports).seat(twoSeats(t), 2*day)
		restart := func(down time.Duration) {
			p.stop()
			time.Sleep(down)
			p.start()
		}
		restart(24 * time.Hour)
		p.after(0, day)

		p.refuses("403 host_only", p.seats[1], "PATCH /table", object{"paused": true})
		p.do(p.hostSecret, "PATCH /table", object{"paused": true})
		restart(100 * time.Hour)
		p.after(100*time.Hour, 0)
		p.refuses("409 paused", p.seats[1], "POST /moves", object{"revision": 1, "answer": pass})
		p.do(p.hostSecret, "PATCH /table", object{"paused": false})
		p.after(0, day)

		restart(0) // and nobody looks at the game until its time is up
		time.Sleep(25 * time.Hour)
		p.after(0, 2*day-hour, 1)

		p.do(p.hostSecret, "PATCH /table", object{"clock": hour})
		p.after(0, hour, 1)
		restart(2 * time.Hour) // it ran out while nobody could answer
		p.after(0, 60, 1)
		p.after(59*time.Second, 1, 1)
		p.after(time.Second, 0, 0, 1)

		p.do(p.seats[0], "DELETE /stand-in", nil)
		p.do(p.hostSecret, "PATCH /table", object{"clock": 0})
		p.after(1000*time.Hour, 0, 1)
	})
}

func TestTheWebhookAnnouncesTurns(t *testing.T) {
	t.Parallel()
	type delivery struct {
		body   object
		status chan int
	}
	deliveries := make(chan delivery)
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		d := delivery{status: make(chan int)}
		_ = json.NewDecoder(r.Body).Decode(&d.body) // the test reads what came
		deliveries <- d
		w.WriteHeader(<-d.status)
	}))
	defer mock.Close()
	p := newHost(t, func(h *server.Hosting) {
		h.Imports, h.Webhook, h.PublicURL = true, mock.URL, "https://tenka.example/"
	}).seat(twoSeats(t), 3600)
	p.do(p.seats[0], "PATCH /seats/0", object{"name": "@everyone <!here>"})

	first := <-deliveries
	if b := first.body; b["event"] != "turn" || b["seat"] != 1.0 || b["game"] != p.id || b["deadline"] != float64(p.table(p.invitation).Deadline) {
		t.Errorf("it announced %v", b)
	}
	p.answer(1, pass) // while the webhook hangs
	first.status <- http.StatusNoContent
	for _, status := range []int{http.StatusBadGateway, http.StatusOK} {
		d := <-deliveries
		d.status <- status
		if want := "Friday: it is ＠everyone ‹!here›'s turn. https://tenka.example/#/join/" + p.id; d.body["text"] != want || d.body["content"] != want {
			t.Errorf("it announced %v", d.body)
		}
		for _, secret := range append(p.seats, p.hostSecret, p.invitation) {
			if strings.Contains(mt.JSON(d.body), secret) {
				t.Error("it announced a secret")
			}
		}
	}
}

func TestTheWebhookRemindsASilentPlayerAndTellsOfAStopAndTheEnd(t *testing.T) {
	heard := make(chan string, 10)
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var body object
		_ = json.NewDecoder(r.Body).Decode(&body) // the test reads what came
		heard <- fmt.Sprint(body["event"], " ", body["seat"])
	}))
	defer mock.Close()
	inBubble(t, func(t *testing.T) {
		p := newHost(t, func(h *server.Hosting) { h.Imports, h.Webhook = true, mock.URL }).seat(twoSeats(t), 0)
		expect := func(want string) {
			t.Helper()
			synctest.Wait()
			got := "nothing"
			if len(heard) > 0 {
				got = <-heard
			}
			if !strings.HasPrefix(got, want) {
				t.Errorf("the webhook heard %s, want %s", got, want)
			}
		}
		expect("turn 1")
		open := p.follow(p.seats[0], "")
		await[online.Table](open, "table", nil)
		p.answer(1, pass)
		for start := time.Now(); time.Since(start) < 2*time.Minute; open.next() {
			expect("nothing")
		}
		expect("turn 0")
		open.close()
		p.do(p.seats[1], "POST /stand-in", nil)
		expect("nothing")
		p.do(p.seats[0], "POST /stand-in", nil)
		expect("stopped")

		p = p.seat(mt.Rich(t), 0)
		expect("turn 0")
		p.answer(0, order("quit", object{}))
		expect("finished -1")
	})
}
