package sqlite

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

func makeFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("the data folder cannot be made (%w); name another with --data", err)
	}
	return nil
}

// Lock claims a folder for one server, until it unlocks or its process ends. Commands that only read or add games need no lock.
func Lock(folder string) (unlock func() error, err error) {
	if err := makeFolder(folder); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, "tenka.lock"))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("the data folder cannot be locked (%w); name another with --data", err)
	case !locked:
		return nil, fmt.Errorf("another Tenka is already serving the games in %s; use that one, stop it, or name another folder with --data", folder)
	}
	return lock.Unlock, nil
}
