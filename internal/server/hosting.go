package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
)

// Hosting is an operator's choices for a server that other machines reach.
type Hosting struct {
	online.Options
	// Password, if not empty, is needed to open a table or to import.
	Password     string
	Imports, Lab bool
	// Rate is the requests a second that one address may keep up. 0 lifts every limit on an address.
	Rate int
	// BehindProxy takes a client's address from the last entry of X-Forwarded-For.
	BehindProxy bool
}

// Host returns a server of online games. Close it before the store.
func Host(ctx context.Context, games *sqlite.Store, hosting Hosting) (*Server, error) {
	tables, err := online.Host(ctx, games, hosting.Options)
	if err != nil {
		return nil, err
	}
	games.SetHosted(hosting.Games)
	s := New(games)
	s.hall, s.hosting, s.visitors, s.meters = tables, &hosting, newVisitors(&hosting), newMeters(tables)
	return s, nil
}

// Close ends the event streams and stops the clocks. Other requests can still finish.
func (s *Server) Close() { s.hall.Close() }

func (s *Server) hosted() bool { return s.hosting != nil }

// About says what kind of server this is.
type About struct {
	Hosted     bool     `json:"hosted" doc:"True under tenka serve, where games have tables and need secrets"`
	Password   bool     `json:"password" doc:"Opening a table and importing need the Tenka-Password header"`
	Imports    bool     `json:"imports"`
	Lab        bool     `json:"lab"`
	Opponents  []string `json:"opponents" doc:"The bots that can be given a seat"`
	RuleSets   []string `json:"rule_sets"`
	Switches   []string `json:"switches" doc:"Each is named after the rule set that has it on"`
	HouseRules []string `json:"house_rules"`
	Limits     Limits   `json:"limits"`
}

// Limits are the most that a server takes. 0 is no limit.
type Limits struct {
	Body         int `json:"body" doc:"Bytes in a request, other than an import"`
	Title        int `json:"title" doc:"Characters in a game's name"`
	Name         int `json:"name" doc:"Characters in a player's name"`
	Chat         int `json:"chat" doc:"Characters in a message"`
	Seats        int `json:"seats"`
	MinClock     int `json:"shortest_clock" doc:"Seconds"`
	MaxClock     int `json:"longest_clock" doc:"Seconds"`
	Games        int `json:"games"`
	Streams      int `json:"streams"`
	TableStreams int `json:"table_streams"`
	Rate         int `json:"rate" doc:"Requests a second from one address"`
}

func (s *Server) addAboutRoute() {
	route(s, operation(http.MethodGet, "/server", "about", "See what kind of server this is"), func(context.Context, *struct{}) (About, error) {
		about := About{Imports: true, Lab: true, Opponents: match.Opponents, Limits: Limits{
			Body: maxBody, Title: online.MaxTitleLength, Name: online.MaxNameLength, Chat: online.MaxMessageLength, Seats: online.MaxSeats,
		}}
		about.RuleSets, about.Switches, about.HouseRules = realm.RuleSetNames, realm.SwitchNames(), realm.HouseRuleNames()
		if h, l := s.hosting, &about.Limits; h != nil {
			about.Hosted, about.Password, about.Imports, about.Lab = true, h.Password != "", h.Imports, h.Lab
			l.MinClock, l.MaxClock = int(h.MinClock.Seconds()), int(online.MaxClock.Seconds())
			l.Games, l.Streams, l.TableStreams, l.Rate = h.Games, h.Streams, online.MaxStreams, h.Rate
		}
		return about, nil
	})
}
