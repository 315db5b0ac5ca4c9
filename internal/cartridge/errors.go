package cartridge

import (
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/scenario"
)

// FileError is an error in a user's file. Err is an English sentence, and Cause lets a client translate it.
type FileError struct {
	Cause string
	Err   error
}

func (e *FileError) Error() string { return e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// The causes of a [FileError]. The API publishes them, so they never change.
const (
	CauseEmpty           = "empty"
	CauseBlank           = "blank"
	CauseSaveState       = "save_state"
	CauseArchive         = "archive"
	CauseCompressed      = "compressed"
	CauseCutShort        = "cut_short"
	CauseDamagedSave     = "damaged_save"
	CauseDamagedDump     = "damaged_dump"
	CauseDamagedImage    = "damaged_image"
	CauseDamagedGame     = "damaged_game"
	CauseJapaneseRelease = "japanese_release"
	CauseNoSNESTable     = "no_snes_table"
	CauseNoPlayer        = "no_player"
	CauseNewer           = "newer"
	CauseNotAGame        = "not_a_game"
	CauseTooLarge        = "too_large"
)

// Causes lists every cause of a [FileError].
var Causes = []string{
	CauseEmpty, CauseBlank, CauseSaveState, CauseArchive, CauseCompressed, CauseCutShort, CauseDamagedSave, CauseDamagedDump,
	CauseDamagedImage, CauseDamagedGame, CauseJapaneseRelease, CauseNoSNESTable, CauseNoPlayer, CauseNewer, CauseNotAGame, CauseTooLarge,
}

// Errorf returns a [FileError] whose sentence is formatted as by [fmt.Errorf].
func Errorf(cause, format string, args ...any) error {
	return &FileError{cause, fmt.Errorf(format, args...)}
}

// errUnrelated marks a file that has nothing to do with the game. In a zip, such entries are skipped.
var errUnrelated = errors.New("this is not a Tenka game, a scenario, or a save or cartridge image of Nobunaga's Ambition")

func unrelated(hint string) error { return Errorf(CauseNotAGame, "%w; %s", errUnrelated, hint) }

// ParseScenario is [scenario.Parse] for a user's file: it returns a [FileError] if the file is too large or too new.
func ParseScenario(source string) (*scenario.Scenario, error) {
	s, err := scenario.Parse(source)
	switch {
	case errors.Is(err, scenario.ErrTooLarge):
		err = &FileError{CauseTooLarge, err}
	case errors.Is(err, scenario.ErrNewerFormat):
		err = &FileError{CauseNewer, err}
	}
	return s, err
}
