package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/scenario"
)

var kindDescriptions = map[cartridge.Kind]string{
	cartridge.Game: "an exported Tenka game", cartridge.Scenario: "a scenario", cartridge.NESSave: "an NES save",
	cartridge.NESLive: "an NES live dump", cartridge.NESImage: "an NES cartridge image",
	cartridge.SNESImage: "an SNES cartridge image (unverified)", cartridge.SNESDump: "a dump of the SNES's work memory (unverified)",
}

const (
	liveWarning = "A live dump has no checksum, so it is unchecked. If it was taken at a question between seasons, part of a season is lost."
	patchedNote = "It is not the known USA release. It may be a patched copy: its tables pass their checks."
)

// calledOffNote says what became of the battle that a live dump was taken in.
func calledOffNote(battle *cartridge.CalledOff) string {
	switch battle.Kind {
	case cartridge.Invasion:
		return fmt.Sprintf("It was taken while %s was invading %s. The battle is called off, and what is left of the army is back in %[1]s.",
			battle.Source.Name, battle.Target.Name)
	case cartridge.Honnoji:
		return "It was taken during Akechi's attack at Honno-ji. The battle is called off, and Oda has his fiefs back."
	default:
		return fmt.Sprintf("It was taken during a riot or revolt in %s. The battle is called off, and the rebels have dispersed.", battle.Target.Name)
	}
}

// resumption says where an NES game goes on, and without which battle.
func resumption(save *cartridge.Save) string {
	if save.CalledOff != nil {
		return calledOffNote(save.CalledOff) + " " + resumePoint(save)
	}
	return resumePoint(save)
}

func resumePoint(save *cartridge.Save) string {
	date := match.Summary{Year: save.Form.Year, Season: save.Form.Season}
	switch {
	case save.Form.Over:
		return "The game is over."
	case save.OnTurn != realm.None:
		return fmt.Sprintf("Play resumes at the orders of %s in %s.", save.Scenario.Fiefs[save.OnTurn].Name, dateOf(&date))
	}
	date.Year, date.Season = date.Year+(date.Season+1)/4, date.Season+1
	return "Play resumes with the turnover into " + dateOf(&date) + "."
}

// inspection is what tenka inspect --json prints.
type inspection struct {
	Kind       cartridge.Kind `json:"kind"`
	Wrappers   []string       `json:"wrappers,omitempty"`
	Release    string         `json:"release,omitempty"`
	Unverified bool           `json:"unverified,omitempty"`
	Notes      []string       `json:"notes"`
	*inspectedSave
	// State is that of a game, or else the first table's.
	State  realm.StateForm  `json:"state"`
	Tables []inspectedTable `json:"tables,omitempty"`
}

type inspectedSave struct {
	PageOffset int      `json:"page_offset"`
	LordNames  []string `json:"lord_names"`
	NewLords   []int    `json:"new_lords"`
	FiefOnTurn *int     `json:"fief_on_turn,omitempty"`
	Merchant   *bool    `json:"merchant,omitempty"`

	CalledOff *cartridge.CalledOff `json:"called_off,omitempty"`
}

type inspectedTable struct {
	Label  string `json:"label"`
	Offset int    `json:"offset"`
	About  string `json:"about,omitempty"`
	// Year is set for an SNES table whose lords and owners were read too.
	Year  int             `json:"year,omitempty"`
	State realm.StateForm `json:"state"`
}

func newInspect() *cobra.Command {
	cmd := &cobra.Command{
		Use: "inspect FILE", Short: "Say what a file is, and show the game in it",
		Long: "Reads an NES save, live dump or cartridge image, an SNES image or work-memory dump, a scenario or an\n" +
			"exported game. It may be zipped or compressed by RetroArch, and have any name. Nothing is stored.",
		Example: "  tenka inspect nobunaga.sav\n  tenka inspect nobunaga.zip --json",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = run(func(cmd *cobra.Command, args []string) error {
		f, err := openUserFile(args[0])
		if err != nil {
			return err
		}
		found, sheets := inspect(f)
		if *asJSON {
			return printJSON(cmd, found)
		}
		what := printable(f.path) + " is " + kindDescriptions[f.Kind]
		if len(f.Wrappers) > 0 {
			what += ", packed in " + strings.Join(f.Wrappers, " and ")
		}
		return report.Sheets(cmd.OutOrStdout(), what, found.Notes, sheets)
	})
	return cmd
}

func inspect(f *userFile) (found inspection, sheets []report.Sheet) {
	found = inspection{Kind: f.Kind, Wrappers: f.Wrappers, Release: f.Release, Unverified: f.Unverified(), Notes: notesOn(f)}
	switch save := f.Save; {
	case save != nil:
		found.State, found.inspectedSave = save.Form, &inspectedSave{PageOffset: save.Offset, LordNames: save.Clans, NewLords: save.NewLords}
		found.CalledOff = save.CalledOff
		if save.OnTurn != realm.None {
			found.FiefOnTurn, found.Merchant = &save.OnTurn, &save.Merchant
		}
		return found, []report.Sheet{{Scenario: save.Scenario, State: &save.State, People: save.People()}}
	case f.game != nil:
		state := &f.game.Game().State
		found.State = recordedForm(f.game.Scenario, state, true)
		return found, []report.Sheet{{Scenario: f.game.Scenario, State: state, People: f.game.People()}}
	}
	for _, t := range f.Tables {
		found.Tables = append(found.Tables, inspectedTable{t.Label, t.Offset, t.About, t.Year, recordedForm(t.Scenario, &t.Base, !t.NoMap)})
		sheets = append(sheets, report.Sheet{Scenario: t.Scenario, Offset: t.Offset, FiefsOnly: t.FiefsOnly})
	}
	found.State = found.Tables[0].State
	return found, sheets
}

func recordedForm(s *scenario.Scenario, state *realm.State, withFields bool) realm.StateForm {
	form := state.Form(&s.Land)
	form.Own = nil
	for i := range form.Fiefs {
		if withFields {
			form.Fiefs[i].Field = s.Land.Fields[i].String()
		}
	}
	return form
}

func notesOn(f *userFile) []string {
	switch {
	case f.Kind == cartridge.NESSave:
		return []string{"Its checksum is right. " + resumption(f.Save)}
	case f.Kind == cartridge.NESLive:
		return []string{liveWarning, resumption(f.Save)}
	case f.Kind == cartridge.NESImage && f.Release == "":
		return []string{patchedNote}
	case f.Release != "":
		return []string{"It has the hash of the " + f.Release + " release."}
	case f.Kind == cartridge.SNESImage:
		return []string{"Its hash is not the one reported for the USA or the Japanese release."}
	}
	return []string{}
}
