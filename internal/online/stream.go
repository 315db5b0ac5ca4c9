package online

import (
	"cmp"
	"context"
	"time"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
)

// Ending is why a stream ends.
type Ending string

// The endings.
const (
	Deleted  Ending = "deleted"
	Revoked  Ending = "revoked"
	Shutdown Ending = "shutdown"
)

const (
	// heartbeat is well under the minute after which proxies drop a silent connection.
	heartbeat = 20 * time.Second
)

// Stream follows one table for one page. Nothing is queued for it: a change only wakes it,
// and it then reads how things stand. So a slow reader costs no memory, and holds nobody up.
type Stream struct {
	room  *room
	woken chan struct{}
	beat  *time.Ticker
	// read is the id of the latest message that it has dealt with, or None at first.
	read int

	// The room's lock guards these.
	pass   Pass
	ending Ending
}

// News is what a stream has to tell. It is empty for a heartbeat.
type News struct {
	Table    *Table
	Messages []sqlite.Message
	Ending   Ending
}

// Follow opens a stream, which must be closed. It resumes after a message, unless that is None.
func (h *Hall) Follow(ctx context.Context, id string, secrets []string, after int) (s *Stream, err error) {
	err = h.inRoom(id, func(r *room) error {
		pass, err := r.glance(ctx, secrets)
		if err != nil {
			return err
		}
		// Spectators leave room for the players.
		_, watchers := r.presence()
		crowded := len(r.streams) >= MaxStreams || pass.Seats == 0 && !pass.Host && watchers >= MaxStreams/2
		if h.streams.Add(1) > int64(h.options.Streams) || crowded {
			h.streams.Add(-1)
			return refuse(Crowded, "too_many_streams", "too many pages are open on this game or this server; close one, or try again later")
		}
		if after > r.latestMessage { // the server was restored from a backup
			after = realm.None
		}
		s = &Stream{room: h.enter(id), woken: make(chan struct{}, 1), beat: time.NewTicker(heartbeat), read: after, pass: pass}
		r.streams[s] = struct{}{}
		r.wakeStreams()
		return nil
	})
	return s, err
}

// Go runs a stream's reader in the background. A closing hall waits for it, so that its page is told why.
func (h *Hall) Go(read func()) {
	if !h.chore(read) {
		read() // its only news is the shutdown
	}
}

// Close tells the others that the page has gone.
func (s *Stream) Close() {
	r := s.room
	r.Lock()
	defer r.Unlock()
	s.beat.Stop()
	delete(r.streams, s)
	r.wakeStreams()
	r.hall.streams.Add(-1)
	r.hall.leave(r)
}

// Next waits until there is something to tell. The first news comes at once.
func (s *Stream) Next(ctx context.Context) (News, error) {
	select {
	case <-ctx.Done():
		return News{}, ctx.Err()
	case <-s.room.hall.closing.Done():
		return News{Ending: Shutdown}, nil
	case <-s.beat.C:
		return News{}, nil
	case <-s.woken:
	}
	r := s.room
	r.Lock()
	news, seats, latest := News{Ending: s.ending}, s.pass.Seats, r.latestMessage
	if news.Ending == "" {
		news.Table = r.show(s.pass)
	}
	r.Unlock()

	var err error
	if news.Ending == "" && latest > max(s.read, 0) {
		news.Messages, err = r.messages(ctx, seats, s.read, latest)
	}
	s.read = latest
	return news, err
}

func (s *Stream) wake() {
	select {
	case s.woken <- struct{}{}:
	default: // it has yet to see the last change, and will see this one with it
	}
}

func (s *Stream) end(why Ending) {
	s.ending, s.pass = cmp.Or(s.ending, why), Pass{}
	s.wake()
}

func (r *room) wakeStreams() {
	for s := range r.streams {
		s.wake()
	}
}

// readmitStreams follows seats that have moved up, and ends the streams that have lost a secret.
func (r *room) readmitStreams() {
	for s := range r.streams {
		if pass := r.table.admit(s.pass.secrets); pass.valid < s.pass.valid {
			s.end(Revoked)
		} else {
			s.pass = pass
		}
	}
}

func (r *room) presence() (seats realm.Set, watchers int) {
	for s := range r.streams {
		if seats |= s.pass.Seats; s.pass.Seats == 0 && s.ending == "" {
			watchers++
		}
	}
	return seats, watchers
}
