package server

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/service"
)

type upload struct {
	Name    string `query:"name" maxLength:"255" doc:"The file's name, for a scenario that has none of its own"`
	RawBody []byte `contentType:"application/octet-stream"`
}

func (s *Server) addImportRoutes() {
	uploadRoute(s, creating(operation(http.MethodPost, "/imports", "importGame", "Bring in an exported game or an NES save")),
		func(ctx context.Context, in *upload) (*service.ImportedGame, error) {
			return s.games.ImportGame(ctx, callerOf(ctx), in.RawBody)
		})
	uploadRoute(s, operation(http.MethodPost, "/files", "bringFile", "Bring in a game, an NES save, a scenario or a cartridge image"),
		func(ctx context.Context, in *upload) (service.FileResult, error) {
			return s.games.ImportAny(ctx, callerOf(ctx), in.RawBody, in.Name)
		})
}

func uploadRoute[Out any](s *Server, op huma.Operation, handle func(context.Context, *upload) (Out, error)) {
	op.MaxBodyBytes, op.BodyReadTimeout, op.RequestBody = s.gate.maxUpload()+1, time.Minute, &huma.RequestBody{}
	route(s, op, func(ctx context.Context, in *upload) (out Out, err error) {
		if len(in.RawBody) > cartridge.MaxBytes && !cartridge.IsBackup(in.RawBody) {
			return out, errTooLarge
		}
		return handle(ctx, in)
	})
	// Registering makes the body required. An empty file must reach the handler, which can say what is wrong with it.
	op.RequestBody.Required = false
}
