package sqlite

import (
	"context"
	"errors"
	"io"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
)

// ErrSecret is the error for exporting a game too early.
var ErrSecret = errors.New("a file holds the dice and every secret, so an ironman game or one with several players " +
	"can be exported only when it is over; play it to the end first")

// Export writes a game out as one file, and returns its name.
func (s *Store) Export(ctx context.Context, id string, w io.Writer) (string, error) {
	record, game, err := s.Record(ctx, id)
	if err != nil {
		return "", err
	}
	if !game.CanExport() {
		return "", ErrSecret
	}
	return game.Name, record.Write(w, game.Name)
}

// Import stores an exported game as a new one.
func (s *Store) Import(_ context.Context, file *match.File) (Entry, error) {
	m, err := file.Open()
	if err != nil {
		return Entry{}, err
	}
	if !m.Finished() {
		file.Head.PlayStats.Reloads++
	}
	var change Change
	game, err := change.Create(Entry{ID: NewID(), Name: naming.Clean(file.Name, naming.MaxTitle)}, &file.Record)
	if err != nil {
		return Entry{}, err
	}
	if s.isHosted() {
		change.addUpload(game.ID, s.maxUploads)
	}
	return game.Entry, s.Commit(&change)
}
