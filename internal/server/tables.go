package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
)

func (s *Server) addTableRoutes() {
	at := func(method, path, id, summary string) huma.Operation {
		return onlineOnly(operation(method, "/games/{id}"+path, id, summary))
	}
	route(s, creating(onlineOnly(operation(http.MethodPost, "/tables", "openTable", "Open the lobby of an online game"))), s.openTable)
	route(s, at(http.MethodGet, "/table", "getTable", "See the seats and the clock, and what a secret is"),
		func(ctx context.Context, in *GamePath) (*online.Table, error) {
			return s.hall.Table(ctx, in.ID, in.secrets())
		})
	route(s, at(http.MethodPatch, "/table", "ruleTable", "Pause, resume, or change the clock"), s.ruleTable)
	route(s, creating(at(http.MethodPost, "/seats", "takeSeat", "Take a seat, or give one to a bot")), s.takeSeat)
	route(s, at(http.MethodPatch, "/seats/{seat}", "changeSeat", "Choose a name or a fief, or roll again"), s.changeSeat)
	route(s, at(http.MethodDelete, "/seats/{seat}", "freeSeat", "Free a seat in the lobby"), s.freeSeat)
	route(s, at(http.MethodPost, "/seats/{seat}/secret", "reissueSeat", "Replace a seat's link"), s.reissueSeat)
	route(s, at(http.MethodPost, "/invitation", "reissueInvitation", "Replace the invitation"),
		func(ctx context.Context, in *GamePath) (*online.Table, error) {
			return s.arrange(ctx, in, (*online.Visit).Reinvite)
		})
	route(s, at(http.MethodPost, "/start", "startGame", "Begin the game"),
		func(ctx context.Context, in *GamePath) (*online.Table, error) {
			return s.arrange(ctx, in, (*online.Visit).Start)
		})
	route(s, creating(at(http.MethodPost, "/chat", "say", "Write to everyone, or to one seat")), s.say)
	route(s, at(http.MethodGet, "/chat", "readChat", "Read the chat without a stream"), s.readChat)
	route(s, at(http.MethodPost, "/stand-in", "goAway", "Leave the seat to a stand-in"), s.goAway)
	route(s, at(http.MethodDelete, "/stand-in", "comeBack", "Take the seat back from its stand-in"), s.comeBack)
	s.addStreamRoute(at(http.MethodGet, "/stream", "follow", "Follow the table and its chat"))
}

// SeatPath names one seat of a table.
type SeatPath struct {
	GamePath
	Seat int `path:"seat" minimum:"0" maximum:"7"`
}

// NamedSeatPath also says whose seat is meant, since later seats move up when one is freed.
type NamedSeatPath struct {
	SeatPath
	Name string `query:"name" maxLength:"400" doc:"Refuse the request unless the seat has this name"`
}

// Grant is a new secret. It is sent once, and only its hash is kept.
type Grant struct {
	Secret string        `json:"secret" doc:"Empty for a bot"`
	Seat   int           `json:"seat" doc:"-1 for the host's"`
	Table  *online.Table `json:"table"`
}

func (s *Server) arrange(ctx context.Context, in *GamePath, work func(*online.Visit) error) (*online.Table, error) {
	return s.hall.Arrange(ctx, in.ID, in.secrets(), work)
}

func (s *Server) openTable(ctx context.Context, in *struct{ Body online.Opening }) (g Grant, err error) {
	if in.Body.Game != "" {
		if err := s.checkImports(); err != nil {
			return g, err
		}
	}
	g.Seat = realm.None
	g.Table, g.Secret, err = s.hall.Open(ctx, in.Body)
	return g, err
}

func (s *Server) ruleTable(ctx context.Context, in *struct {
	GamePath
	Body online.Ruling
},
) (*online.Table, error) {
	return s.arrange(ctx, &in.GamePath, func(v *online.Visit) error { return v.Rule(in.Body) })
}

func (s *Server) takeSeat(ctx context.Context, in *struct {
	GamePath
	Body online.Joining
},
) (g Grant, err error) {
	g.Table, err = s.arrange(ctx, &in.GamePath, func(v *online.Visit) (err error) {
		g.Seat, g.Secret, err = v.Join(in.Body)
		return err
	})
	return g, err
}

func (s *Server) changeSeat(ctx context.Context, in *struct {
	SeatPath
	Body online.Choice
},
) (*online.Table, error) {
	return s.arrange(ctx, &in.GamePath, func(v *online.Visit) error { return v.Choose(in.Seat, in.Body) })
}

func (s *Server) freeSeat(ctx context.Context, in *NamedSeatPath) (*online.Table, error) {
	return s.arrange(ctx, &in.GamePath, func(v *online.Visit) error {
		if err := v.ExpectSeat(in.Seat, in.Name); err != nil {
			return err
		}
		return v.Free(in.Seat)
	})
}

func (s *Server) reissueSeat(ctx context.Context, in *NamedSeatPath) (g Grant, err error) {
	g.Seat = in.Seat
	g.Table, err = s.arrange(ctx, &in.GamePath, func(v *online.Visit) error {
		if err := v.ExpectSeat(in.Seat, in.Name); err != nil {
			return err
		}
		g.Secret, err = v.Reissue(in.Seat)
		return err
	})
	return g, err
}

func (s *Server) readChat(ctx context.Context, in *struct {
	GamePath
	After int `query:"after" default:"-1" minimum:"-1" doc:"The id of the last line that was read. By default, the latest 200 are sent"`
},
) ([]sqlite.Message, error) {
	return s.hall.Messages(ctx, in.ID, in.secrets(), in.After)
}

func (s *Server) say(ctx context.Context, in *struct {
	SeatQuery
	Body online.Saying
},
) (said sqlite.Message, err error) {
	err = s.hall.Edit(ctx, in.ID, in.secrets(), func(v *online.Visit) (err error) {
		said, err = v.Say(in.choose(v.Seats, realm.None), in.Body)
		return err
	})
	return said, err
}

func (s *Server) goAway(ctx context.Context, in *PositionQuery) (*Position, error) {
	return s.change(ctx, in, func(at sitting) (*match.Progress, error) {
		if err := at.visit.CheckUnpaused(); err != nil {
			return nil, err
		}
		return at.StandIn(at.seat, true)
	})
}

// comeBack has nothing of its own to do, since any change gives a seat back.
func (s *Server) comeBack(ctx context.Context, in *PositionQuery) (*Position, error) {
	return s.change(ctx, in, func(sitting) (*match.Progress, error) { return nil, nil })
}
