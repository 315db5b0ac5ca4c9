package server_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/push"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/sqlite"
)

// announceAgain has the awaited seat announced, by pausing and resuming.
func (p *testTable) announceAgain() {
	p.t.Helper()
	p.do(p.hostSecret, "PATCH /table", object{"paused": true})
	p.do(p.hostSecret, "PATCH /table", object{"paused": false})
}

func TestAPushArrivesOverTLSEncryptedAndSigned(t *testing.T) {
	t.Parallel()
	m := &mockPushService{t: t, received: make(chan receivedPush, 10)}
	listener := httptest.NewTLSServer(m)
	defer listener.Close()
	m.origin = listener.URL
	h := newHost(t, func(h *server.Hosting) { h.Imports, h.Transport = true, listener.Client().Transport })
	m.serverKey = h.restartWithPush(push.Options{Services: []string{m.origin}})
	p := h.seat(twoSeats(t), 3600)
	p.do(p.seats[0], "POST /subscribe", m.subscription("phone"))
	// These are the longest names once they are JSON.
	name, player := strings.Repeat("<", 80), strings.Repeat("<", 31)+"A"
	p.do(p.hostSecret, "PATCH /table", object{"name": name})
	p.do(p.seats[0], "PATCH /seats/0", object{"name": player})
	p.answer(1, pass)

	got := <-m.received
	want := object{"event": "turn", "game": p.id, "name": name, "seat": 0.0, "player": player, "deadline": float64(p.table(p.invitation).Deadline)}
	if diff := cmp.Diff(want, got.body); diff != "" {
		t.Error(diff)
	}
	if ttl, _ := strconv.Atoi(got.header.Get("TTL")); ttl < 3500 || ttl > 3600 || got.header.Get("Content-Encoding") != "aes128gcm" || len(got.header.Get("Topic")) != 32 {
		t.Errorf("the headers are %v", got.header)
	}
	if want := "https://" + p.request("", "GET /table", nil).Host; got.contact != want {
		t.Errorf("the contact is %q, want %q", got.contact, want)
	}

	h.restartWithPush(push.Options{Services: []string{m.origin}, Contact: "mailto:me@example.org"})
	p.announceAgain()
	if got := <-m.received; got.contact != "mailto:me@example.org" {
		t.Errorf("the contact is %q", got.contact)
	}
}

func TestPushesGoToThoseWhoHaveNoPageOpen(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h, m := newPushHost(t)
		p := h.seat(twoSeats(t), 0)
		for _, device := range []string{"phone", "laptop", "phone"} {
			p.do(p.seats[0], "POST /subscribe", m.subscription(device))
		}
		p.do(p.seats[1], "POST /subscribe", m.subscription("rival"))
		p.do(p.seats[0]+","+p.seats[1], "POST /subscribe", m.subscription("shared"))
		open := p.follow(p.seats[0], "")
		await[online.Table](open, "table", nil)
		p.answer(1, pass)
		for start := time.Now(); time.Since(start) < 2*time.Minute; open.next() {
			m.expect()
		}
		m.expect("laptop turn", "phone turn", "shared turn")
		open.close()

		p.do(p.seats[0], "POST /unsubscribe", object{"endpoint": m.subscription("laptop").Endpoint})
		p.do(p.seats[1], "POST /unsubscribe", object{"endpoint": m.subscription("phone").Endpoint}) // not his to end
		p.announceAgain()
		m.expect("phone turn", "shared turn")
		p.do(p.seats[1], "POST /stand-in", nil)
		p.do(p.seats[0], "POST /stand-in", nil)
		m.expect("phone stopped", "rival stopped", "shared stopped")
		if shown := p.do(p.hostSecret+","+p.seats[0], "GET /table", nil).Body.String(); strings.Contains(shown, m.origin) {
			t.Errorf("the table shows an endpoint: %s", shown)
		}

		p = h.seat(mt.Rich(t), 0)
		p.do(p.seats[0], "POST /subscribe", m.subscription("phone"))
		p.answer(0, order("quit", object{}))
		m.expect("phone finished")
	})
}

func TestASeatKeepsItsLatestDevicesUntilItsLinkIsReissued(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h, m := newPushHost(t)
		p := h.seat(twoSeats(t), 0)
		for _, device := range []string{"a", "b", "c", "d", "e", "a", "f"} {
			p.do(p.seats[1], "POST /subscribe", m.subscription(device))
		}
		p.announceAgain()
		m.expect("a turn", "c turn", "d turn", "e turn", "f turn")
		p.do(p.hostSecret, "POST /seats/1/secret", nil)
		p.announceAgain()
		m.expect()
	})
}

