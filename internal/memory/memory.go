// Package memory keeps games in memory, for tests and for a browser that blocks its storage.
package memory

import (
	"slices"
	"strings"
	"sync"

	"github.com/tenka/tenka/internal/keyvalue"
	"github.com/tenka/tenka/internal/service"
)

// New returns an empty store.
func New() service.Store { return keyvalue.New(Backend()) }

// Backend returns a map that begins with some records, which must be in the order of their keys.
func Backend(records ...keyvalue.Record) keyvalue.Backend { return &sortedRecords{records: records} }

type sortedRecords struct {
	lock    sync.Mutex
	records []keyvalue.Record
}

// find returns where the records of a range begin and end.
func (s *sortedRecords) find(keys keyvalue.Range) (start, end int) {
	byKey := func(r keyvalue.Record, key string) int { return strings.Compare(r.Key, key) }
	start, _ = slices.BinarySearchFunc(s.records, keys.First, byKey)
	end, found := slices.BinarySearchFunc(s.records, keys.Last, byKey)
	if found {
		end++
	}
	return start, end
}

func (s *sortedRecords) Read(ranges ...keyvalue.Range) (found [][]keyvalue.Record, err error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, keys := range ranges {
		start, end := s.find(keys)
		found = append(found, slices.Clone(s.records[start:end]))
	}
	return found, nil
}

func (s *sortedRecords) Write(batch *keyvalue.Batch) error {
	s.lock.Lock()
	defer s.lock.Unlock()
	present := keyvalue.Record{Key: batch.If.Key}
	if start, end := s.find(keyvalue.Range{First: present.Key, Last: present.Key}); start < end {
		present = s.records[start]
	}
	if present != batch.If {
		return service.ErrStale
	}
	for _, keys := range batch.Delete {
		start, end := s.find(keys)
		s.records = slices.Delete(s.records, start, end)
	}
	for _, record := range batch.Put {
		start, end := s.find(keyvalue.Range{First: record.Key, Last: record.Key})
		s.records = slices.Replace(s.records, start, end, record)
	}
	return nil
}
