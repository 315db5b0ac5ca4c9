package sqlite

import (
	"bytes"
	"compress/gzip"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"sync"

	"github.com/tenka/tenka/internal/service"
)

// asJSON reads and writes a value as a column of JSON text.
type asJSON struct{ value any }

func (c asJSON) Value() (driver.Value, error) {
	text, err := json.Marshal(c.value)
	return string(text), err
}

func (c asJSON) Scan(column any) error {
	text, _ := column.(string)
	return service.Damaged(json.Unmarshal([]byte(text), c.value))
}

// asGzip reads and writes a value as a column of gzipped JSON.
type asGzip struct{ value any }

// gzipWriters reuses writers, which are costly to allocate. Level 2 is as fast as level 1, and packs a season smaller.
var gzipWriters = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, 2) // fails only for an unknown level
	return w
}}

func (c asGzip) Value() (driver.Value, error) {
	var packed bytes.Buffer
	w := gzipWriters.Get().(*gzip.Writer)
	defer gzipWriters.Put(w)
	w.Reset(&packed)
	err := errors.Join(json.NewEncoder(w).Encode(c.value), w.Close())
	return packed.Bytes(), err
}

func (c asGzip) Scan(column any) error {
	packed, _ := column.([]byte)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(r).Decode(c.value)
	}
	return service.Damaged(err)
}
