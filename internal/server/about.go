package server

import (
	"context"
	"net/http"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
)

// About says what kind of server this is.
type About struct {
	Hosted     bool     `json:"hosted" doc:"True under tenka serve, where games have tables and need secrets"`
	Password   bool     `json:"password" doc:"Opening a table and importing need the Tenka-Password header"`
	Imports    bool     `json:"imports"`
	Lab        bool     `json:"lab"`
	Solo       string   `json:"solo,omitempty" doc:"The path of the game that runs in the visitor's browser, if this build has it"`
	Opponents  []string `json:"opponents" doc:"The bots that can be given a seat"`
	RuleSets   []string `json:"rule_sets"`
	Switches   []string `json:"switches" doc:"Each is named after the rule set that has it on"`
	HouseRules []string `json:"house_rules"`
	Limits     Limits   `json:"limits"`
	PushKey    string   `json:"push_key,omitempty" doc:"The VAPID key with which a browser subscribes to a hosted server, in base64url"`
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
		about := About{Opponents: match.Opponents, Limits: Limits{
			Body: maxBody, Title: naming.MaxTitle, Name: online.MaxNameLength, Chat: online.MaxMessageLength, Seats: online.MaxSeats,
		}}
		about.RuleSets, about.Switches, about.HouseRules = realm.RuleSetNames, realm.SwitchNames(), realm.HouseRuleNames()
		s.gate.describe(&about)
		return about, nil
	})
}