func TestASubscriptionMovesUpWithItsSeat(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h, m := newPushHost(t)
		p := h.open(online.OpenTableRequest{})
		for seat, name := range []string{"freed", "stays"} {
			p.join(name, seat)
			p.do(p.seats[seat], "POST /subscribe", m.subscription(name))
		}
		p.do(p.hostSecret, "DELETE /seats/0", nil)
		p.announceAgain()
		m.expect()
		p.do(p.hostSecret, "POST /start", nil)
		m.expect("stays turn")
	})
}

func TestWhatAPushServiceAnswers(t *testing.T) {
	for _, tt := range []struct {
		status, attempts int
		failures         string
		staysSubscribed  bool
	}{
		{http.StatusNotFound, 1, "0", false},
		{http.StatusGone, 1, "0", false},
		{http.StatusServiceUnavailable, 3, "1", true},
		{http.StatusTemporaryRedirect, 3, "1", true},
	} {
		t.Run(http.StatusText(tt.status), func(t *testing.T) {
			withFakeTime(t, func(t *testing.T) {
				h, m := newPushHost(t)
				m.answer = func(w http.ResponseWriter, _ *http.Request) {
					time.Sleep(time.Second)
					w.Header().Set("Location", "/elsewhere")
					w.WriteHeader(tt.status)
				}
				p := h.seat(twoSeats(t), 0)
				p.do(p.seats[0], "POST /subscribe", m.subscription("phone"))
				start := time.Now()
				p.answer(1, pass)
				if took := time.Since(start); took >= time.Second {
					t.Errorf("the answer waited %v for the push", took)
				}
				time.Sleep(time.Minute)
				m.expect(slices.Repeat([]string{"phone turn"}, tt.attempts)...)
				if got := h.metric("tenka_push_failures_total"); got != tt.failures {
					t.Errorf("%s failures were counted, want %s", got, tt.failures)
				}
				h.restartWithPush(*h.push)
				p.announceAgain()
				if tt.staysSubscribed {
					m.expect("phone turn")
				} else {
					m.expect()
				}
			})
		})
	}
}

func TestOnlyASeatSubscribesAndOnlyToAnAllowedService(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h, m := newPushHost(t)
		p := h.seat(twoSeats(t), 0)
		good := m.subscription("phone")
		p.refuses("403 not_your_seat", p.hostSecret+","+p.invitation, "POST /subscribe", good)
		p.refuses("422 unknown_push_service", p.seats[1], "POST /subscribe", online.Subscription{Endpoint: "https://other.invalid/phone", Keys: good.Keys})
		for _, bad := range []online.Subscription{
			{Endpoint: "http://push.invalid/phone", Keys: good.Keys},
			{Endpoint: good.Endpoint, Keys: online.SubscriptionKeys{P256DH: good.Keys.P256DH, Auth: "short"}},
			{Endpoint: good.Endpoint, Keys: online.SubscriptionKeys{P256DH: "B" + strings.Repeat("A", 86), Auth: good.Keys.Auth}},
		} {
			p.refuses("422 bad_subscription", p.seats[1], "POST /subscribe", bad)
		}
		p.announceAgain()
		m.expect()

		p.do(p.seats[1], "POST /subscribe", good)
		h.restartWithPush(push.Options{}) // the operator no longer lists the service
		p.announceAgain()
		m.expect()
		if got := h.metric("tenka_push_failures_total"); got != "1" {
			t.Errorf("%s failures were counted, want 1", got)
		}
	})
}

// The file is a backup from the first release with push messages, and is never written again.
// The key and the secret are those that its server gave out.
func TestABackupKeepsTheKeyAndTheSubscriptions(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h, m := newPushHost(t)
		h.folder = t.TempDir()
		if err := os.WriteFile(filepath.Join(h.folder, sqlite.FileName), mt.Must(os.ReadFile("testdata/backup-2.db")), 0o600); err != nil {
			t.Fatal(err)
		}
		h.restartWithPush(*h.push)
		defer h.stop()
		m.serverKey = "BG1jBkbpxLsqreQahTd7MZBlhfrH1NQGCRpWmwImZlXj61ve1UXVwz0p8lWzi_wq0MFVRcO1JdIg8MmEfPNHy-E"
		p := &testTable{host: h, id: "mjqmqmpphf", hostSecret: "BTOWKCA4IWHKUQF63SBMTRGVDA"}
		p.do(p.hostSecret, "POST /start", nil)
		m.expect("phone turn")
	})
}
