package online

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
)

const (
	// patience is how long a player whose page is open has to answer before he is announced. It keeps live play quiet.
	patience = 2 * time.Minute
	// maxPendingWebhooks bounds the announcements on their way. A webhook that is down loses the rest, and delays no game.
	maxPendingWebhooks = 64
)

// retryWaits are the pauses before each attempt to deliver an announcement.
var retryWaits = []time.Duration{0, 2 * time.Second, 30 * time.Second}

// announcement is the body that a webhook is sent. It holds no secret.
type announcement struct {
	Event    string `json:"event"`
	Game     string `json:"game"`
	Name     string `json:"name"`
	Seat     int    `json:"seat"`
	Player   string `json:"player,omitempty"`
	Deadline int64  `json:"deadline,omitempty"`
	URL      string `json:"url,omitempty"`
	// Slack and its kin show Text, and Discord shows Content.
	Text    string `json:"text"`
	Content string `json:"content"`
}

// announce tells the webhook of the turn that has just begun, or of the game's end.
func (r *room) announce() {
	if r.reminder != nil {
		r.reminder.Stop()
		r.reminder = nil
	}
	awaited := r.status.awaited
	if present, _ := r.presence(); !present.Has(awaited) {
		r.cry()
		return
	}
	r.remindAfter(r.status.revision)
}

// remindAfter announces the awaited player once he has been silent for a while.
func (r *room) remindAfter(revision int) {
	var reminder *time.Timer
	reminder = time.AfterFunc(patience, func() {
		r.Lock()
		defer r.Unlock()
		switch {
		case r.reminder != reminder || r.table == nil:
		case r.status.revision == revision:
			r.cry()
		default:
			r.remindAfter(r.status.revision)
		}
	})
	r.reminder = reminder
}

func (r *room) cry() {
	t, s := r.table, &r.status
	title := cmp.Or(withoutMarkup(t.Name), "Tenka")
	a := announcement{Event: "finished", Game: r.id, Name: t.Name, Seat: s.awaited, Deadline: t.Deadline, Text: title + ": the game is over."}
	if !s.finished {
		if !t.Started || t.Paused {
			return
		}
		a.Event, a.Player = "turn", t.Seats[s.awaited].Name
		a.Text = fmt.Sprintf("%s: it is %s's turn.", title, withoutMarkup(a.Player))
		if s.isStopped() {
			a.Event, a.Text = "stopped", title+": everyone is away, so the game waits for someone to return."
		}
	}
	if address := r.hall.options.PublicURL; address != "" {
		a.URL = strings.TrimSuffix(address, "/") + "/#/join/" + r.id
		a.Text += " " + a.URL
	}
	a.Content = a.Text
	r.hall.crier.send(a)
}

// crier delivers announcements in the background.
type crier struct {
	hall   *Hall
	client http.Client
	busy   chan struct{}
	lost   atomic.Int64
}

func newCrier(h *Hall) *crier {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true} // announcements are far apart
	return &crier{
		hall: h, busy: make(chan struct{}, maxPendingWebhooks),
		client: http.Client{Transport: transport, Timeout: 10 * time.Second, CheckRedirect: stay},
	}
}

func (c *crier) send(a announcement) {
	select {
	case c.busy <- struct{}{}:
		c.hall.chore(func() {
			defer func() { <-c.busy }()
			if err := c.deliver(a); err != nil {
				c.lose(a, err)
			}
		})
	default:
		c.lose(a, errors.New("too many are waiting"))
	}
}

func (c *crier) lose(a announcement, err error) {
	if failed, is := errors.AsType[*url.Error](err); is {
		err = failed.Err // a webhook's URL is itself a secret
	}
	c.lost.Add(1)
	slog.Warn("the webhook missed an announcement", "game", a.Game, "error", err)
}

func (c *crier) deliver(a announcement) error {
	body, err := json.Marshal(a)
	if err != nil {
		return err
	}
	for _, wait := range retryWaits {
		select {
		case <-c.hall.closing.Done():
			return c.hall.closing.Err()
		case <-time.After(wait):
		}
		if err = c.post(body); err == nil {
			break
		}
	}
	return err
}

func (c *crier) post(body []byte) error {
	request, err := http.NewRequestWithContext(c.hall.closing, http.MethodPost, c.hall.options.Webhook, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := c.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("it answered %s", response.Status)
	}
	return nil
}
