package online

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
)

// Saying is a line of chat.
type Saying struct {
	Text string `json:"text" maxLength:"500"`
	To   *int   `json:"to,omitempty" minimum:"-1" doc:"The one seat that may read it. By default, everyone"`
}

// Say adds to the chat, from a seat, or from the host if the seat is None.
func (v *Visit) Say(from int, s Saying) (sqlite.Message, error) {
	t := v.table
	m := sqlite.Message{ID: v.room.latestMessage + 1, At: time.Now().UnixMilli(), From: from, To: realm.None, Text: strings.TrimSpace(s.Text)}
	switch {
	case from == realm.None && !v.Host:
		return m, refuse(Forbidden, "not_your_seat", "spectators read the chat and cannot write in it; take a seat first")
	case from != realm.None && !v.Seats.Has(from):
		return m, ErrNotYourSeat
	case m.Text == "" || utf8.RuneCountInString(m.Text) > MaxMessageLength || strings.ContainsFunc(m.Text, func(r rune) bool { return r != '\n' && naming.BreaksLayout(r) }):
		return m, refuse(Invalid, "bad_text", "a message is from 1 to %d characters, with no control characters; write another", MaxMessageLength)
	case from != realm.None:
		m.Name = t.Seats[from].Name
	}
	if s.To != nil && *s.To != realm.None {
		switch err := t.checkSeat(*s.To); {
		case err != nil:
			return m, err
		case from == realm.None:
			return m, refuse(Forbidden, "not_your_seat", "only a seat can write to one seat alone; write to everyone")
		case !t.Started:
			return m, ErrNotStarted
		}
		m.To = *s.To
	}
	if !t.Started {
		m.From = realm.None // its number may yet change
	}
	v.change.Say(v.room.id, m)
	v.said = true
	return m, nil
}

// firstMessages is how much of the chat a new page is sent.
const firstMessages = 200

// Messages returns the chat that the secrets may read: the lines after an id, or the latest if that is None.
func (h *Hall) Messages(ctx context.Context, id string, secrets []string, after int) (messages []sqlite.Message, err error) {
	err = h.inRoom(id, func(r *room) error {
		pass, err := r.admit(ctx, secrets)
		if err == nil {
			messages, err = r.messages(ctx, pass.Seats, after, r.latestMessage)
		}
		return err
	})
	return messages, err
}

func (r *room) messages(ctx context.Context, seats realm.Set, after, upTo int) ([]sqlite.Message, error) {
	limit := sqlite.KeptMessages
	if after == realm.None {
		limit = firstMessages
	}
	return r.hall.store.Messages(ctx, r.id, seats, after, upTo, limit)
}
