package sqlite

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"path"
	"strings"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// BadFileError is a fault in a file that the user brought. Nothing was changed.
type BadFileError struct{ error }

func (e BadFileError) Unwrap() error { return e.error }

// Brought says what became of a user's file.
type Brought struct {
	Kind cartridge.Kind `json:"kind" enum:"tenka-game,save,live,scenario,nes-rom,snes-rom,snes-ram"`
	Game *Entry         `json:"game,omitempty"`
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

// Bring keeps what a file holds: a game, a scenario, or a cartridge's battlefields or scenarios. The name is the file's.
func (s *Store) Bring(ctx context.Context, file *cartridge.File, name string) (b Brought, err error) {
	b.Kind, b.Unverified = file.Kind, file.Unverified()
	switch file.Kind {
	case cartridge.Game:
		var exported *match.File
		if exported, err = match.Read(bytes.NewReader(file.Content)); err != nil {
			return b, BadFileError{err}
		}
		b.Game = new(Entry)
		*b.Game, err = s.Import(ctx, exported)
	case cartridge.NESSave, cartridge.NESLive:
		err = s.bringSave(ctx, file.Save, &b)
	case cartridge.Scenario:
		err = s.bringScenario(string(file.Content), name, &b)
	case cartridge.NESImage:
		b.Patched = file.Release == ""
		b.Scenarios, err = s.keepCartridge(file.Tables)
	case cartridge.SNESImage:
		err = s.keepSNESScenarios(file.Playable(), &b)
	default:
		err = BadFileError{errors.New("an SNES memory dump gives no season, prices or players, which is not enough to play on; " +
			"use tenka inspect, matrix or compare on it")}
	}
	return b, err
}

func (s *Store) bringSave(ctx context.Context, save *cartridge.Save, b *Brought) error {
	land := save.Scenario
	if original, err := s.OnCartridgeFields(land); err == nil {
		land, b.CartridgeFields = original, true
	}
	record, err := match.FromSave(save, land, rand.Uint64())
	if err != nil {
		return BadFileError{err}
	}
	b.CalledOff = save.CalledOff
	if save.OnTurn != realm.None {
		b.OnTurn = &land.Fiefs[save.OnTurn]
	}
	b.Game = new(Entry)
	*b.Game, err = s.Import(ctx, &match.File{Record: *record})
	return err
}

func (s *Store) bringScenario(source, fileName string, b *Brought) error {
	land, err := scenario.Parse(source)
	if err == nil && !IsOwnName(land.Name) {
		land, err = land.Edited(func(own *scenario.Scenario) { own.Name = nameAfter(fileName) })
	}
	if err != nil {
		return BadFileError{err}
	}
	b.Scenarios = []string{land.Name}
	b.Replaced, err = s.keepScenario(land)
	return err
}

// nameAfter names a scenario that has no name of its own after its file.
func nameAfter(fileName string) string {
	const longest = 60
	base := path.Base(strings.ReplaceAll(strings.ToValidUTF8(fileName, ""), `\`, "/"))
	letters := []rune(strings.Join(strings.Fields(strings.TrimSuffix(base, path.Ext(base))), " "))
	name := string(letters[:min(len(letters), longest)])
	if IsOwnName(name) {
		return name
	}
	return strings.TrimSpace("my " + name)
}
