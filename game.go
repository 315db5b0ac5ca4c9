package tenka

import (
	"errors"
	"fmt"
	"io"

	"github.com/tenka/tenka/internal/match"
)

var (
	// ErrIllegalAnswer is wrapped by the error for an answer that the rules refuse.
	ErrIllegalAnswer = errors.New("illegal answer")
	// ErrGameOver is the error for an answer in a game that has ended.
	ErrGameOver = errors.New("the game is over; start another with NewGame")
)

// Game is a game that waits for a seat's answer, or is over. Get one from [NewGame] or [Open].
// It is not safe for concurrent use.
//
// Its holder can read every seat's view, and an export holds the dice. So give a [Bot] a view, and not the Game.
type Game struct {
	match  *match.Match
	record *match.Record
	name   string
}

// NewGame starts a game with a seat in each of the named fiefs, and plays it to its first prompt.
// The computer plays all the other lords. It is the game that [Simulate] plays with the same seed and fiefs.
func NewGame(setup Setup, fiefs ...string) (*Game, error) {
	if len(fiefs) == 0 {
		return nil, errors.New(`a game needs a seat; name a fief, as in NewGame(setup, "Owari"), or use Simulate`)
	}
	start, err := setup.start(fiefs)
	if err != nil {
		return nil, err
	}
	record := &match.Record{Setup: start.MatchSetup(setup.Seed)}
	m, progress, err := match.New(record.Setup)
	if err != nil {
		return nil, err
	}
	record.Apply(progress)
	return &Game{match: m, record: record}, nil
}

// Open reads a game that [Game.Export], "tenka export" or the browser wrote.
func Open(r io.Reader) (*Game, error) {
	file, err := match.Read(r)
	if err != nil {
		return nil, err
	}
	return openRecord(&file.Record, file.Name)
}

func openRecord(record *match.Record, name string) (*Game, error) {
	m, err := record.Open()
	if err != nil {
		return nil, err
	}
	return &Game{match: m, record: record, name: name}, nil
}

// Prompt returns the question that the game waits on, or nil once the game is over.
func (g *Game) Prompt() *Prompt {
	prompt, waiting := g.match.Prompt()
	if !waiting {
		return nil
	}
	seat := g.match.Awaited()
	return newPrompt(g.match.Seat(seat).Prompt(prompt), seat)
}

// View returns what a seat knows, or for seat -1 what an onlooker knows.
// Seats are numbered in the order of NewGame's fiefs. Once the game is over, every figure is shown.
func (g *Game) View(seat int) (*View, error) {
	if seats := len(g.record.Setup.Seats); seat < -1 || seat >= seats {
		return nil, fmt.Errorf("the game has no seat %d; choose one below %d, or -1 for an onlooker", seat, seats)
	}
	return newView(g.match.Seat(seat).View(), g.match.Scenario), nil
}

// Play answers the prompt, and plays on to the next one. After an error the game is as it was.
// The error for an answer that the rules refuse wraps [ErrIllegalAnswer], and says what would be legal.
func (g *Game) Play(a Answer) error {
	prompt, waiting := g.match.Prompt()
	if !waiting {
		return ErrGameOver
	}
	answer, err := a.resolve(prompt.Kind, g.match.AskBot)
	if err != nil {
		return fmt.Errorf("%w %s: %w", ErrIllegalAnswer, a.describe(), err)
	}
	progress, err := g.match.Answer(answer)
	if errors.As(err, new(match.RefusedError)) {
		return fmt.Errorf("%w %s: %w", ErrIllegalAnswer, a.describe(), err)
	}
	if err != nil {
		return err
	}
	g.record.Apply(progress)
	return nil
}

// Export writes the game so far as a .tenka file, for [Open], "tenka replay" and "tenka import".
func (g *Game) Export(w io.Writer) error { return g.record.Write(w, g.name) }
