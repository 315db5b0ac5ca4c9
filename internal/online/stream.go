package online

import (
	"cmp"
	"context"
	"time"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// Ending is why a stream ends.
type Ending string

// The endings.
const (
	Deleted  Ending = "deleted"
	Revoked  Ending = "revoked"
	Shutdown Ending = "shutdown"
)

// StreamEnd is the last event of a stream.
type StreamEnd struct {
	Why Ending `json:"why" enum:"deleted,revoked,shutdown"`
}

// heartbeat is well under the minute after which proxies drop a silent connection.
const heartbeat = 20 * time.Second

// Stream follows one table for one page. Nothing is queued for it: a change only wakes it,
// and it then reads how things stand. So a slow reader costs no memory, and holds nobody up.
type Stream struct {
	cached    *cachedTable
	hold      service.Hold
	woken     chan struct{}
	heartbeat *time.Ticker
	// lastMessage is the id of the latest message that it has dealt with, or None at first.
	lastMessage int

	// The game's lock guards these.
	keys   keyring
	ending Ending
}

// Update is what a stream has to tell. It is empty for a heartbeat.
type Update struct {
	Table    *Table
	Messages []Message
	Ending   Ending
}

// Follow opens a stream, which must be closed. It resumes after a message, unless that is None.
func (t *Tables) Follow(ctx context.Context, r Request, after int) (s *Stream, err error) {
	err = t.read(ctx, r, func(tx *tableTx) error {
		c := tx.cached
		// Spectators leave room for the players.
		_, watchers := c.presence()
		tableIsFull := len(c.streams) >= MaxTableStreams || tx.Seats == 0 && !tx.Host && watchers >= MaxTableStreams/2
		open := t.streams.Add(1)
		if open > int64(t.options.MaxStreams) || tableIsFull {
			t.streams.Add(-1)
			return service.Errorf(service.Overloaded, "too_many_streams", "too many pages are open on this game or this server; close one, or try again later")
		}
		if after > c.latestMessage { // the server was restored from a backup
			after = realm.None
		}
		s = &Stream{cached: c, hold: tx.Hold(), woken: make(chan struct{}, 1), heartbeat: time.NewTicker(heartbeat), lastMessage: after, keys: tx.keys}
		c.streams[s] = struct{}{}
		c.wakeStreams()
		return nil
	})
	return s, err
}

// Go runs the stream's reader in the background. [Tables.Close] waits for it, so that its page is told why.
func (s *Stream) Go(read func()) {
	started := s.cached.tables.goBackground(read)
	if !started {
		read() // it has only the shutdown to tell
	}
}

// Close tells the others that the page has gone.
func (s *Stream) Close() {
	s.hold.Lock()
	defer s.hold.Release()
	defer s.hold.Unlock()
	s.heartbeat.Stop()
	delete(s.cached.streams, s)
	s.cached.wakeStreams()
	s.cached.tables.streams.Add(-1)
}

// Next waits until there is something to tell. The first update comes at once.
func (s *Stream) Next(ctx context.Context) (Update, error) {
	c := s.cached
	select {
	case <-ctx.Done():
		return Update{}, ctx.Err()
	case <-c.tables.running.Done():
		return Update{Ending: Shutdown}, nil
	case <-s.heartbeat.C:
		return Update{}, nil
	case <-s.woken:
	}
	s.hold.Lock()
	update, seats, latest := Update{Ending: s.ending}, s.keys.Seats, c.latestMessage
	if update.Ending == "" {
		update.Table = c.show(s.keys)
	}
	s.hold.Unlock()

	var err error
	if update.Ending == "" && latest > max(s.lastMessage, 0) {
		update.Messages, err = c.messages(ctx, seats, s.lastMessage, latest)
	}
	s.lastMessage = latest
	return update, err
}

func (s *Stream) wake() {
	select {
	case s.woken <- struct{}{}:
	default: // it has yet to see the last change, and will see this one with it
	}
}

func (s *Stream) end(why Ending) {
	s.ending, s.keys = cmp.Or(s.ending, why), keyring{}
	s.wake()
}

func (c *cachedTable) wakeStreams() {
	for s := range c.streams {
		s.wake()
	}
}

// reauthorizeStreams follows seats that have moved up, and ends the streams that have lost a secret.
func (c *cachedTable) reauthorizeStreams() {
	for s := range c.streams {
		if keys := c.table.identify(s.keys.secrets); keys.valid < s.keys.valid {
			s.end(Revoked)
		} else {
			s.keys = keys
		}
	}
}

func (c *cachedTable) presence() (seats realm.Set, watchers int) {
	for s := range c.streams {
		if seats |= s.keys.Seats; s.keys.Seats == 0 && s.ending == "" {
			watchers++
		}
	}
	return seats, watchers
}
