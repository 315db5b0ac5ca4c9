package service

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/records"
)

// recordsEntry is the entry of a backup that holds the records, one a line. A Tenka that knows of none ignores it.
const recordsEntry = "records.jsonl"

func packRecords(rows []records.Row) (lines []byte) {
	for _, row := range rows {
		lines = append(append(lines, row.Value...), '\n')
	}
	return lines
}

// restoreRecords adds the records that a backup holds and the store lacks.
func (s *Service) restoreRecords(ctx context.Context, archive fs.FS, counts *Restored) error {
	lines, err := fs.ReadFile(archive, recordsEntry)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		counts.RecordsDamaged++
		return nil //nolint:nilerr // damaged records must not keep the games out
	}
	rows, err := s.store.Records(ctx)
	if err != nil {
		return err
	}
	present := map[string]bool{}
	for _, row := range rows {
		_, err := records.Parse(row.Value)
		present[row.Key] = err == nil // a backup mends a damaged row
	}
	var missing []records.Row
	for line := range strings.Lines(string(lines)) {
		record, err := records.Parse(line)
		if err != nil {
			counts.RecordsDamaged++
			continue
		}
		if record.Kept != nil {
			record.Kept.Name = naming.Clean(record.Kept.Name, naming.MaxTitle)
		}
		if row := record.Row(); !present[row.Key] {
			present[row.Key], missing = true, append(missing, row)
		}
	}
	if counts.Records = len(missing); counts.Records == 0 {
		return nil
	}
	return s.store.PutRecords(missing...)
}
