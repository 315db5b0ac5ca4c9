package sqlite

import (
	"context"
	"errors"

	"github.com/tenka/tenka/internal/service"
)

// PushKey implements push.KeyStore. It writes only the first time, so that a server can start on a full disk.
func (s *Store) PushKey(ctx context.Context, fresh string) (string, error) {
	stored, err := one(collect(ctx, s.readers, scanColumn[string], `SELECT key FROM push_key`))
	if !errors.Is(err, service.ErrNotFound) {
		return stored, err
	}
	var b batch
	b.add(nil, `INSERT INTO push_key VALUES (1, ?)`, fresh)
	return fresh, s.commit(&b)
}
