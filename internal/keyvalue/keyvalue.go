// Package keyvalue is a service.Store on any ordered map of strings, such as a browser's IndexedDB.
//
// Start with [New]. Its keys and values are a released format, which docs/saves.md describes: every version must keep opening.
package keyvalue

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"strings"

	"github.com/tenka/tenka/internal/service"
)

// Backend is an ordered map whose reads and writes are each one transaction. It must be safe for concurrent use.
type Backend interface {
	// Read returns the records of each range, in the order of their keys.
	Read(ranges ...Range) ([][]Record, error)
	// Write returns once all of a batch is stored, or service.ErrStale if its condition does not hold.
	Write(batch *Batch) error
}

// Record is a key and its value, which is never empty.
type Record struct{ Key, Value string }

// Range is the keys from First to Last, both included.
type Range struct{ First, Last string }

// Batch deletes some ranges and then puts some records.
type Batch struct {
	// If, when it has a key, is what that key must hold. An empty value stands for no record.
	If     Record
	Delete []Range
	Put    []Record
}

func only(key string) Range { return Range{key, key} }

// under is every key that begins with a prefix.
func under(prefix string) Range { return Range{prefix, prefix + "\uffff"} }

// Store implements service.Store.
type Store struct{ backend Backend }

// New returns the store that a backend holds.
func New(backend Backend) *Store { return &Store{backend} }

func (s *Store) read(keys Range) ([]Record, error) {
	found, err := s.backend.Read(keys)
	if err != nil {
		return nil, err
	}
	return found[0], nil
}

func decode(text string, value any) error {
	return service.Damaged(json.Unmarshal([]byte(text), value))
}

const filePrefix = "file/"

// ListFiles implements service.Store.
func (s *Store) ListFiles(folder string) (files []string) {
	records, _ := s.read(under(filePrefix + folder + "/")) // files that cannot be read are not offered
	for _, record := range records {
		files = append(files, strings.TrimPrefix(record.Key, filePrefix))
	}
	return files
}

// ReadFile implements service.Store.
func (s *Store) ReadFile(path string) ([]byte, error) {
	records, err := s.read(only(filePrefix + path))
	if len(records) == 0 {
		return nil, cmp.Or(err, fs.ErrNotExist)
	}
	return []byte(records[0].Value), nil
}

// WriteFile implements service.Store.
func (s *Store) WriteFile(path, content string) error {
	return s.backend.Write(&Batch{Put: []Record{{filePrefix + path, content}}})
}

// RemoveFile implements service.Store.
func (s *Store) RemoveFile(path string) error {
	return s.backend.Write(&Batch{Delete: []Range{only(filePrefix + path)}})
}
