// Package cartridge identifies a user's file, and reads those of the original game: NES saves,
// live dumps and cartridge images, and SNES images and memory dumps (chapter 10).
//
// Start with [ReadFile] or [Read]. They identify a file by its content, look inside archives,
// and take bounded time and memory. Every error says what the file is and what to do.
package cartridge

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/scenario"
)

// MaxBytes is the size of the largest file that is read, and of all that its archives may unpack to.
const MaxBytes = 16 << 20

// A backup of all games is a zip whose first entry is BackupIndex. It has a higher limit than other files.
const (
	BackupIndex    = "tenka-backup.json"
	MaxBackupBytes = 256 << 20
)

// Kind says what a file is.
type Kind string

// The kinds of file.
const (
	NESSave  Kind = "save"
	NESLive  Kind = "live"
	NESImage Kind = "nes-rom"
	// SNESImage and SNESDump are read from published descriptions, never tested on a real file, and must be shown as unverified.
	SNESImage Kind = "snes-rom"
	SNESDump  Kind = "snes-ram"
	// Game, Scenario and Backup are Tenka's own files, which this package only identifies and unpacks.
	Game     Kind = "tenka-game"
	Scenario Kind = "scenario"
	Backup   Kind = "tenka-backup"
)

// File is what was read from a user's file.
type File struct {
	Kind Kind
	// Wrappers names the archives around it, the outermost first.
	Wrappers []string
	// Content is the unpacked file.
	Content []byte
	// Save is set for an NES save or live dump.
	Save *Save
	// Tables holds the scenarios of an image, or what is read of an SNES dump.
	Tables []Table
	// Release names an image's release. It is empty if the image matches none that is known.
	Release string
}

// Table is one table of fiefs, with whatever else it takes to make a scenario.
type Table struct {
	// Label is its number of fiefs, with a letter added after the first of that size.
	Label  string
	Offset int
	*scenario.Scenario
	// FiefsOnly says that only the fiefs' values and koku came from the file. NoMap says that the battlefields did not.
	FiefsOnly, NoMap bool
	// Year is set for an SNES table that was read with its lords, and Difficulty for such a table of a dump.
	Year, Difficulty int
}

// Unverified reports whether the file's format is known only from published descriptions.
func (f *File) Unverified() bool { return f.Kind == SNESImage || f.Kind == SNESDump }

// Playable returns the tables of an SNES image that were read whole, so that a game can begin from them.
func (f *File) Playable() []Table {
	if f.Kind != SNESImage {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(f.Tables), func(t Table) bool { return t.FiefsOnly })
}

// ReadFile reads the file at a path. Its errors name the file.
func ReadFile(path string) (*File, error) {
	data, err := Load(path)
	if err == nil {
		var file *File
		if file, err = Read(data); err == nil {
			return file, nil
		}
	}
	return nil, fmt.Errorf("%s: %w", path, err)
}

var errTooLarge = Errorf(CauseTooLarge, "this is over %d MB, which no game, scenario, save or cartridge image is; check the file", MaxBytes>>20)

// Open opens a file that the user named. Its errors give a next step, and leave the file's name to the caller.
func Open(path string) (*os.File, error) {
	switch info, err := os.Stat(path); {
	case os.IsNotExist(err):
		return nil, errors.New("there is no such file; check the path")
	case err == nil && info.IsDir():
		return nil, errors.New("this is a folder; name a file in it")
	}
	return os.Open(path)
}

// Load returns the bytes of a file that is within the limit.
func Load(path string) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err == nil && IsBackup(data) {
		data, err = io.ReadAll(io.MultiReader(bytes.NewReader(data), io.LimitReader(file, MaxBackupBytes-MaxBytes)))
	}
	return data, cmp.Or(err, checkSize(data))
}

func checkSize(data []byte) error {
	switch {
	case len(data) > MaxBackupBytes:
		return Errorf(CauseTooLarge, "this backup is over %d MB; unpack it as a zip, and bring its games one at a time", MaxBackupBytes>>20)
	case len(data) > MaxBytes && !IsBackup(data):
		return errTooLarge
	}
	return nil
}

// IsBackup reports whether a file is a zip that begins with a backup's index.
func IsBackup(data []byte) bool {
	const nameOffset = 30
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && bytes.HasPrefix(data[min(nameOffset, len(data)):], []byte(BackupIndex))
}

// Read identifies a file and reads it.
func Read(data []byte) (*File, error) {
	if err := checkSize(data); err != nil {
		return nil, err
	}
	if IsBackup(data) {
		return &File{Kind: Backup, Content: data}, nil
	}
	return (&unpacker{bytesLeft: MaxBytes, entriesLeft: MaxEntries}).read(data, 0)
}

// identify reads a file that is in no archive.
func identify(data []byte) (*File, error) {
	if emulator := saveStateEmulator(data); emulator != "" {
		return nil, saveStateError(emulator)
	}
	switch size := len(data); {
	case size == 0:
		return nil, Errorf(CauseEmpty, "the file is empty; copy it again")
	case isGame(data):
		return &File{Kind: Game}, nil
	case scenario.Detect(data):
		return &File{Kind: Scenario}, nil
	case size >= pageSize && isBlank(data[slices.Max(pageStarts):]):
		return nil, Errorf(CauseBlank, "the file is blank: nothing was ever saved in it. Save in the game, play to the end of that season, "+
			"and close the emulator so that it writes the file")
	case bytes.HasPrefix(data, inesMagic):
		return readNESImage(data)
	case beginsWithPage(data):
		return readSave(data)
	case size == snesMemorySize:
		return readSNESDump(data)
	case size >= programSize:
		return readImage(data)
	}
	return readSave(data)
}

// isGame reports whether a file begins as the JSON of an exported game does.
func isGame(data []byte) bool {
	start := scenario.DecodeText(string(data[:min(len(data), 512)]))
	return strings.HasPrefix(strings.TrimSpace(start), "{") && strings.Contains(start, `"`)
}

// saveStatePrefixes holds how emulators begin their save states.
var saveStatePrefixes = [][2]string{
	{"FCSX", "FCEUX"}, {"FCS\xff", "FCEUX"}, {"MST", "Mesen"}, {"MSS", "Mesen"}, {"NST\x1a", "Nestopia"},
	{"RASTATE", "RetroArch"}, {"#!s9xsnp", "Snes9x"}, {"#!snes9x", "Snes9x"}, {"ZSNES Save State", "ZSNES"}, {"BST1", "bsnes"},
}

// saveStateEmulator names the emulator that a save state is from, if it is one.
func saveStateEmulator(data []byte) string {
	for _, magic := range saveStatePrefixes {
		if bytes.HasPrefix(data, []byte(magic[0])) {
			return magic[1]
		}
	}
	return ""
}

func saveStateError(emulator string) error {
	return Errorf(CauseSaveState, "this is an emulator's save state (%s), not the game's own save. Load it in the emulator, save in the game, "+
		"play to the end of that season, close the emulator, and bring its .sav or .srm file", emulator)
}
