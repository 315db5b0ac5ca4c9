package sqlite

import (
	"bytes"
	"database/sql/driver"
	"encoding/json"
	"errors"

	"github.com/klauspost/compress/gzip"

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

func (c asGzip) Value() (driver.Value, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.StatelessCompression)
	if err != nil {
		return nil, err
	}
	err = errors.Join(json.NewEncoder(w).Encode(c.value), w.Close())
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
