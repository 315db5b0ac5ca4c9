package online

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

const (
	// KeptMessages is how many of its latest messages a game keeps.
	KeptMessages = 2000
	// firstMessages is how much of the chat a new page is sent.
	firstMessages = 200
)

// Message is one line of chat.
type Message struct {
	ID   int    `json:"id"`
	At   int64  `json:"at" doc:"Unix milliseconds"`
	Name string `json:"name" doc:"The sender's, or empty for a host without a seat"`
	From int    `json:"from" doc:"A seat, or -1 for the host and in the lobby"`
	To   int    `json:"to" doc:"A seat, or -1 for everyone"`
	Text string `json:"text"`
}

// ChatRequest is a line of chat that is not yet sent.
type ChatRequest struct {
	Text string `json:"text" maxLength:"500"`
	To   *int   `json:"to,omitempty" minimum:"-1" doc:"The one seat that may read it. By default, everyone"`
}

// Chat sends a message from a seat, which may be service.DefaultSeat, or from the host if that is None.
func (t *Tables) Chat(ctx context.Context, r Request, from int, line ChatRequest) (sent Message, err error) {
	_, err = t.update(ctx, r, func(tx *tableTx) (err error) {
		sent, err = tx.newMessage(service.ChooseSeat(from, tx.Seats, realm.None), line)
		tx.change.Message = &sent
		return err
	})
	return sent, err
}

func (tx *tableTx) newMessage(from int, line ChatRequest) (Message, error) {
	t := tx.table
	m := Message{ID: tx.cached.latestMessage + 1, At: time.Now().UnixMilli(), From: from, To: realm.None, Text: strings.TrimSpace(line.Text)}
	switch {
	case from == realm.None && !tx.Host:
		return m, service.Errorf(service.Forbidden, "not_your_seat", "spectators read the chat and cannot write in it; take a seat first")
	case from != realm.None && !tx.Seats.Has(from):
		return m, service.ErrNotYourSeat
	case m.Text == "" || utf8.RuneCountInString(m.Text) > MaxMessageLength || strings.ContainsFunc(m.Text, func(r rune) bool { return r != '\n' && naming.BreaksLayout(r) }):
		return m, service.Errorf(service.Invalid, "bad_text", "a message is from 1 to %d characters, with no control characters; write another", MaxMessageLength)
	case from != realm.None:
		m.Name = t.Seats[from].Name
	}
	if line.To != nil && *line.To != realm.None {
		switch err := t.checkSeatRef(SeatRef{Seat: *line.To}); {
		case err != nil:
			return m, err
		case from == realm.None:
			return m, service.Errorf(service.Forbidden, "not_your_seat", "only a seat can write to one seat alone; write to everyone")
		case !t.Started:
			return m, ErrNotStarted
		}
		m.To = *line.To
	}
	if !t.Started {
		m.From = realm.None // its number may yet change
	}
	return m, nil
}

// Messages returns the chat that the secrets may read: the lines after an id, or the latest if that is None.
func (t *Tables) Messages(ctx context.Context, r Request, after int) (messages []Message, err error) {
	err = t.read(ctx, r, func(tx *tableTx) (err error) {
		messages, err = tx.cached.messages(ctx, tx.Seats, after, tx.cached.latestMessage)
		return err
	})
	return messages, err
}

func (c *cachedTable) messages(ctx context.Context, seats realm.Set, after, upTo int) ([]Message, error) {
	limit := KeptMessages
	if after == realm.None {
		limit = firstMessages
	}
	return c.tables.store.Messages(ctx, c.id, seats, after, upTo, limit)
}
