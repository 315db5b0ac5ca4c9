package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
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

// Backup copies a folder's database, as it stands at one moment, to a new file. A server may be running.
// The file has its name only once it is whole, checked and on disk. The original is neither changed nor upgraded.
func Backup(ctx context.Context, folder, target string) error {
	source, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return err
	}
	if _, err := os.Stat(source); err != nil {
		return fmt.Errorf("there are no games to back up (%w); name their folder with --data", err)
	}
	if _, err := os.Lstat(target); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists or cannot be reached, and a backup overwrites nothing; name a new file", target)
	}
	partial, err := os.CreateTemp(filepath.Dir(target), ".tenka-backup-*")
	if err != nil {
		return fmt.Errorf("%w; name a file in a folder that exists and can be written to", err)
	}
	defer os.Remove(partial.Name())
	if err := errors.Join(copyDatabase(ctx, source, partial.Name()), partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("no backup was made (%w); check that the disk has room, and try again", err)
	}
	return os.Rename(partial.Name(), target)
}

func copyDatabase(ctx context.Context, source, target string) error {
	target, err := filepath.Abs(target)
	if err != nil {
		return err
	}
	original, err := connect(source, "mode=rw")
	if err != nil {
		return err
	}
	defer original.Close()
	if _, err := original.ExecContext(ctx, `VACUUM INTO ?`, target); err != nil {
		return err
	}
	copied, err := connect(target, "mode=ro")
	if err != nil {
		return err
	}
	defer copied.Close()
	var verdict string
	if err := copied.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New(verdict)
}
