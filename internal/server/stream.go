//go:build !js

package server

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"reflect"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
)

const (
	streamType = "text/event-stream"
	// streamWriteTimeout is how long one write may wait for a reader before its stream is dropped.
	streamWriteTimeout = 15 * time.Second
)

// addStreamRoute writes the events itself, since huma's sse package cannot refuse a request with a status.
func (s *Server) addStreamRoute(h *Hosted, op huma.Operation) {
	data := &huma.Schema{}
	for _, kind := range []any{online.Table{}, online.Message{}, online.StreamEnd{}} {
		data.OneOf = append(data.OneOf, s.api.OpenAPI().Components.Schemas.Schema(reflect.TypeOf(kind), true, ""))
	}
	op.Responses = map[string]*huma.Response{"200": {
		Description: "The events table, chat and closed", Content: map[string]*huma.MediaType{streamType: {Schema: data}},
	}}
	register(s, op, func(_ context.Context, in *struct {
		TablePath
		After string `header:"Last-Event-ID" doc:"The id of the last event that was read"`
	},
	) (*huma.StreamResponse, error) {
		after, err := strconv.Atoi(in.After)
		if err != nil || after < 0 {
			after = realm.None
		}
		return &huma.StreamResponse{Body: func(ctx huma.Context) { h.follow(ctx, in.at(in.ID), after) }}, nil
	})
}

func (h *Hosted) follow(ctx huma.Context, table online.Request, after int) {
	r, w := humago.Unwrap(ctx)
	refuse := func(problem *Problem) {
		maps.Copy(w.Header(), problem.GetHeaders())
		_ = huma.WriteErr(h.api, ctx, problem.Status, "", problem) // if the client has gone, nobody is left to tell
	}
	address := h.limiter.addressOf(r)
	allowed := h.limiter.addStreams(address, 1)
	if !allowed {
		refuse(newProblem(http.StatusTooManyRequests, "too_many_streams", "too many pages are open at this address; close one"))
		return
	}
	stream, err := h.tables.Follow(r.Context(), table, after)
	if err != nil {
		h.limiter.addStreams(address, -1)
		refuse(problemOf(err))
		return
	}
	release := func() {
		stream.Close()
		h.limiter.addStreams(address, -1)
	}

	ctx.SetHeader("Content-Type", streamType)
	ctx.SetHeader("X-Accel-Buffering", "no")       // or nginx holds the events back
	ctx.SetHeader("Transfer-Encoding", "identity") // net/http's sign for a body that ends with its connection
	ctx.SetStatus(http.StatusOK)
	// Left in its handler, a stream would keep net/http's buffers and a deep stack. Thousands of those
	// would be most of the server's memory, and make each garbage collection long enough to delay answers.
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil { // the page has gone already
		release()
		return
	}
	stream.Go(func() {
		defer conn.Close()
		defer release()
		relay(stream, conn)
	})
}

// relay writes a stream's updates to a connection, until either ends. The page then connects again, and resumes.
func relay(stream *online.Stream, conn net.Conn) {
	ctx, hangUp := context.WithCancel(context.Background())
	go func() {
		defer hangUp()
		_, _ = conn.Read(make([]byte, 1)) // a page sends nothing, so this returns when it has gone
	}()
	for {
		update, err := stream.Next(ctx)
		if err != nil || conn.SetWriteDeadline(time.Now().Add(streamWriteTimeout)) != nil || writeUpdate(conn, update) != nil || update.Ending != "" {
			return
		}
	}
}

func writeUpdate(w io.Writer, update online.Update) error {
	if update.Ending != "" {
		return writeEvent(w, "event: closed", online.StreamEnd{Why: update.Ending})
	}
	if update.Table == nil {
		_, err := io.WriteString(w, ":\n\n")
		return err
	}
	err := writeEvent(w, "event: table", update.Table)
	for i := 0; err == nil && i < len(update.Messages); i++ {
		err = writeEvent(w, fmt.Sprint("event: chat\nid: ", update.Messages[i].ID), update.Messages[i])
	}
	return err
}

func writeEvent(w io.Writer, head string, data any) error {
	text, err := json.Marshal(data)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s\ndata: %s\n\n", head, text)
	}
	return err
}
