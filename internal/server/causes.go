package server

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/sqlite"
)

// fileCauses sorts the file readers' errors by a phrase of theirs, so that a page can say them in another language.
// The first that matches counts. An error that matches none has no cause, and the page shows its English.
var fileCauses = []struct{ phrase, cause string }{
	{"the file is empty", "empty"},
	{"the file is blank", "blank"},
	{"an emulator's save state", "save_state"},
	{"a 7z or RAR archive", "archive"},
	{"the archive is damaged", "archive"},
	{"; unpack it", "archive"},
	{"RetroArch compressed", "compressed"},
	{"cut short at", "cut_short"},
	{"cannot be read to its end", "cut_short"},
	{"NES save is damaged", "damaged_save"},
	{"live dump is damaged", "damaged_dump"},
	{"patched beyond use", "damaged_image"},
	{"the game is damaged", "damaged_game"},
	{"this is the Japanese", "japanese_release"},
	{"not enough to play on", "partial_snes"},
	{"no table of fiefs was found", "no_snes_table"},
	{"of yours first", "no_room_for_cartridge"},
	{"no player is left alive", "no_player"},
	{"update Tenka", "newer"},
	{"try a newer Tenka", "newer"},
	{"this is not a Tenka game", "not_a_game"},
	{"MB, which no", "too_large"},
}

// causeOfBadFile returns the cause and values of a bad_file problem.
func causeOfBadFile(err error) (cause string, values map[string]string) {
	if full, is := errors.AsType[sqlite.TooManyScenariosError](err); is {
		if cause = "too_many_scenarios"; full.Hosted {
			cause = "too_many_hosted_scenarios"
		}
		return cause, map[string]string{"most": strconv.Itoa(sqlite.MaxScenarios)}
	}
	for _, known := range fileCauses {
		if strings.Contains(err.Error(), known.phrase) {
			return known.cause, nil
		}
	}
	return "", nil
}
