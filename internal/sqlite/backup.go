package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/tenka/tenka/internal/service"
)

var errNoRoomForBackup = errors.New("no backup was made, because the disk is full; make room, or name a file on another disk")

// Backup copies a folder's database, as it stands at one moment, and its scenarios, to a new file. A server may be running.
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
	if isDiskFull(err) {
		return errNoRoomForBackup
	} else if err != nil {
		return fmt.Errorf("%w; name a file in a folder that exists and can be written to", err)
	}
	defer os.Remove(partial.Name())
	defer os.Remove(partial.Name() + "-journal") // a failed write can leave one
	if err := errors.Join(copyDatabase(ctx, source, partial.Name()), partial.Sync(), partial.Close()); isDiskFull(err) {
		return errNoRoomForBackup
	} else if err != nil {
		return fmt.Errorf("no backup was made (%w); keep the earlier backups, and check that this user may read all of %s", err, folder)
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
	copied, err := connect(target, "mode=rw")
	if err != nil {
		return err
	}
	defer copied.Close()
	if err := packFiles(ctx, filepath.Dir(source), copied); err != nil {
		return err
	}
	var verdict string
	if err := copied.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
		return err
	}
	return errors.New(verdict)
}

// fileFolders are those that a backup carries, in a table that only backups have.
var fileFolders = []string{service.ScenariosFolder, service.CartridgeFolder}

func packFiles(ctx context.Context, folder string, backup *sql.DB) error {
	return transact(ctx, backup, func(tx *sql.Tx) error {
		// A backup of a backup has the table already.
		if _, err := tx.Exec(`CREATE TABLE IF NOT EXISTS packed_files (path TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT`); err != nil {
			return err
		}
		files := os.DirFS(folder)
		for _, subfolder := range fileFolders {
			names, _ := fs.Glob(files, subfolder+"/*.[tT][oO][mM][lL]") // only a bad pattern fails
			for _, name := range names {
				content, err := fs.ReadFile(files, name)
				if err == nil {
					_, err = tx.Exec(`REPLACE INTO packed_files VALUES (?, coalesce(?, x''))`, name, content)
				}
				if err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// restoreFiles puts the files of a restored backup back in the folder, unless they are there already.
func (s *Store) restoreFiles(ctx context.Context) error {
	var packed bool
	if err := s.writer.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'packed_files'`).Scan(&packed); err != nil || !packed {
		return err
	}
	type file struct{ path, content string }
	files, err := collect(ctx, s.writer, func(rows *sql.Rows, f *file) error { return rows.Scan(&f.path, &f.content) }, `SELECT path, content FROM packed_files`)
	if err != nil {
		return err
	}
	for _, f := range files {
		local, err := filepath.Localize(f.path)
		if err != nil || !slices.Contains(fileFolders, path.Dir(f.path)) {
			continue // no backup of ours has it, or this system cannot name it
		}
		if _, err := os.Lstat(filepath.Join(s.folder, local)); errors.Is(err, fs.ErrNotExist) {
			if err := s.WriteFile(f.path, f.content); err != nil {
				return err
			}
		}
	}
	_, err = s.writer.ExecContext(ctx, `DROP TABLE IF EXISTS packed_files`)
	return err
}
