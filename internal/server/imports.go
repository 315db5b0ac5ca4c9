package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sqlite"
)

// addImportRoutes adds every route that takes a user's file, or changes what is kept of one.
func (s *Server) addImportRoutes() {
	uploadRoute(s, creating(operation(http.MethodPost, "/imports", "importGame", "Bring in an exported game or an NES save")), s.importGame)
	uploadRoute(s, operation(http.MethodPost, "/files", "bringFile", "Bring in a game, an NES save, a scenario or a cartridge image"), s.bringFile)
	register(s, operation(http.MethodDelete, "/scenarios/{name}", "removeScenario", "Remove one of the user's scenarios"), s.removeScenario)
}

func uploadRoute[Out any](s *Server, op huma.Operation, handle func(context.Context, *upload) (Out, error)) {
	op.MaxBodyBytes, op.BodyReadTimeout, op.RequestBody = cartridge.MaxBytes+1, time.Minute, &huma.RequestBody{}
	route(s, op, handle)
	// Registering makes the body required. An empty file must reach the handler, which can say what is wrong with it.
	op.RequestBody.Required = false
}

type upload struct {
	Name    string `query:"name" maxLength:"255" doc:"The file's name, for a scenario that has none of its own"`
	RawBody []byte `contentType:"application/octet-stream"`
}

func (s *Server) bring(ctx context.Context, file *cartridge.File, name string) (sqlite.Brought, error) {
	brought, err := s.store.Bring(ctx, file, name)
	if errors.As(err, new(sqlite.BadFileError)) {
		err = invalid("bad_file", err)
	}
	return brought, err
}

// ImportedGame is the game that a file became.
type ImportedGame struct {
	sqlite.Entry
	CalledOff *cartridge.CalledOff `json:"called_off,omitempty" doc:"The battle that a live dump was taken in"`
}

func (s *Server) importGame(ctx context.Context, in *upload) (*ImportedGame, error) {
	file, err := cartridge.Read(in.RawBody)
	if err == nil && file.Kind != cartridge.Game && file.Save == nil {
		err = fmt.Errorf("this is not a Tenka game or an NES save, but of the kind %s; send it to %s/files", file.Kind, apiRoot)
	}
	if err != nil {
		return nil, invalid("bad_file", err)
	}
	brought, err := s.bring(ctx, file, in.Name)
	if err != nil {
		return nil, err
	}
	return &ImportedGame{*brought.Game, brought.CalledOff}, nil
}

// FileResult says what became of a file.
type FileResult struct {
	sqlite.Brought
	Faults []scenario.Fault `json:"faults,omitempty" doc:"All that is wrong in a scenario, which was therefore not kept"`
	Tables []FoundTable     `json:"tables,omitempty" doc:"The tables of an SNES file. They are unverified. Those named in scenarios are kept"`
}

// FoundTable is a table of fiefs in an SNES file. What is not read from the file is a built-in scenario's.
type FoundTable struct {
	Label    string                 `json:"label"`
	Offset   int                    `json:"offset"`
	Scenario Scenario               `json:"scenario"`
	Matrix   *analysis.MatrixResult `json:"matrix"`

	Year         int  `json:"year,omitempty" doc:"Sent if the lords and owners are the file's too"`
	Difficulty   int  `json:"difficulty,omitempty" doc:"Sent for a memory dump whose lords were read"`
	Battlefields bool `json:"battlefields,omitempty" doc:"The battlefields are the file's"`
}

func (s *Server) bringFile(ctx context.Context, in *upload) (result FileResult, err error) {
	file, err := cartridge.Read(in.RawBody)
	if err != nil {
		return result, invalid("bad_file", err)
	}
	result.Kind, result.Unverified = file.Kind, file.Unverified()
	switch file.Kind {
	case cartridge.SNESImage, cartridge.SNESDump:
		if result.Tables, err = describeTables(ctx, file.Tables); err != nil || len(file.Playable()) == 0 {
			return result, err
		}
	case cartridge.Scenario:
		_, err := scenario.Parse(string(file.Content))
		if result.Faults, _ = errors.AsType[scenario.Faults](err); result.Faults != nil {
			return result, nil
		}
	}
	result.Brought, err = s.bring(ctx, file, in.Name)
	return result, err
}

func describeTables(ctx context.Context, tables []cartridge.Table) (described []FoundTable, err error) {
	for _, table := range tables {
		matrix, err := analysis.Matrix(ctx, analysis.MatrixOptions{Start: analysis.Start{Scenario: table.Scenario, Difficulty: max(1, table.Difficulty)}})
		if err != nil {
			return nil, err
		}
		described = append(described, FoundTable{
			Label: table.Label, Offset: table.Offset, Scenario: describeScenario(table.Scenario), Matrix: matrix,
			Year: table.Year, Difficulty: table.Difficulty, Battlefields: !table.NoMap,
		})
	}
	return described, nil
}

func (s *Server) removeScenario(_ context.Context, in *struct {
	Name string `path:"name"`
},
) (*struct{}, error) {
	err := s.store.RemoveScenario(in.Name)
	if errors.Is(err, sqlite.ErrNoScenario) {
		err = newProblem(http.StatusNotFound, "no_scenario", err.Error())
	}
	return nil, err
}
