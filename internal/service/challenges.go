package service

import (
	"context"
	"errors"

	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

// Daily describes the challenge of a date. An empty date is today's, in UTC.
func (s *Service) Daily(date string) (challenge.Description, error) {
	if date == "" {
		return challenge.DailyFor(s.options.Now()).Describe(), nil
	}
	day, err := challenge.ParseDate(date)
	if err != nil {
		return challenge.Description{}, invalid("bad_date", err)
	}
	return challenge.DailyFor(day).Describe(), nil
}

// noCodeCauses names the reasons why a game has no code or no link.
var noCodeCauses = map[error]string{
	errSecretSeed: "secret", challenge.ErrOwnScenario: "own_scenario", challenge.ErrImported: "imported", challenge.ErrNoPerson: "no_person",
	challenge.ErrNotOver: "not_over", challenge.ErrTooLong: "too_long", challenge.ErrNoReplay: "no_replay",
}

var errSecretSeed = errors.New("a code holds the dice, so an online game or one with several players has one only when it is over")

// startCode returns the code of a game's start, or else why it has none.
func (at seatRequest) startCode() (code, cause string) {
	if isOwn := at.may.OwnsSave && at.Setup.Solo(); !isOwn && !at.Finished() {
		return "", noCodeCauses[errSecretSeed]
	}
	code, err := challenge.StartCode(at.Match)
	return code, noCodeCauses[err]
}

// GameLink holds a finished game.
type GameLink struct {
	Code string `json:"code" doc:"The game's start and answers. A link is the page's address, #/c/ and this"`
}

// Link returns the code of a finished game with its answers.
func (s *Service) Link(ctx context.Context, r Request) (GameLink, error) {
	record, _, _, err := s.record(ctx, r)
	if err != nil {
		return GameLink{}, err
	}
	code, err := whenCoreIsFree(ctx, 0, func(*fair.Job) (string, error) { return challenge.GameCode(record) })
	if cause, known := noCodeCauses[err]; known {
		refusal := Errorf(Conflict, "no_link", "%w", err)
		refusal.Cause = cause
		return GameLink{}, refusal
	}
	return described(GameLink{code}, err)
}

// OpenCodeRequest asks for the game of a code.
type OpenCodeRequest struct {
	Code  string `json:"code" doc:"A code, or a link or a message that holds one"`
	Again bool   `json:"again,omitempty" doc:"Start afresh, even if this start has been played here"`
}

// OpenCode returns the game of a code. It makes one only if the store has none, so it is safe to repeat.
func (s *Service) OpenCode(ctx context.Context, r OpenCodeRequest) (Entry, error) {
	code, err := described(challenge.Read(r.Code))
	if err != nil {
		return Entry{}, err
	}
	record, err := described(whenCoreIsFree(ctx, 0, func(*fair.Job) (*match.Record, error) { return s.recordOf(&code) }))
	if err != nil {
		return Entry{}, err
	}
	entry, err := s.findOrAdd(ctx, &code, record, r.Again)
	if errors.Is(err, ErrStale) { // another tab has just made it
		entry, err = s.findOrAdd(ctx, &code, record, r.Again)
	}
	return described(entry, err)
}

func (s *Service) recordOf(code *challenge.Code) (*match.Record, error) {
	if code.Played != nil {
		return code.Replay()
	}
	return s.newRecord(code.Setup)
}

func (s *Service) findOrAdd(ctx context.Context, code *challenge.Code, record *match.Record, again bool) (Entry, error) {
	m, err := record.Open()
	if err != nil {
		return Entry{}, err
	}
	twins, freeID, err := s.gamesLike(ctx, m)
	if err != nil {
		return Entry{}, err
	}
	// One that is still played comes before one that is over.
	for _, finished := range []bool{false, true} {
		for _, twin := range twins {
			if twin.Summary.Finished == finished && !twin.IsSave && s.isGameOf(ctx, twin, code, m, again) {
				return twin, nil
			}
		}
	}
	var entry Entry
	err = s.Update(ctx, freeID, func(tx *Tx) error {
		if _, err := tx.Game(); err == nil {
			return ErrStale
		}
		err := errors.Join(Owner(tx), tx.create("", false, record))
		if err == nil {
			entry = tx.game.Entry
		}
		return err
	})
	if err != nil {
		return Entry{}, err
	}
	return s.noteForesight(ctx, entry)
}

// gamesLike returns the games that begin as one does, and an id for another. That id follows from the start,
// so two tabs that open a link at the same moment cannot both add its game.
func (s *Service) gamesLike(ctx context.Context, m *match.Match) (games []Entry, freeID string, err error) {
	if games, err = s.twinsOf(ctx, Entry{Summary: m.Summary()}); err != nil {
		return nil, "", err
	}
	for id := nextID(m.StartKey()); ; id = nextID(id) {
		switch game, err := s.gameOf(ctx, Owner, id); {
		case errors.Is(err, ErrNotFound):
			return games, id, nil
		case err == nil: // the list misses it if it has several players, or has only just been made
			games = append(games, game.Entry)
		case !errors.Is(err, ErrDamaged):
			return nil, "", err
		}
	}
}

func (s *Service) gameOf(ctx context.Context, caller Caller, id string) (*Game, error) {
	return readGame(ctx, s, Request{Caller: caller, ID: id, Seat: realm.None}, func(at seatRequest) (*Game, error) { return at.Game, nil })
}

// isGameOf reports whether a stored game is the one that a code stands for. A game that cannot be read is not.
func (s *Service) isGameOf(ctx context.Context, entry Entry, code *challenge.Code, wanted *match.Match, again bool) bool {
	game, err := s.gameOf(ctx, Owner, entry.ID)
	if err != nil || !challenge.SameStart(game.Match, wanted) {
		return false
	}
	if code.Played == nil {
		return !entry.Summary.Shared && !entry.Summary.Imported && (!again || game.Revision == 1 && !game.Finished())
	}
	if game.Head().Counts.Answers != wanted.Head().Counts.Answers {
		return false
	}
	record, _, _, err := s.record(ctx, Request{Caller: Owner, ID: entry.ID})
	return err == nil && code.Played.Holds(record)
}

// openModel returns the strategist's game of a daily challenge that the player has finished. It is never stored.
func (s *Service) openModel(ctx context.Context, caller Caller, id string) (*labGame, error) {
	game, err := s.gameOf(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	day, is := challenge.DayOf(game.Match)
	if !is || !game.Finished() {
		return nil, Errorf(Conflict, "no_model", "the strategist's game is shown for a daily challenge that is over; play one to its end first")
	}
	key := "model " + game.ID + " " + game.Setup.Daily.Date
	if kept, found := s.labGames.Get(key); found {
		return kept, nil
	}
	record, err := whenCoreIsFree(ctx, 0, func(job *fair.Job) (*match.Record, error) {
		return challenge.PlayModel(ctx, day.Setup(), day.Try, func(*match.Match) bool { return job.Yield() == nil })
	})
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return s.keepForLab(key, Entry{ID: game.ID}, record)
}
