package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/server"
)

// fakeWebhook takes a webhook's requests with no network, and returns their status.
type fakeWebhook func(body object) (status int)

func (receive fakeWebhook) RoundTrip(r *http.Request) (*http.Response, error) {
	var body object
	err := json.NewDecoder(r.Body).Decode(&body)
	return &http.Response{StatusCode: receive(body), Body: http.NoBody}, err
}

func (receive fakeWebhook) install(h *server.Hosting) {
	h.Imports, h.PublicURL = true, "https://tenka.example/"
	h.Webhook, h.Transport = "http://127.0.0.1/hook", receive
}

func TestTheWebhookAnnouncesTurns(t *testing.T) { withFakeTime(t, testTheWebhookAnnouncesTurns) }

func testTheWebhookAnnouncesTurns(t *testing.T) {
	type delivery struct {
		body   object
		status chan int
	}
	deliveries := make(chan delivery)
	p := newHost(t, fakeWebhook(func(body object) int {
		d := delivery{body, make(chan int)}
		deliveries <- d
		return <-d.status
	}).install).seat(twoSeats(t), 3600)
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
	webhook := fakeWebhook(func(body object) int {
		heard <- fmt.Sprint(body["event"], " ", body["seat"])
		return http.StatusOK
	})
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, webhook.install).seat(twoSeats(t), 0)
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

func TestTheWebhookUsesTheNetworkByDefault(t *testing.T) {
	heard := make(chan string, 1)
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { heard <- r.Header.Get("Content-Type") }))
	defer mock.Close()
	newHost(t, func(h *server.Hosting) { h.Imports, h.Webhook = true, mock.URL }).seat(twoSeats(t), 0)
	if got := <-heard; got != "application/json" {
		t.Errorf("it was sent %s", got)
	}
}
