package service

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/tenka/tenka/internal/cartridge"
)

// backupFormat is the version of a backup's layout. Every released one must keep opening.
const backupFormat = 1

// backupIndex is the first entry of a backup. Each game follows as games/ID.tenka, and then the user's records and files.
type backupIndex struct {
	Format int          `json:"format"`
	Games  []backupGame `json:"games"`
}

type backupGame struct {
	ID     string `json:"id"`
	IsSave bool   `json:"is_save,omitempty"`
}

func (g backupGame) path() string { return "games/" + g.ID + ".tenka" }

// Backup returns all the games, records and scenarios as one zip, and counts the damaged games that it had to leave out.
// Unlike an export it holds every secret of games in progress, so only the store's owner may be given it.
func (s *Service) Backup(ctx context.Context) (file []byte, leftOut int, err error) {
	entries, err := s.List(ctx)
	if err != nil {
		return nil, 0, err
	}
	index := backupIndex{Format: backupFormat, Games: []backupGame{}}
	contents := map[string][]byte{}
	for _, entry := range slices.Backward(entries) { // restored in this order, they are listed as before
		record, game, _, err := s.record(ctx, Request{Caller: Owner, ID: entry.ID})
		if errors.Is(err, ErrDamaged) {
			leftOut++
			continue
		}
		var packed bytes.Buffer
		if err == nil {
			err = record.Write(&packed, game.Name)
		}
		if err != nil {
			return nil, 0, describe(err, false)
		}
		kept := backupGame{entry.ID, entry.IsSave}
		index.Games, contents[kept.path()] = append(index.Games, kept), packed.Bytes()
	}
	for _, name := range slices.Concat(s.store.ListFiles(ScenariosFolder), s.store.ListFiles(CartridgeFolder)) {
		if content, err := s.store.ReadFile(name); err == nil { // one that cannot be read is not offered for games either
			contents[name] = content
		}
	}
	rows, err := described(s.store.Records(ctx))
	if err != nil {
		return nil, 0, err
	}
	contents[recordsEntry] = packRecords(rows)
	file, err = described(zipBackup(index, contents))
	return file, leftOut, err
}

func zipBackup(index backupIndex, contents map[string][]byte) (file []byte, err error) {
	names := append([]string{cartridge.BackupIndex}, slices.Sorted(maps.Keys(contents))...)
	if contents[cartridge.BackupIndex], err = json.Marshal(index); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store}) // the games are packed already
		if err == nil {
			_, err = entry.Write(contents[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return packed.Bytes(), err
}
