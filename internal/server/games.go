package server

import (
	"cmp"
	"context"
	"mime"
	"net/http"
	"strings"
	"time"
	"unicode"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/service"
)

const (
	exportType = "application/gzip"
	backupType = "application/zip"
)

// RenameRequest gives a game a name.
type RenameRequest struct {
	Name string `json:"name" maxLength:"80"`
}

func (s *Server) addGameRoutes() {
	route(s, operation(http.MethodGet, "/games", "listGames", "List the saved games"),
		func(ctx context.Context, _ *struct{}) ([]service.Entry, error) { return s.games.ListAndRefresh(ctx) })
	route(s, creating(operation(http.MethodPost, "/games", "createGame", "Start a game")),
		func(ctx context.Context, in *withBody[service.NewGame]) (service.Entry, error) {
			return s.games.Create(ctx, in.Body)
		})
	register(s, operation(http.MethodPatch, "/games/{id}", "renameGame", "Rename a game"),
		func(ctx context.Context, in *gameWith[RenameRequest]) (*struct{}, error) {
			return nil, s.games.Rename(ctx, in.request(ctx), in.Body.Name)
		})
	register(s, operation(http.MethodDelete, "/games/{id}", "deleteGame", "Delete a game"),
		func(ctx context.Context, in *GamePath) (*struct{}, error) {
			return nil, s.games.Delete(ctx, in.request(ctx))
		})
	route(s, creating(operation(http.MethodPost, "/games/{id}/copies", "copyGame", "Make a named save, take one up, or branch")),
		func(ctx context.Context, in *gameWith[service.CopyRequest]) (service.Entry, error) {
			return s.games.Copy(ctx, in.request(ctx), in.Body)
		})
	route(s, operation(http.MethodGet, "/games/{id}/events", "listEvents", "Read the chronicle"),
		func(ctx context.Context, in *eventsQuery) ([]service.Event, error) {
			return s.games.Events(ctx, in.request(ctx), in.EventsRequest)
		})
	route(s, operation(http.MethodGet, "/games/{id}/timeline", "timeline", "See the land season by season"), forward[SeatQuery](s.games.Timeline))
	jobRoute(s, operation(http.MethodGet, "/games/{id}/review", "review", "Review a game"), forward[SeatQuery](s.games.Review))

	register(s, downloading(exportType, operation(http.MethodGet, "/games/{id}/export", "exportGame", "Write a game out as one file")), s.exportGame)
	register(s, downloading(backupType, operation(http.MethodGet, "/backup", "backup", "Write all games, records and scenarios out as one file")), s.backup)
}

func downloading(contentType string, op huma.Operation) huma.Operation {
	file := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	op.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{contentType: file}}}
	return op
}

type eventsQuery struct {
	SeatQuery
	service.EventsRequest
}

type download struct {
	ContentType        string `header:"Content-Type"`
	ContentDisposition string `header:"Content-Disposition"`
	Body               []byte
}

func (s *Server) exportGame(ctx context.Context, in *GamePath) (*download, error) {
	name, file, err := s.games.Export(ctx, in.request(ctx))
	plain := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, cmp.Or(name, in.ID))
	return &download{exportType, attachment(plain + ".tenka"), file}, err
}

func attachment(name string) string {
	return mime.FormatMediaType("attachment", map[string]string{"filename": name})
}

type backupDownload struct {
	ContentType        string `header:"Content-Type"`
	ContentDisposition string `header:"Content-Disposition"`
	LeftOut            int    `header:"Tenka-Left-Out" doc:"The number of damaged games that the backup lacks"`
	Body               []byte
}

func (s *Server) backup(ctx context.Context, _ *struct{}) (*backupDownload, error) {
	file, leftOut, err := s.games.Backup(ctx)
	return &backupDownload{backupType, attachment("tenka-" + time.Now().Format(time.DateOnly) + ".tenka-backup"), leftOut, file}, err
}
