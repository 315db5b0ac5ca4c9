package online

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/tenka/tenka/internal/service"
)

// reminderDelay is how long a player whose page is open has to answer before he is announced. It keeps live play quiet.
const reminderDelay = 2 * time.Minute

// announcement is the body that a webhook is sent. It holds no secret.
type announcement struct {
	Event    string `json:"event"`
	Game     string `json:"game"`
	Name     string `json:"name"`
	Seat     int    `json:"seat"`
	Player   string `json:"player,omitempty"`
	Deadline int64  `json:"deadline,omitempty"`
	URL      string `json:"url,omitempty"`
	// Slack and others like it show Text, and Discord shows Content.
	Text    string `json:"text"`
	Content string `json:"content"`
}

// announceTurn tells the webhook of the turn that has just begun, or of the game's end.
func (c *cachedTable) announceTurn() {
	if c.reminder != nil {
		c.reminder.Stop()
		c.reminder = nil
	}
	if present, _ := c.presence(); present.Has(c.status.awaited) {
		c.remindLater()
	} else {
		c.notify()
	}
}

// remindLater announces the awaited player once he has been silent for a while.
func (c *cachedTable) remindLater() {
	var reminder *time.Timer
	t, revision := c.tables, c.status.revision
	reminder = time.AfterFunc(reminderDelay, func() {
		_ = t.Games.Read(t.running, c.id, func(tx *service.Tx) error { // it returns only this function's error
			switch c := t.cached(tx); {
			case c.reminder != reminder || c.table == nil:
			case c.status.revision == revision:
				c.notify()
			default:
				c.remindLater()
			}
			return nil
		})
	})
	c.reminder = reminder
}

func (c *cachedTable) notify() {
	t, s := c.table, &c.status
	title := cmp.Or(withoutMarkup(t.Name), "Tenka")
	a := announcement{Event: "finished", Game: c.id, Name: t.Name, Seat: s.awaited, Deadline: t.Deadline, Text: title + ": the game is over."}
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
	if address := c.tables.options.PublicURL; address != "" {
		a.URL = strings.TrimSuffix(address, "/") + "/#/join/" + c.id
		a.Text += " " + a.URL
	}
	a.Content = a.Text
	c.tables.webhook.send(a)
}
