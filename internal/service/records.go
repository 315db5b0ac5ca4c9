package service

import (
	"context"
	"slices"

	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/records"
)

// Records returns what the store's owner has achieved.
func (s *Service) Records(ctx context.Context) (records.Summary, error) {
	if _, err := s.ListAndRefresh(ctx); err != nil {
		return records.Summary{}, err
	}
	rows, err := s.store.Records(ctx)
	return described(records.Summarize(rows, s.options.Now()), err)
}

func (s *Service) putRecord(record records.Record) error {
	if err := record.Check(); err != nil {
		return invalid("bad_request", err)
	}
	return describe(s.store.PutRecords(record.Row()), true)
}

// MarkSolved records that a puzzle has been solved.
func (s *Service) MarkSolved(_ context.Context, puzzle string, help records.PuzzleHelp) error {
	return s.putRecord(records.Record{Solved: &records.Solved{Puzzle: puzzle, Help: help, On: records.DateOf(s.options.Now())}})
}

// KeepPuzzle keeps a puzzle's code under a name. If it is kept already, it is renamed, unless the name is empty.
func (s *Service) KeepPuzzle(ctx context.Context, name, code string) (kept records.KeptPuzzle, err error) {
	if name, err = described(naming.CheckTitle(name)); err != nil {
		return kept, err
	}
	all, err := s.Records(ctx)
	if err != nil {
		return kept, err
	}
	kept = records.KeptPuzzle{ID: records.KeptID(code), Code: code, At: s.now()}
	if i := slices.IndexFunc(all.Kept, func(other records.KeptPuzzle) bool { return other.ID == kept.ID }); i >= 0 {
		kept = all.Kept[i]
	}
	if name != "" {
		kept.Name = name
	}
	return kept, s.putRecord(records.Record{Kept: &kept})
}

// ForgetPuzzle removes a kept puzzle, if it is there.
func (s *Service) ForgetPuzzle(_ context.Context, id string) error {
	return describe(s.store.RemoveRecord(records.KeptKey(id)), true)
}
