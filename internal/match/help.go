package match

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
)

// Help is something that a player can lean on, and the original does not offer.
type Help string

// The kinds of help.
const (
	HelpUndo Help = "undo"
	// HelpReload is playing on from a named save, a file, an earlier season or a reviewed decision.
	HelpReload  Help = "reload"
	HelpAdviser Help = "adviser"
	// HelpSteward is any answer that the strategist gave for the player, in battle too, other than a deployment.
	HelpSteward Help = "steward"
	// HelpAnalysis is the Lab or the review, before the game was over.
	HelpAnalysis Help = "analysis"
	// HelpForesight says that another game with the same start and dice was played or watched in the same store.
	HelpForesight Help = "foresight"
)

// Helps lists the kinds of help.
var Helps = []Help{HelpUndo, HelpReload, HelpAdviser, HelpSteward, HelpAnalysis, HelpForesight}

// HelpUsed is the help that some players have had.
type HelpUsed struct {
	Known   bool   `json:"known" doc:"False if the game began where help was not recorded, so that the list may lack some"`
	Used    []Help `json:"used"`
	Unaided bool   `json:"unaided" doc:"It is known that there was none"`
}

// HelpOf returns the help that any of some seats has had.
func (s *PlayStats) HelpOf(seats realm.Set) HelpUsed {
	had := map[Help]bool{HelpUndo: s.Undos > 0, HelpReload: s.Reloads > 0}
	others := false // a later release may record more kinds
	for seat := range seats.All() {
		for _, help := range s.Help[seat] {
			had[help], others = true, others || !slices.Contains(Helps, help)
		}
	}
	used := slices.DeleteFunc(slices.Clone(Helps), func(help Help) bool { return !had[help] })
	known := s.HelpKnown && !others
	return HelpUsed{Known: known, Used: used, Unaided: known && len(used) == 0}
}

// Has reports whether a kind of help is recorded for a seat.
func (s *PlayStats) Has(seat int, help Help) bool { return slices.Contains(s.Help[seat], help) }

// Note records that some seats have had help. Nothing takes it back.
func (s *PlayStats) Note(seats realm.Set, help Help) {
	for seat := range seats.All() {
		if !s.Has(seat, help) {
			s.Help = cloned(s.Help) // copies of a match share the map
			s.Help[seat] = append(slices.Clip(s.Help[seat]), help)
		}
	}
}

// NoteHelp records that some seats have had help, and plays nothing.
func (m *Match) NoteHelp(seats realm.Set, help Help) *Progress {
	m.head.PlayStats.Note(seats, help)
	return m.headOnly()
}
