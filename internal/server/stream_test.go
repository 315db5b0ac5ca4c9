package server_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/server"
)

// withFakeTime runs a test on a clock that jumps ahead whenever everything waits.
func withFakeTime(t *testing.T, test func(*testing.T)) {
	t.Parallel()
	synctest.Test(t, test)
}

// chatUntilQuiet returns the messages that come before the next heartbeat.
func (p *page) chatUntilQuiet() (texts []string) {
	for name, data := p.next(); name != ":" && name != ""; name, data = p.next() {
		if _, text, found := strings.Cut(data, `"text":"`); found && name == "chat" {
			texts = append(texts, strings.TrimSuffix(text, `"}`))
		}
	}
	return texts
}

func TestChatReachesItsReadersOnceAcrossARestart(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, nil).open(online.OpenTableRequest{})
		for fief, name := range []string{"A", "B", "C"} {
			p.join(name, fief)
		}
		p.refuses("409 not_started", p.seats[0], "POST /chat", object{"text": "early", "to": 1})
		p.do(p.hostSecret, "POST /chat", object{"text": "welcome"})
		p.do(p.hostSecret, "POST /start", nil)
		p.refuses("403 not_your_seat", p.invitation, "POST /chat", object{"text": "heckle"})
		p.refuses("403 not_your_seat", p.seats[2], "POST /chat?seat=0", object{"text": "forged"})
		p.refuses("422 no_seat", p.seats[2], "POST /chat", object{"text": "lost", "to": 3})
		p.do(p.seats[0], "POST /chat", object{"text": "pact?", "to": 1})

		first := p.follow(p.seats[1], "")
		if got := first.chatUntilQuiet(); !slices.Equal(got, []string{"welcome", "pact?"}) {
			t.Errorf("B read %q", got)
		}
		p.do(p.seats[2], "POST /chat", object{"text": "a\n\ndata: b"})
		if m := await[online.Message](first, "chat", nil); m.Text != "a\n\ndata: b" || m.Name != "C" || m.From != 2 || m.To != -1 {
			t.Errorf("B read %+v", m)
		}
		first.close()
		p.do(p.seats[1], "POST /chat", object{"text": "yes", "to": 0})
		p.stop()
		p.start()
		p.do(p.seats[0], "POST /chat", object{"text": "betray B", "to": 2})
		p.do(p.seats[0], "POST /chat", object{"text": "gg"})

		if got := p.follow(p.seats[1], first.lastID).chatUntilQuiet(); !slices.Equal(got, []string{"yes", "gg"}) {
			t.Errorf("B resumed with %q", got)
		}
		for secret, want := range map[string]int{p.invitation: 3, p.hostSecret: 3, p.seats[2]: 4, p.seats[0]: 6, p.seats[1] + "," + p.seats[2]: 6} {
			if got := p.follow(secret, "").chatUntilQuiet(); len(got) != want {
				t.Errorf("read %q, want %d messages", got, want)
			}
		}
	})
}

func TestAStreamFollowsTheTableUntilItsLinkIsGone(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 0)
		watcher, player := p.follow(p.invitation, ""), p.follow(p.seats[0], "")
		await(watcher, "table", func(seen online.Table) bool {
			return seen.Seats[0].Present && !seen.Seats[1].Present && seen.Watchers == 1
		})
		p.answer(1, pass)
		await(player, "table", func(seen online.Table) bool { return seen.Revision == 2 && seen.Awaited == 0 })

		p.refuses("403 host_only", p.seats[1], "POST /seats/0/secret", nil)
		fresh := decode[online.Grant](p.do(p.hostSecret, "POST /seats/0/secret", nil)).Secret
		await(player, "closed", func(c online.StreamEnd) bool { return c.Why == online.Revoked })
		await(watcher, "table", func(seen online.Table) bool { return !seen.Seats[0].Present })
		p.refuses("401 bad_secret", p.seats[0], "GET /stream", nil)
		p.seats[0] = fresh
		p.answer(0, pass)

		p.refuses("403 host_only", p.invitation, "POST /invitation", nil)
		invitation := decode[online.Table](p.do(p.hostSecret, "POST /invitation", nil)).Invitation
		await(watcher, "closed", func(c online.StreamEnd) bool { return c.Why == online.Revoked })
		watcher = p.follow(invitation, "")
		await[online.Table](watcher, "table", nil)
		p.refuses("403 host_only", fresh, "DELETE ", nil)
		p.do(p.hostSecret, "DELETE ", nil)
		await(watcher, "closed", func(c online.StreamEnd) bool { return c.Why == online.Deleted })
		if count, err := p.store.CountTables(t.Context()); count != 0 || err != nil {
			t.Errorf("%d games are left, or %v", count, err)
		}
	})
}

