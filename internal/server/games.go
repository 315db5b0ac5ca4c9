package server

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"unicode"

	"github.com/danielgtaylor/huma/v2"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/sqlite"
)

const exportType = "application/gzip"

func (s *Server) addGameRoutes() {
	route(s, operation(http.MethodGet, "/games", "listGames", "List the saved games"),
		func(ctx context.Context, _ *struct{}) ([]sqlite.Entry, error) { return s.store.List(ctx) })
	route(s, creating(operation(http.MethodPost, "/games", "createGame", "Start a game")), s.createGame)
	register(s, operation(http.MethodPatch, "/games/{id}", "renameGame", "Rename a game"), s.renameGame)
	register(s, operation(http.MethodDelete, "/games/{id}", "deleteGame", "Delete a game"), s.deleteGame)
	route(s, creating(operation(http.MethodPost, "/games/{id}/copies", "copyGame", "Make a named save, take one up, or branch")), s.copyGame)

	exporting := operation(http.MethodGet, "/games/{id}/export", "exportGame", "Write a game out as one file")
	file := &huma.MediaType{Schema: &huma.Schema{Type: huma.TypeString, Format: "binary"}}
	exporting.Responses = map[string]*huma.Response{"200": {Content: map[string]*huma.MediaType{exportType: file}}}
	register(s, exporting, s.exportGame)
}

// NewGame is the answers to setup.choices.
type NewGame struct {
	Name       string       `json:"name,omitempty" maxLength:"80"`
	Scenario   string       `json:"scenario" example:"17"`
	Rules      string       `json:"rules,omitempty" default:"nes" doc:"Rule sets and switches, joined by +"`
	House      []string     `json:"house,omitempty" doc:"House rules: truce, open, no-assassins"`
	Difficulty int          `json:"difficulty" minimum:"1" maximum:"5"`
	Watch      bool         `json:"watch,omitempty"`
	Players    []rules.Seat `json:"players" minItems:"1" maxItems:"8"`
	Bots       []string     `json:"bots,omitempty" maxItems:"8" doc:"For each player, one of the server's opponents, or empty for a person"`
	Seed       string       `json:"seed,omitempty" doc:"A whole number. Only a solo game takes one"`
	Ironman    bool         `json:"ironman,omitempty"`
	// Battlefields is "cartridge" for those of the user's NES image.
	Battlefields string `json:"battlefields,omitempty" enum:"scenario,cartridge"`
	ScenarioOf   string `json:"scenario_of,omitempty" doc:"A game's id. If that game's scenario has the name given, its own copy is used"`
}

func (n *NewGame) setup(ctx context.Context, games *sqlite.Store) (setup match.Setup, err error) {
	land, err := n.findScenario(ctx, games)
	if err != nil {
		return setup, err
	}
	ruleSet, err := parseRules(n.Rules, n.House)
	if err != nil {
		return setup, err
	}
	setup = match.Setup{
		Scenario: land.Source, Rules: ruleSet.Name(), House: ruleSet.House(), Seed: rand.Uint64(), Ironman: n.Ironman,
		Choices: rules.Choices{Seats: n.Players, Difficulty: n.Difficulty, Watch: n.Watch}, SeedChosen: n.Seed != "", Bots: n.Bots,
	}
	if !setup.SeedChosen {
		return setup, nil
	}
	if !setup.Solo() {
		return setup, invalid("bad_seed", errors.New("a seed would let one player foresee the dice; leave it empty, or play solo"))
	}
	if setup.Seed, err = strconv.ParseUint(strings.TrimSpace(n.Seed), 10, 64); err != nil {
		return setup, invalid("bad_seed", fmt.Errorf("the seed %q is not a whole number of up to 19 digits; write one, such as 1560", n.Seed))
	}
	return setup, nil
}

