package online

import (
	"time"

	"github.com/tenka/tenka/internal/service"
)

// reminderDelay is how long a player whose page is open has to answer before he is announced. It keeps live play quiet.
const reminderDelay = 2 * time.Minute

// The events that are announced.
const (
	eventTurn = "turn"
	// eventStopped is for a game in which everyone is away.
	eventStopped  = "stopped"
	eventFinished = "finished"
)

// announcement is what the webhook and the players' devices are told. It holds no secret.
type announcement struct {
	Event    string `json:"event"`
	Game     string `json:"game"`
	Name     string `json:"name"`
	Seat     int    `json:"seat"`
	Player   string `json:"player,omitempty"`
	Deadline int64  `json:"deadline,omitempty"`
}

// announceTurn tells of the turn that has just begun, or of the game's end.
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

// notify sends how the game stands to the webhook and to the players' devices.
func (c *cachedTable) notify() {
	t, s := c.table, &c.status
	a := announcement{Event: eventFinished, Game: c.id, Name: t.Name, Seat: s.awaited, Deadline: t.Deadline}
	if !s.finished {
		if t.Paused || s.awaited < 0 { // a lobby and a damaged game await nobody
			return
		}
		a.Event, a.Player = eventTurn, t.Seats[s.awaited].Name
		if s.isStopped() {
			a.Event = eventStopped
		}
	}
	if c.tables.options.Webhook != "" {
		c.tables.sendToWebhook(a)
	}
	if c.tables.options.Push != nil {
		c.sendToDevices(a)
	}
}
