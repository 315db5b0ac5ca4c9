package online

import (
	"context"
	"time"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// Table is an online game's lobby, seats and clock, as one request is shown them.
type Table struct {
	ID            string   `json:"id"`
	Name          string   `json:"name"`
	Stage         string   `json:"stage" enum:"lobby,playing,finished,damaged"`
	Settings      Settings `json:"settings"`
	Seats         []Seat   `json:"seats"`
	Watchers      int      `json:"watchers" doc:"Open streams that hold no seat"`
	You           You      `json:"you"`
	Invitation    string   `json:"invitation,omitempty" doc:"Shown to the host"`
	Version       int      `json:"version" doc:"The game's, or 0 in the lobby"`
	Revision      int      `json:"revision"`
	Awaited       int      `json:"awaited" doc:"The seat that must answer, or -1"`
	Clock         int      `json:"clock" doc:"Seconds for a turn, or 0 for no clock"`
	Paused        bool     `json:"paused"`
	Deadline      int64    `json:"deadline" doc:"When the clock runs out, in Unix milliseconds, or 0 if it is not running"`
	Left          int64    `json:"left" doc:"The milliseconds on a paused clock"`
	LatestMessage int      `json:"latest_message" doc:"The id of the latest line of chat, whoever may read it"`
	Now           int64    `json:"now" doc:"The server's time, in Unix milliseconds"`
}

// Seat is one seat of a Table.
type Seat struct {
	Player
	Abilities *realm.Abilities `json:"abilities,omitempty" doc:"Shown in the lobby to the seat itself, and a bot's to the host"`
	Linked    bool             `json:"linked" doc:"It has a secret. A bot has none, nor an imported game's seat at first"`
	Present   bool             `json:"present" doc:"It has a stream open"`
	StoodIn   bool             `json:"stood_in"`
	Out       bool             `json:"out"`
}

// You says what a request's secrets are.
type You struct {
	Role    string      `json:"role" enum:"host,seat,invitation" doc:"The first of these that is held"`
	Host    bool        `json:"host"`
	Seats   []int       `json:"seats"`
	Secrets []SecretUse `json:"secrets" doc:"What each secret that was sent is, in their order"`
}

// Table returns a game's table, for whoever holds the secrets.
func (t *Tables) Table(ctx context.Context, r Request) (shown *Table, err error) {
	err = t.read(ctx, r, func(tx *tableTx) error {
		shown = tx.cached.show(tx.keys)
		return nil
	})
	return shown, err
}

func (c *cachedTable) show(keys keyring) *Table {
	t, s := c.table, &c.status
	shown := &Table{
		ID: c.id, Name: t.Name, Stage: c.stage(), Settings: t.Settings, Seats: make([]Seat, len(t.Seats)),
		You: You{"invitation", keys.Host, keys.Seats.List(), keys.uses}, Version: s.version, Revision: s.revision, Awaited: s.awaited,
		Clock: t.Seconds, Paused: t.Paused, Deadline: t.Deadline, Left: t.Left, Now: time.Now().UnixMilli(), LatestMessage: c.latestMessage,
	}
	if s.version > 0 {
		shown.Settings.Watch = s.watch // any player can switch it
	}
	if keys.Host {
		shown.You.Role, shown.Invitation = "host", t.invitationOf(keys.hostSecret)
	} else if keys.Seats != 0 {
		shown.You.Role = "seat"
	}
	var present realm.Set
	present, shown.Watchers = c.presence()
	for i, seat := range t.Seats {
		shown.Seats[i] = Seat{Player: seat.Player, Linked: seat.Secret != "", Present: present.Has(i), StoodIn: s.stoodIn[i], Out: s.out[i]}
		if !t.Started && t.controls(keys.Permissions, i) {
			shown.Seats[i].Abilities = &t.Seats[i].Abilities
		}
	}
	return shown
}

func (c *cachedTable) stage() string {
	switch {
	case !c.table.Started:
		return "lobby"
	case c.status.damaged:
		return "damaged"
	case c.status.finished:
		return "finished"
	}
	return "playing"
}

func (t *table) controls(may service.Permissions, seat int) bool {
	return may.Seats.Has(seat) || may.Host && t.Seats[seat].Bot != ""
}
