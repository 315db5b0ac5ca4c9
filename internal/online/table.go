package online

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// Limits of one table. Lengths are in characters.
const (
	MaxSeats         = realm.MaxSeats
	MaxNameLength    = 32
	MaxMessageLength = 500
	// MaxTableStreams is enough for every seat on several devices, and an audience.
	MaxTableStreams = 64
)

// Refusals that several requests share.
var (
	ErrBadSecret  = service.Errorf(service.Unauthorized, "bad_secret", "this link opens no game: it is incomplete or was reissued, or the game was deleted; ask the host for a new one")
	ErrNotStarted = service.Errorf(service.Conflict, "not_started", "the game has not begun; wait for the host to start it")
	ErrStarted    = service.Errorf(service.Conflict, "started", "the game has begun, so its seats and lords are settled; watch it, or ask the host for a seat's link")
)

// table is what is stored of an online game beside the game itself. Every released form must keep opening.
type table struct {
	Name     string   `json:"name"`
	Settings Settings `json:"settings"`
	Seats    []seat   `json:"seats"`
	// Opened is in Unix milliseconds.
	Opened  int64 `json:"opened"`
	Started bool  `json:"started"`
	// Host and Invitation are hashes of secrets. Invitations counts those that have been issued.
	Host        string `json:"host"`
	Invitation  string `json:"invitation"`
	Invitations int    `json:"invitations"`
	// Revoked holds the latest seats' secrets that have stopped working, so that their holders can be told why.
	Revoked []revokedSecret `json:"revoked,omitempty"`
	clock
}

// Settings are the host's choices for the game.
type Settings struct {
	Scenario   string   `json:"scenario" example:"17"`
	Rules      string   `json:"rules,omitempty" default:"nes" maxLength:"400" doc:"Rule sets and switches, joined by +"`
	House      []string `json:"house,omitempty" maxItems:"8" doc:"Any of the server's house_rules"`
	Difficulty int      `json:"difficulty" minimum:"1" maximum:"5"`
	Watch      bool     `json:"watch,omitempty"`
	MaxTotal   int      `json:"most_total,omitempty" minimum:"0" maximum:"545" doc:"The highest total that a roll may ask for. By default, any"`
}

// Player is what everyone at a table knows of a seat.
type Player struct {
	Name  string `json:"name"`
	Fief  int    `json:"fief" doc:"Where he starts, or -1 until it is chosen"`
	Bot   string `json:"bot,omitempty"`
	Ready bool   `json:"ready"`
}

type seat struct {
	Player
	Abilities realm.Abilities `json:"abilities"`
	// Secret is a hash. It is empty for a bot, and in an imported game until the host issues a link.
	Secret string `json:"secret"`
	// Devices are sent push messages. The latest to subscribe is last.
	Devices []Device `json:"devices,omitempty"`
}

func (t *table) clone() *table {
	clone := *t
	clone.Seats = slices.Clone(t.Seats)
	return &clone
}
