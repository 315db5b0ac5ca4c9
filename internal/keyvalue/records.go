package keyvalue

import (
	"context"
	"strings"

	"github.com/tenka/tenka/internal/records"
)

const recordPrefix = "record/"

// Records implements service.Store.
func (s *Store) Records(context.Context) ([]records.Row, error) {
	found, err := s.read(under(recordPrefix))
	rows := make([]records.Row, len(found))
	for i, record := range found {
		rows[i] = records.Row{Key: strings.TrimPrefix(record.Key, recordPrefix), Value: record.Value}
	}
	return rows, err
}

// PutRecords implements service.Store.
func (s *Store) PutRecords(rows ...records.Row) error {
	var batch Batch
	batch.putRecords(rows)
	return s.backend.Write(&batch)
}

// RemoveRecord implements service.Store.
func (s *Store) RemoveRecord(key string) error {
	return s.backend.Write(&Batch{Delete: []Range{only(recordPrefix + key)}})
}

func (b *Batch) putRecords(rows []records.Row) {
	for _, row := range rows {
		b.Put = append(b.Put, Record{recordPrefix + row.Key, row.Value})
	}
}
