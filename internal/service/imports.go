package service

import (
	"bytes"
	"context"
	"errors"
	"path"
	"strings"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// ImportResult says what became of a user's file.
type ImportResult struct {
	Kind cartridge.Kind `json:"kind" enum:"tenka-game,save,live,scenario,nes-rom,snes-rom,snes-ram,tenka-backup"`
	Game *Entry         `json:"game,omitempty"`
	// Restored is set for a backup.
	Restored *Restored `json:"restored,omitempty"`
	// OnTurn is set for a live dump that resumes at a fief's orders, and not with the turnover.
	OnTurn *scenario.Place `json:"on_turn,omitempty"`
	// CalledOff is set for a live dump that was taken in a battle.
	CalledOff *cartridge.CalledOff `json:"called_off,omitempty"`
	// Scenarios names those that are now offered for new games.
	Scenarios  []string `json:"scenarios,omitempty"`
	Replaced   bool     `json:"replaced,omitempty" doc:"A scenario of the same name was kept before"`
	Patched    bool     `json:"patched,omitempty" doc:"The image is not the known release, but its tables pass their checks"`
	Unverified bool     `json:"unverified,omitempty" doc:"The file is of the SNES, and is read by reports alone"`
	// CartridgeFields says that an NES save plays on with the battlefields of the user's cartridge.
	CartridgeFields bool `json:"cartridge_fields,omitempty"`
}

func badFile(cause, format string, args ...any) *Error {
	e := Errorf(Invalid, "bad_file", format, args...)
	e.Cause = cause
	return e
}

// unreadable marks a file reader's error as a fault in the user's file.
func unreadable(err error) error {
	cause := ""
	if fault, is := errors.AsType[*cartridge.FileError](err); is {
		cause = fault.Cause
	}
	return badFile(cause, "%w", err)
}

// ImportFile keeps what a file holds: a game, a scenario, or a cartridge's battlefields or scenarios. The name is the file's.
func (s *Service) ImportFile(ctx context.Context, caller Caller, file *cartridge.File, name string) (result ImportResult, err error) {
	result.Kind, result.Unverified = file.Kind, file.Unverified()
	switch file.Kind {
	case cartridge.Game:
		err = s.importExport(ctx, caller, file.Content, &result)
	case cartridge.Backup:
		err = s.restore(ctx, caller, file.Content, &result)
	case cartridge.NESSave, cartridge.NESLive:
		err = s.importSave(ctx, caller, file.Save, &result)
	case cartridge.Scenario:
		err = s.importScenario(string(file.Content), name, &result)
	case cartridge.NESImage:
		result.Patched = file.Release == ""
		err = s.importNESImage(file.Tables, &result)
	case cartridge.SNESImage:
		err = s.importSNESImage(file.Playable(), &result)
	case cartridge.SNESDump:
		err = badFile("partial_snes", "an SNES memory dump gives no season, prices or players, which is not enough to play on; "+
			"use tenka inspect, matrix or compare on it")
	}
	return result, describe(err, true)
}

// createFromFile stores a game from a file. Taking up one that is under way counts as a reload.
func (tx *Tx) createFromFile(name string, isSave bool, record *match.Record) error {
	m, err := record.Open()
	if err != nil {
		return err
	}
	if !m.Finished() && !isSave {
		record.Head.PlayStats.Reloads++
	}
	return tx.create(naming.Clean(name, naming.MaxTitle), isSave, record)
}

func (s *Service) importRecord(ctx context.Context, caller Caller, name string, record *match.Record, result *ImportResult) error {
	entry, err := s.add(ctx, caller, func(tx *Tx) error { return tx.createFromFile(name, false, record) })
	result.Game = &entry
	return err
}

func (s *Service) importExport(ctx context.Context, caller Caller, content []byte, result *ImportResult) error {
	file, err := whenCoreIsFree(ctx, 0, func(job *fair.Job) (*match.File, error) {
		file, err := match.Read(bytes.NewReader(content))
		if err != nil {
			return nil, unreadable(err)
		}
		return file, job.Yield() // a long game takes seconds to read, and the user may have cancelled
	})
	if err != nil {
		return err
	}
	if m, err := file.Open(); err == nil && m.Finished() {
		file.Head.PlayStats.Imported = true // it may be a friend's, or the strategist's
	}
	return s.importRecord(ctx, caller, file.Name, &file.Record, result)
}

func (s *Service) importSave(ctx context.Context, caller Caller, save *cartridge.Save, result *ImportResult) error {
	land := save.Scenario
	if original, err := s.onCartridgeFields(land); err == nil {
		land, result.CartridgeFields = original, true
	}
	record, err := match.FromSave(save, land, s.options.NewSeed())
	if err != nil {
		return unreadable(err)
	}
	result.CalledOff = save.CalledOff
	if save.OnTurn != realm.None {
		result.OnTurn = &land.Fiefs[save.OnTurn]
	}
	return s.importRecord(ctx, caller, "", record, result)
}

func (s *Service) importScenario(source, fileName string, result *ImportResult) error {
	land, err := cartridge.ParseScenario(source)
	if err == nil && !isUsersName(land.Name) {
		land, err = land.Edited(func(own *scenario.Scenario) { own.Name = nameAfter(fileName) })
	}
	if err != nil {
		return unreadable(err)
	}
	return s.keepScenarios(result, land)
}

// nameAfter names a scenario that has no name of its own after its file.
func nameAfter(fileName string) string {
	const maxLength = 60
	base := path.Base(strings.ReplaceAll(strings.ToValidUTF8(fileName, ""), `\`, "/"))
	letters := []rune(strings.Join(strings.Fields(strings.TrimSuffix(base, path.Ext(base))), " "))
	name := string(letters[:min(len(letters), maxLength)])
	if isUsersName(name) {
		return name
	}
	return strings.TrimSpace("my " + name)
}

// importNESImage keeps an NES image's tables. One that a patch has changed is also offered as a scenario.
func (s *Service) importNESImage(tables []cartridge.Table, result *ImportResult) error {
	for _, table := range tables {
		builtin, err := scenario.Builtin(table.Label)
		if err == nil && (table.Base != builtin.Base || table.Land.Neighbours != builtin.Land.Neighbours) {
			err = s.keepScenarios(result, table.Scenario)
		}
		if err == nil {
			err = s.store.WriteFile(cartridgePath(table.Label), table.Source)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) importSNESImage(tables []cartridge.Table, result *ImportResult) error {
	if len(tables) == 0 {
		return badFile("partial_snes", "only the fiefs of this SNES image were found, which is not enough to play on; "+
			"use tenka inspect, matrix or compare on it")
	}
	var lands []*scenario.Scenario
	for _, table := range tables {
		lands = append(lands, table.Scenario)
	}
	return s.keepScenarios(result, lands...)
}
