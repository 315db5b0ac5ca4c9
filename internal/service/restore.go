package service

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/scenario"
)

// Restored counts what became of a backup's games.
type Restored struct {
	Added   int `json:"added"`
	Present int `json:"present" doc:"They were here already, just as the backup has them"`
	Damaged int `json:"damaged" doc:"They could not be read"`
	// Records and RecordsDamaged count the backup's records in the same way.
	Records        int `json:"records,omitempty" doc:"The records that were added"`
	RecordsDamaged int `json:"records_damaged,omitempty" doc:"The records that could not be read"`
}

func damagedBackup(err error) error {
	return badFile(cartridge.CauseArchive, "the backup is damaged or cut short (%w); copy it again, or use another", err)
}

// restore adds what a backup holds and the store lacks. It replaces nothing, so it is safe to repeat.
func (s *Service) restore(ctx context.Context, caller Caller, content []byte, result *ImportResult) error {
	err := s.Read(ctx, NewID(), func(tx *Tx) error {
		if err := caller(tx); err != nil || tx.OwnsSave {
			return err
		}
		return badFile("backup_not_hosted", "this is a backup of many games, and a table takes one; restore it in tenka play, and export the game from there")
	})
	if err != nil {
		return err
	}
	archive, index, err := openBackup(content)
	if err != nil {
		return err
	}
	result.Restored = new(Restored)
	if err := s.restoreRecords(ctx, archive, result.Restored); err != nil {
		return err
	}
	for _, game := range index.Games {
		if err := cmp.Or(ctx.Err(), s.restoreGame(ctx, archive, game, result.Restored)); err != nil {
			return err
		}
	}
	for _, entry := range archive.File {
		if err := s.restoreFile(archive, entry.Name, result); err != nil {
			return err
		}
	}
	return nil
}

func openBackup(content []byte) (archive *zip.Reader, index backupIndex, err error) {
	if archive, err = zip.NewReader(bytes.NewReader(content), int64(len(content))); err != nil {
		return nil, index, damagedBackup(err)
	}
	unpacked := uint64(0)
	for _, entry := range archive.File { // the library holds each entry to the size that it gives here
		unpacked += entry.UncompressedSize64
		if entry.UncompressedSize64 > cartridge.MaxBytes || unpacked > cartridge.MaxBackupBytes {
			return nil, index, damagedBackup(errors.New("it unpacks to more than a backup can hold"))
		}
	}
	text, err := fs.ReadFile(archive, cartridge.BackupIndex)
	if err == nil {
		err = json.Unmarshal(text, &index)
	}
	switch {
	case err != nil:
		return nil, index, damagedBackup(err)
	case index.Format > backupFormat:
		return nil, index, badFile(cartridge.CauseNewer, "the backup has format %d, and this Tenka reads up to %d; update Tenka", index.Format, backupFormat)
	}
	return archive, index, nil
}

var validID = regexp.MustCompile(`^[a-z2-7]{10}$`)

// nextID is where a backup's game goes if its id is taken. It is always the same, so a second restore finds the game there.
func nextID(id string) string {
	sum := sha256.Sum256([]byte(id))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
}

func (s *Service) restoreGame(ctx context.Context, archive fs.FS, game backupGame, counts *Restored) error {
	var file *match.File
	packed, err := fs.ReadFile(archive, game.path())
	if err == nil {
		file, err = match.Read(bytes.NewReader(packed))
	}
	if err != nil || !validID.MatchString(game.ID) {
		counts.Damaged++
		return nil //nolint:nilerr // one damaged game must not keep the others out
	}
	for id := game.ID; ; id = nextID(id) {
		switch stored, err := s.store.Load(ctx, id); {
		case errors.Is(err, ErrNotFound):
			counts.Added++
			return s.Update(ctx, id, func(tx *Tx) error { return tx.createFromFile(file.Name, game.IsSave, &file.Record) })
		case err == nil && isSamePosition(stored.Head, file.Head):
			counts.Present++
			return nil
		case err != nil && !errors.Is(err, ErrDamaged):
			return err
		}
	}
}

func isSamePosition(a, b match.Head) bool {
	a.PlayStats = b.PlayStats
	textA, errA := json.Marshal(a)
	textB, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(textA, textB)
}

// restoreFile keeps an entry of a backup if it is a scenario or a cartridge's table that the store lacks.
func (s *Service) restoreFile(archive fs.FS, name string, result *ImportResult) error {
	isTable := name == cartridgePath("17") || name == cartridgePath("50")
	if !isTable && path.Dir(name) != ScenariosFolder {
		return nil
	}
	source, _ := fs.ReadFile(archive, name)   // what is left of a damaged one does not parse
	land, _ := scenario.Parse(string(source)) // and one that does not parse was never offered
	_, missing := s.store.ReadFile(name)
	switch {
	case land == nil:
	case isTable && missing != nil:
		return s.store.WriteFile(name, land.Source)
	case !isTable && isUsersName(land.Name) && s.userScenarios().find(land.Name) == nil:
		return s.keepScenarios(result, land)
	}
	return nil
}
