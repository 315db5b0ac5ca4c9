package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

func fileCommands() []*cobra.Command { return []*cobra.Command{newInspect(), newScenario()} }

// userFile is an opened file of any kind. It holds a game, or else one or more tables.
type userFile struct {
	*cartridge.File
	path string
	// game is set for an exported game.
	game *match.Match
}

func openUserFile(path string) (*userFile, error) {
	file, err := cartridge.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f := &userFile{File: file, path: path}
	switch file.Kind {
	case cartridge.Backup:
		err = errors.New("this is a backup of many games; run tenka import on it, or unpack it as a zip and name one of its games")
	case cartridge.Game:
		var exported *match.File
		if exported, err = match.Read(bytes.NewReader(file.Content)); err == nil {
			f.game, err = exported.Open()
		}
	case cartridge.Scenario:
		var s *scenario.Scenario
		if s, err = scenario.Parse(string(file.Content)); err == nil {
			f.Tables = []cartridge.Table{tableOf(s)}
		}
	default:
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

func tableOf(s *scenario.Scenario) cartridge.Table {
	return cartridge.Table{Label: fmt.Sprint(len(s.Fiefs)), Scenario: s}
}

// openScenarioOrFile is openUserFile for a name that may be a built-in scenario's.
func openScenarioOrFile(name string) (*userFile, error) {
	builtin, unknown := scenario.Builtin(name)
	if unknown == nil {
		file := &cartridge.File{Kind: cartridge.Scenario, Tables: []cartridge.Table{tableOf(builtin)}}
		return &userFile{File: file, path: name}, nil
	}
	if !looksLikePath(name) {
		return nil, usagef("%w, or a file", unknown)
	}
	return openUserFile(name)
}

// looksLikePath reports whether an argument is an existing file, or looks like a path.
func looksLikePath(word string) bool {
	_, err := os.Stat(word)
	return !errors.Is(err, os.ErrNotExist) || strings.ContainsAny(word, `./\`)
}

// saved returns the file's game as its current turn or turnover began, or nil if it holds none.
func (f *userFile) saved() (*scenario.Scenario, *realm.State) {
	switch {
	case f.game != nil:
		return f.game.Scenario, new(f.game.StepStart())
	case f.Save != nil:
		return f.Save.Scenario, new(f.Save.State)
	}
	return nil, nil
}

// table returns the table with a label, year or name, or the first if the label is empty. A game gives its scenario.
func (f *userFile) table(label string) (*scenario.Scenario, error) {
	if s, _ := f.saved(); s != nil {
		return s, nil
	}
	var labels []string
	for _, t := range f.Tables {
		if label == "" || slices.Contains([]string{t.Label, tableName(t), t.Name}, label) {
			return t.Scenario, nil
		}
		labels = append(labels, tableName(t))
	}
	return nil, usagef("%s has no table %q; choose from %s", f.path, label, strings.Join(labels, ", "))
}

// tableName returns a table's label, or its year for a later scenario of an SNES image, to match the built-in names.
func tableName(t cartridge.Table) string {
	if t.Year != 0 && t.Label != fmt.Sprint(len(t.Fiefs)) {
		return fmt.Sprint(t.Year)
	}
	return t.Label
}

// findScenario returns a built-in scenario, or else the one in a file.
func findScenario(name string) (*scenario.Scenario, error) {
	f, err := openScenarioOrFile(name)
	switch {
	case errors.As(err, new(usageError)):
		return nil, fmt.Errorf("--scenario: %w", err)
	case err != nil:
		return nil, err
	case f.Kind != cartridge.Scenario:
		return nil, usagef("--scenario: %s is %s; name it with --from", name, kindDescriptions[f.Kind])
	}
	return f.table("")
}

// loadSaved starts from the beginning of a saved game's current turn or turnover.
// The game's own settings apply wherever no flag is given. An image gives the table that --scenario names.
func (l *labFlags) loadSaved(cmd *cobra.Command, s *analysis.Start) error {
	given := cmd.Flags().Changed
	if l.from == "" {
		return usagef("--from needs the name of a saved game's file")
	}
	f, err := openUserFile(l.from)
	if err != nil {
		return err
	}
	if s.Scenario, s.Saved = f.saved(); s.Saved == nil {
		return l.loadTable(cmd, f, s)
	}
	for _, flag := range []string{"scenario", "abilities"} {
		if given(flag) {
			return usagef("--%s cannot change a saved game; leave it out", flag)
		}
	}
	if given("difficulty") {
		s.Saved.Difficulty = l.difficulty
	}
	if !given("battles") {
		s.Watch = s.Saved.Watch
	}
	if f.game == nil {
		if f.Kind == cartridge.NESLive {
			cmd.PrintErrln(liveWarning, resumption(f.Save))
		}
		return nil
	}
	if !given("battles") {
		s.Watch = f.game.Game().Watch
	}
	if !given("rules") {
		l.rules = f.game.Setup.Rules
	}
	if !given("house") {
		l.house = f.game.Setup.House
	} else if rules, _ := l.ruleSet(l.rules); !rules.Truce {
		s.Saved.Truce = 0
	}
	return nil
}

func (l *labFlags) loadTable(cmd *cobra.Command, f *userFile, s *analysis.Start) (err error) {
	label := ""
	if cmd.Flags().Changed("scenario") {
		label = l.scenario
	} else if len(f.Tables) > 1 {
		cmd.PrintErrf("The file has %d tables, and this is table %s. Choose another, such as %s, with --scenario.\n",
			len(f.Tables), tableName(f.Tables[0]), tableName(f.Tables[1]))
	}
	if s.Scenario, err = f.table(label); err != nil || f.Kind != cartridge.SNESDump {
		return err
	}
	if !cmd.Flags().Changed("difficulty") {
		s.Difficulty = cmp.Or(f.Tables[0].Difficulty, s.Difficulty)
	}
	if cmd.Name() == "odds" {
		return nil
	}
	// A dump's figures already include set-up, and its season and market are unknown.
	if cmd.Name() != "matrix" || slices.ContainsFunc([]string{"games", "setups"}, func(flag string) bool { return cmd.Flag(flag).Changed && cmd.Flag(flag).Value.String() != "0" }) {
		return usagef("an SNES dump gives no season, prices or players, so no game can be played from it; use matrix without --games or --setups, or odds")
	}
	l.run.Games = 0
	return nil
}
