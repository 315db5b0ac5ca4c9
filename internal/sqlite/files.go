package sqlite

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/tenka/tenka/internal/cartridge"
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

func (s *Store) localPath(file string) string {
	return filepath.Join(s.folder, filepath.FromSlash(file))
}

// ListFiles implements service.Store.
func (s *Store) ListFiles(folder string) (files []string) {
	entries, _ := os.ReadDir(s.localPath(folder)) // the folder is missing until a file is written
	for _, entry := range entries {
		files = append(files, path.Join(folder, entry.Name()))
	}
	return files
}

// ReadFile implements service.Store.
func (s *Store) ReadFile(file string) ([]byte, error) { return cartridge.Load(s.localPath(file)) }

// WriteFile implements service.Store.
func (s *Store) WriteFile(file, content string) error {
	err := os.MkdirAll(filepath.Dir(s.localPath(file)), 0o700)
	if err == nil {
		err = atomic.WriteFile(s.localPath(file), strings.NewReader(content))
	}
	return markDiskFull(err)
}

// RemoveFile implements service.Store.
func (s *Store) RemoveFile(file string) error { return os.Remove(s.localPath(file)) }