func TestASlowReaderHoldsNobodyUpAndIsDropped(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 0)
		p.follow(p.seats[0], "") // it is never read
		synctest.Wait()
		start := time.Now()
		for n := range 50 {
			p.do(p.seats[1], "POST /chat", object{"text": fmt.Sprint(n)})
		}
		p.answer(1, pass)
		if waited := time.Since(start); waited > 0 || p.metric("tenka_streams") != "1" {
			t.Errorf("the game waited %v beside %s streams", waited, p.metric("tenka_streams"))
		}
		time.Sleep(16 * time.Second)
		if p.table(p.invitation).Seats[0].Present || p.metric("tenka_streams") != "0" {
			t.Error("the slow reader was kept")
		}
		if got := p.follow(p.seats[0], "").chatUntilQuiet(); len(got) != 50 {
			t.Errorf("he came back to %d messages", len(got))
		}
	})
}

func TestAnIdleGameLeavesMemoryThoughItsPageIsOpen(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 0)
		open := p.follow(p.seats[0], "")
		for start := time.Now(); time.Since(start) < 6*time.Minute; open.next() {
			if time.Since(start) == time.Minute && p.metric("tenka_games_loaded") != "1" {
				t.Error("it left too soon")
			}
		}
		if loaded := p.metric("tenka_games_loaded"); loaded != "0" {
			t.Errorf("%s games are in memory", loaded)
		}
		p.answer(1, pass)
		await(open, "table", func(seen online.Table) bool { return seen.Awaited == 0 })
	})
}

func TestLimitsOnStreams(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h := newHost(t, func(h *server.Hosting) { h.MaxStreams = online.MaxTableStreams + 1 })
		p, other := h.open(online.OpenTableRequest{}), h.open(online.OpenTableRequest{})
		fill := func(p *testTable, secret string, streams int) (last *page) {
			for range streams {
				last = p.follow(secret, "")
			}
			synctest.Wait()
			p.refuses("429 too_many_streams", secret, "GET /stream", nil)
			return last
		}
		fill(p, p.invitation, online.MaxTableStreams/2)
		fill(p, p.hostSecret, online.MaxTableStreams/2)
		fill(other, other.hostSecret, 1).close()
		await[online.Table](other.follow(other.hostSecret, ""), "table", nil)
	})
}

func TestEachAddressHasItsOwnRate(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		for _, proxied := range []bool{false, true} {
			h := newHost(t, func(h *server.Hosting) { h.Rate, h.BehindProxy = 10, proxied })
			from := func(peer, forwarded string) *http.Request {
				r := request("GET /server", nil)
				r.RemoteAddr = peer + ":5000"
				r.Header.Set("X-Forwarded-For", forwarded)
				return r
			}
			for n := range 50 { // five seconds' worth, whatever the client claims
				h.succeeds(from("192.0.2.1", fmt.Sprintf("198.51.100.%d, 203.0.113.1", n)))
			}
			h.fails("429 too_fast", from("192.0.2.1", "203.0.113.1"))
			if w := h.send(from("192.0.2.1", "203.0.113.2")); (w.Code == http.StatusOK) != proxied || (w.Header().Get("Retry-After") == "") != proxied {
				t.Errorf("behind a proxy %v, another forwarded address got %d", proxied, w.Code)
			}
			h.succeeds(from("192.0.2.2", ""))
			time.Sleep(time.Second)
			h.succeeds(from("192.0.2.1", "203.0.113.1"))
		}

		h := newHost(t, func(h *server.Hosting) { h.Rate, h.Password = 100, "word" })
		for range 30 {
			h.fails("401 bad_password", request("POST /tables", nil))
		}
		h.fails("429 too_fast", request("POST /tables", nil))
	})
}
