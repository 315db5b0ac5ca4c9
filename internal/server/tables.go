//go:build !js

package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/online"
)

func onlineOnly(op huma.Operation) huma.Operation {
	op.Tags = []string{onlineTag}
	return op
}

// Secrets are those that a request holds for a table.
type Secrets struct {
	Authorization string `header:"Authorization" hidden:"true"`
}

// TablePath names a table, and holds the secrets for it.
type TablePath struct {
	GamePath
	Secrets
}

func (s *Secrets) at(id string) online.Request {
	return online.Request{ID: id, Secrets: secretsOf(s.Authorization)}
}

type (
	tableWith[Body any] struct {
		TablePath
		Body Body
	}
	seatRefInput struct {
		TablePath
		online.SeatRef
	}
	seatPatchInput struct {
		TablePath
		Seat int `path:"seat" minimum:"0" maximum:"7"`
		Body online.SeatPatch
	}
	chatInput struct {
		SeatQuery
		Secrets
		Body online.ChatRequest
	}
	subscribeInput struct {
		TablePath
		Body online.Subscription
		host string
	}
	chatQuery struct {
		TablePath
		After int `query:"after" default:"-1" minimum:"-1" doc:"The id of the last line that was read. By default, the latest 200 are sent"`
	}
)

// Resolve implements huma.Resolver.
func (in *subscribeInput) Resolve(ctx huma.Context) []error {
	const maxHostLength = 260 // a domain name and a port
	in.host = ctx.Host()[:min(len(ctx.Host()), maxHostLength)]
	return nil
}

func (s *Server) addTableRoutes(h *Hosted) {
	at := func(method, path, id, summary string) huma.Operation {
		return onlineOnly(operation(method, "/games/{id}"+path, id, summary))
	}
	route(s, creating(onlineOnly(operation(http.MethodPost, "/tables", "openTable", "Open the lobby of an online game"))),
		func(ctx context.Context, in *withBody[online.OpenTableRequest]) (online.Grant, error) {
			if err := h.checkImportsOn(); err != nil && in.Body.Game != "" {
				return online.Grant{}, err
			}
			return h.tables.Open(ctx, in.Body)
		})
	route(s, at(http.MethodGet, "/table", "getTable", "See the seats and the clock, and what a secret is"),
		func(ctx context.Context, in *TablePath) (*online.Table, error) {
			return h.tables.Table(ctx, in.at(in.ID))
		})
	route(s, at(http.MethodPatch, "/table", "ruleTable", "Pause, resume, or change the clock"),
		func(ctx context.Context, in *tableWith[online.TablePatch]) (*online.Table, error) {
			return h.tables.UpdateTable(ctx, in.at(in.ID), in.Body)
		})
	route(s, creating(at(http.MethodPost, "/seats", "takeSeat", "Take a seat, or give one to a bot")),
		func(ctx context.Context, in *tableWith[online.JoinRequest]) (online.Grant, error) {
			return h.tables.Join(ctx, in.at(in.ID), in.Body)
		})
	route(s, at(http.MethodPatch, "/seats/{seat}", "changeSeat", "Choose a name or a fief, or roll again"),
		func(ctx context.Context, in *seatPatchInput) (*online.Table, error) {
			return h.tables.UpdateSeat(ctx, in.at(in.ID), in.Seat, in.Body)
		})
	route(s, at(http.MethodDelete, "/seats/{seat}", "freeSeat", "Free a seat in the lobby"),
		func(ctx context.Context, in *seatRefInput) (*online.Table, error) {
			return h.tables.FreeSeat(ctx, in.at(in.ID), in.SeatRef)
		})
	route(s, at(http.MethodPost, "/seats/{seat}/secret", "reissueSeat", "Replace a seat's link"),
		func(ctx context.Context, in *seatRefInput) (online.Grant, error) {
			return h.tables.ReissueSeat(ctx, in.at(in.ID), in.SeatRef)
		})
	route(s, at(http.MethodPost, "/invitation", "reissueInvitation", "Replace the invitation"),
		func(ctx context.Context, in *TablePath) (*online.Table, error) {
			return h.tables.ReissueInvitation(ctx, in.at(in.ID))
		})
	route(s, at(http.MethodPost, "/start", "startGame", "Begin the game"),
		func(ctx context.Context, in *TablePath) (*online.Table, error) {
			return h.tables.Start(ctx, in.at(in.ID))
		})
	route(s, creating(at(http.MethodPost, "/chat", "say", "Write to everyone, or to one seat")),
		func(ctx context.Context, in *chatInput) (online.Message, error) {
			return h.tables.Chat(ctx, in.at(in.ID), in.Seat, in.Body)
		})
	route(s, at(http.MethodGet, "/chat", "readChat", "Read the chat without a stream"),
		func(ctx context.Context, in *chatQuery) ([]online.Message, error) {
			return h.tables.Messages(ctx, in.at(in.ID), in.After)
		})
	route(s, at(http.MethodPost, "/subscribe", "subscribe", "Have a browser sent push messages for the seats held"),
		func(ctx context.Context, in *subscribeInput) (*online.Table, error) {
			return h.tables.Subscribe(ctx, in.at(in.ID), online.Device{Subscription: in.Body, Host: in.host})
		})
	route(s, at(http.MethodPost, "/unsubscribe", "unsubscribe", "Stop a browser's push messages for the seats held"),
		func(ctx context.Context, in *tableWith[online.UnsubscribeRequest]) (*online.Table, error) {
			return h.tables.Unsubscribe(ctx, in.at(in.ID), in.Body)
		})
	route(s, at(http.MethodPost, "/stand-in", "goAway", "Leave the seat to a stand-in"), forward[PositionQuery](s.games.StartStandIn))
	route(s, at(http.MethodDelete, "/stand-in", "comeBack", "Take the seat back from its stand-in"), forward[PositionQuery](s.games.EndStandIn))
	s.addStreamRoute(h, at(http.MethodGet, "/stream", "follow", "Follow the table and its chat"))
}