func (s *Server) createGame(ctx context.Context, in *struct{ Body NewGame }) (sqlite.Entry, error) {
	name, err := naming.CheckTitle(in.Body.Name)
	if err != nil {
		return sqlite.Entry{}, err
	}
	setup, err := in.Body.setup(ctx, s.store)
	if err != nil {
		return sqlite.Entry{}, err
	}
	record, err := online.Begin(setup)
	if err != nil {
		return sqlite.Entry{}, err
	}
	return s.create(ctx, name, false, record)
}

func (s *Server) create(ctx context.Context, name string, isSave bool, record *match.Record) (sqlite.Entry, error) {
	game, err := s.store.Create(ctx, name, isSave, record)
	if err != nil {
		return sqlite.Entry{}, err
	}
	return game.Entry, nil
}

func (s *Server) deleteGame(ctx context.Context, in *GamePath) (*struct{}, error) {
	if s.isUpload(ctx, in.ID) {
		return nil, s.store.DeleteUpload(in.ID)
	}
	return nil, s.hall.Delete(ctx, in.ID, in.secrets())
}

// isUpload reports whether a game was imported into this hosted server, and has no table yet.
func (s *Server) isUpload(ctx context.Context, id string) bool {
	if !s.hosted() {
		return false
	}
	is, _ := s.store.IsUpload(ctx, id) // on a fault, the game needs its host's secret like any other
	return is
}

// Renaming gives a game a name.
type Renaming struct {
	Name string `json:"name" maxLength:"80"`
}

func (s *Server) renameGame(ctx context.Context, in *struct {
	GamePath
	Body Renaming
},
) (*struct{}, error) {
	return nil, s.hall.Edit(ctx, in.ID, in.secrets(), func(v *online.Visit) error { return v.Rename(in.Body.Name) })
}

// Copying says what kind of copy to make.
type Copying struct {
	Name   string `json:"name,omitempty" maxLength:"80"`
	AsSave bool   `json:"as_save,omitempty" doc:"Keep it as a named save, which is taken up by copying it again"`
	Season *int   `json:"season,omitempty" doc:"Branch from this entry of the timeline"`
}

func (s *Server) copyGame(ctx context.Context, in *struct {
	GamePath
	Body Copying
},
) (sqlite.Entry, error) {
	name, err := naming.CheckTitle(in.Body.Name)
	if err != nil {
		return sqlite.Entry{}, err
	}
	record, m, err := s.store.Record(ctx, in.ID)
	switch {
	case err != nil:
		return sqlite.Entry{}, err
	case record.Setup.Ironman:
		return sqlite.Entry{}, newProblem(http.StatusForbidden, "ironman", "an ironman game has no saves or branches; it is kept after every move")
	case in.Body.Season != nil:
		progress, err := m.Branch(record, *in.Body.Season)
		if err != nil {
			return sqlite.Entry{}, err
		}
		record.Setup = m.Setup
		record.Apply(progress)
	case !in.Body.AsSave && !m.Finished():
		record.Head.PlayStats.Reloads++
	}
	return s.create(ctx, cmp.Or(name, naming.Clean(m.Name, naming.MaxTitle)), in.Body.AsSave, record)
}

type download struct {
	ContentType        string `header:"Content-Type"`
	ContentDisposition string `header:"Content-Disposition"`
	Body               []byte
}

func (s *Server) exportGame(ctx context.Context, in *GamePath) (*download, error) {
	at, err := s.sit(ctx, &SeatQuery{*in, realm.None})
	if err != nil {
		return nil, err
	}
	if s.hosted() && !at.Finished() {
		return nil, newProblem(http.StatusForbidden, "no_export", "a file holds the dice and every secret; export an online game once it is over")
	}
	var file bytes.Buffer
	name, err := s.store.Export(ctx, in.ID, &file)
	plain := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, cmp.Or(name, in.ID))
	disposition := mime.FormatMediaType("attachment", map[string]string{"filename": plain + ".tenka"})
	return &download{exportType, disposition, file.Bytes()}, err
}
