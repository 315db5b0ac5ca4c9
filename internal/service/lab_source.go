package service

import (
	"context"
	"fmt"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

// maxLabGames bounds the whole games that the Lab keeps in memory, so that stepping through one does not read it each time.
const maxLabGames = 4

var errSecret = Errorf(Forbidden, "no_analysis", "the Lab would show what a player must not know, so an ironman game, an online game "+
	"or one with several players can be analysed only when it is over; play it to the end first")

// LabSource names a game for the Lab to look into: a stored one, or one that is set up from a seed and never stored.
type LabSource struct {
	Game  string    `json:"game,omitempty" doc:"The id of a game that is over, or of a solo game that can be undone"`
	Start *LabStart `json:"start,omitempty" doc:"In place of game"`
	Model bool      `json:"model,omitempty" doc:"The game is a finished daily challenge, and the strategist's play of it is wanted"`
}

// LabStart is a new solo game. Its seed also rolls the lord's abilities.
type LabStart struct {
	LabSetting
	Fief      int  `json:"fief" minimum:"0"`
	PlayedOut bool `json:"played_out,omitempty" doc:"The strategist has played it to its end"`
}

// labGame is a whole game, which is only read.
type labGame struct {
	// key differs for any two games whose answers may differ.
	key     string
	entry   Entry
	record  *match.Record
	prompts []match.PastPrompt
}

// readForLab returns a stored game, if the caller may analyse it. Before its end, that counts as help.
func (s *Service) readForLab(ctx context.Context, caller Caller, id string) (*Game, error) {
	return readGame(ctx, s, Request{Caller: caller, ID: id, Seat: realm.None}, func(at seatRequest) (*Game, error) {
		if !at.may.canAnalyse(at.Game) {
			return nil, errSecret
		}
		return at.Game, s.noteHelp(ctx, caller, at, match.HelpAnalysis)
	})
}

func (p Permissions) canAnalyse(game *Game) bool {
	return game.Finished() || p.OwnsSave && game.CanAnalyse()
}

func (s *Service) openSource(ctx context.Context, caller Caller, source LabSource) (*labGame, error) {
	switch {
	case (source.Game == "") == (source.Start == nil):
		return nil, Errorf(Invalid, "bad_request", `name either "game" or "start"`)
	case source.Start != nil:
		return s.openStart(ctx, source.Start)
	case source.Model:
		return s.openModel(ctx, caller, source.Game)
	}
	keyOf := func(game *Game) string { return fmt.Sprint(game.ID, " ", game.Revision) }
	game, err := s.readForLab(ctx, caller, source.Game)
	if err != nil {
		return nil, err
	}
	if kept, found := s.labGames.Get(keyOf(game)); found {
		return kept, nil
	}
	record, game, _, err := s.record(ctx, Request{Caller: caller, ID: source.Game})
	if err != nil {
		return nil, err
	}
	return s.keepForLab(keyOf(game), game.Entry, record)
}

func (s *Service) keepForLab(key string, entry Entry, record *match.Record) (game *labGame, err error) {
	defer Recover(&err)
	prompts, err := record.PastPrompts()
	if err != nil {
		return nil, err
	}
	game = &labGame{key, entry, record, prompts}
	s.labGames.Add(key, game)
	return game, nil
}

func (l *LabStart) setup(s *Service) (setup match.Setup, err error) {
	start, err := l.start(s)
	if err != nil {
		return setup, err
	}
	start.Seats = []analysis.Seat{{Fief: l.Fief, Bot: bot.Strategist}}
	if err := start.Validate(); err != nil {
		return setup, Describe(err, false)
	}
	return start.MatchSetup(l.Seed), nil
}

func startKey(setup match.Setup, playedOut bool) string { return fmt.Sprint(setup, playedOut) }

func (s *Service) openStart(ctx context.Context, start *LabStart) (*labGame, error) {
	setup, err := start.setup(s)
	if err != nil {
		return nil, err
	}
	key := startKey(setup, start.PlayedOut)
	if kept, found := s.labGames.Get(key); found {
		return kept, nil
	}
	record, err := whenCoreIsFree(ctx, 0, func(job *fair.Job) (*match.Record, error) {
		if !start.PlayedOut {
			return match.NewRecord(setup)
		}
		record, _, err := analysis.PlayOut(ctx, setup, func() { _ = job.Yield() })
		return record, err
	})
	if err != nil {
		return nil, err
	}
	return s.keepForLab(key, Entry{}, record)
}

// maxWinTries is the number of seeds on which the strategist tries to win.
const maxWinTries = 30

// WinSearch is the result of looking for a game that the strategist wins.
type WinSearch struct {
	Tries int       `json:"tries" doc:"The games played, on one seed after another"`
	Years int       `json:"years" doc:"The longest that each could last"`
	Won   *LabStart `json:"won,omitempty" doc:"The game that he won, as a source for the Lab"`
}

// FindWin returns a job in which the strategist plays a start until he wins it.
func (s *Service) FindWin(in *LabStart) (LabJob[WinSearch], error) {
	if _, err := in.setup(s); err != nil {
		return nil, err
	}
	return claimLab(s, func(ctx context.Context, yield func(), report LabReport[WinSearch]) (*WinSearch, error) {
		search, start := &WinSearch{Years: analysis.WinningYears}, *in
		for start.PlayedOut = true; search.Tries < maxWinTries; start.Seed++ {
			report(float64(search.Tries)/maxWinTries, nil)
			search.Tries++
			setup, err := start.setup(s)
			if err != nil {
				return nil, err
			}
			record, won, err := analysis.PlayOut(ctx, setup, yield)
			if err != nil {
				return nil, err
			}
			if won {
				search.Won = &start
				_, err = s.keepForLab(startKey(setup, true), Entry{}, record)
				return search, err
			}
		}
		return search, nil
	})
}
