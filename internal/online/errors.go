package online

import "fmt"

// Kind sorts refusals by what the client should do next.
type Kind int

// The kinds of refusal.
const (
	// Unknown wants a valid secret, and Forbidden another one.
	Unknown Kind = iota
	Forbidden
	// Untimely may work at another point of the game, Invalid never, and Crowded when the server has room.
	Untimely
	Invalid
	Crowded
)

// Refusal is a request that the hall does not take. It has changed nothing.
type Refusal struct {
	Kind Kind
	// Code is stable, for programs and translations.
	Code, Detail string
}

func (r *Refusal) Error() string { return r.Detail }

func refuse(kind Kind, code, format string, args ...any) error {
	return &Refusal{kind, code, fmt.Sprintf(format, args...)}
}

// Refusals that several requests share.
var (
	ErrBadSecret   = refuse(Unknown, "bad_secret", "this link opens no game: it is incomplete or was reissued, or the game was deleted; ask the host for a new one")
	ErrHostOnly    = refuse(Forbidden, "host_only", "only the host can do that; ask the host, or open the host's link")
	ErrNotYourSeat = refuse(Forbidden, "not_your_seat", "this link is not that seat's; open the seat's own link")
	ErrNotStarted  = refuse(Untimely, "not_started", "the game has not begun; wait for the host to start it")
	ErrStarted     = refuse(Untimely, "started", "the game has begun, so its seats and lords are settled; watch it, or ask the host for a seat's link")
	ErrPaused      = refuse(Untimely, "paused", "the host has paused the game; wait until it is resumed")
)
