// Package sqlite keeps games and online tables in one SQLite file, and scenarios in files beside it.
//
// Start with [Open]. A write returns only once it is on disk, and is whole or absent
// after a crash. Every released database must keep opening: change the tables only
// by adding a file under migrations.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"github.com/tenka/tenka/internal/service"
)

// FileName is the database's name in the data folder.
const FileName = "tenka.db"

// maxReaders bounds the connections that read, each of which has a cache of its own.
const maxReaders = 8

// Store is an open database. It implements service.Store and online.Store, and is safe for concurrent use.
type Store struct {
	// SQLite has one writer at a time. A pool of one queues them without polling, and readers never wait.
	writer, readers *sql.DB
	folder          string
	committer       committer
}

//go:embed migrations/*.sql
var migrations embed.FS

// Open opens the database in a folder, making or upgrading it as needed.
func Open(ctx context.Context, folder string) (*Store, error) {
	if err := makeFolder(folder); err != nil {
		return nil, err
	}
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{folder: folder}
	if s.writer, err = connect(path, "_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=foreign_keys(on)"); err != nil {
		return nil, err
	}
	s.writer.SetMaxOpenConns(1)
	if s.readers, err = connect(path, "_pragma=query_only(on)"); err != nil {
		return nil, errors.Join(err, s.writer.Close())
	}
	s.readers.SetMaxOpenConns(maxReaders)
	s.readers.SetMaxIdleConns(maxReaders)
	s.committer.db, s.committer.prepared = s.writer, map[string]*sql.Stmt{}
	if err := s.migrate(ctx); isDiskFull(err) {
		return nil, errors.Join(fmt.Errorf("%s cannot be opened, because its disk is full; make room, and try again", path), s.Close())
	} else if err != nil {
		return nil, errors.Join(fmt.Errorf("%s cannot be opened: %w. It was left as it is; check that this user may write to it, or name another folder with --data", path, err), s.Close())
	}
	return s, nil
}

func connect(path, options string) (*sql.DB, error) {
	// On macOS, a plain fsync leaves a write in the drive's cache. Other systems ignore fullfsync.
	const always = "_pragma=busy_timeout(5000)&_pragma=fullfsync(on)&"
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: always + options}
	return sql.Open("sqlite", address.String())
}

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writer, files)
	if err != nil {
		return err
	}
	current, latest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > latest {
		return fmt.Errorf("a newer Tenka wrote it (version %d, and this one knows %d), so update Tenka", current, latest)
	}
	if _, err = provider.Up(ctx); err != nil {
		return err
	}
	return s.restoreFiles(ctx)
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

// transact runs work in a transaction, and commits it unless work fails.
func transact(ctx context.Context, db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // nothing to undo once committed
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect returns the rows of a query, each as scan reads it. The list is never nil.
func collect[T any](ctx context.Context, db querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	list := []T{}
	for rows.Next() {
		var item T
		if err := scan(rows, &item); errors.Is(err, service.ErrDamaged) {
			return nil, errors.Unwrap(err) // without the column's number and name
		} else if err != nil {
			return nil, err
		}
		list = append(list, item)
	}
	return list, rows.Err()
}

// one returns the only item of a list that collect made.
func one[T any](list []T, err error) (item T, _ error) {
	if err != nil {
		return item, err
	}
	if len(list) == 0 {
		return item, service.ErrNotFound
	}
	return list[0], nil
}
