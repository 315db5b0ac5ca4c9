package server

import (
	"context"
	"encoding/json"
	"math"
	"net/http"

	"github.com/tenka/tenka/internal/sqlite"
	"github.com/tenka/tenka/internal/view"
)

// Event is an event as a seat is told it.
type Event struct {
	ID     int             `json:"id"`
	Year   int             `json:"year"`
	Season int             `json:"season"`
	Kind   string          `json:"kind"`
	Data   json.RawMessage `json:"data"`
}

func (s *Server) addHistoryRoutes() {
	route(s, operation(http.MethodGet, "/games/{id}/events", "listEvents", "Read the chronicle"), s.listEvents)
	route(s, operation(http.MethodGet, "/games/{id}/timeline", "timeline", "See the land season by season"), s.timeline)
}

func told(stored []sqlite.Event, err error) ([]Event, error) {
	events := make([]Event, len(stored))
	for i, e := range stored {
		events[i] = Event{e.ID, e.Year, e.Season, e.Kind, e.Data}
	}
	return events, err
}

func (s *Server) listEvents(ctx context.Context, in *struct {
	SeatQuery
	From   int      `query:"from" default:"-1" minimum:"-1" doc:"Read forward from this id. By default, the latest events are sent"`
	Before int      `query:"before" default:"-1" minimum:"-1" doc:"Only events with lower ids"`
	Limit  int      `query:"limit" default:"200" minimum:"1" maximum:"5000"`
	Only   []string `query:"only" doc:"The kinds wanted"`
	Except []string `query:"except" doc:"The kinds not wanted"`
},
) ([]Event, error) {
	at, err := s.sit(ctx, &in.SeatQuery)
	if err != nil {
		return nil, err
	}
	if in.Before < 0 {
		in.Before = math.MaxInt32
	}
	return told(s.store.Past(ctx, at.ID).Events(sqlite.Page{
		Seat: at.seat, From: in.From, Before: min(in.Before, at.Head().Counts.Events), Limit: in.Limit, Earliest: in.From >= 0,
		Only: in.Only, Except: in.Except, Everything: s.hosted() && at.Finished(),
	}))
}

// timeline lists the game after set-up, after each turnover, and as it stands.
func (s *Server) timeline(ctx context.Context, in *SeatQuery) ([]view.Moment, error) {
	at, err := s.sit(ctx, in)
	if err != nil {
		return nil, err
	}
	seasons, err := s.store.Past(ctx, at.ID).Seasons()
	if err != nil {
		return nil, err
	}
	moments, err := at.Timeline(at.seat, seasons)
	for i := range moments {
		moments[i].NextEvent = at.Head().Counts.Events
		if i < len(seasons) {
			moments[i].NextEvent = seasons[i].Counts.Events
		}
	}
	return moments, invalid("damaged", err)
}
