package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
)

func newScenario() *cobra.Command {
	cmd := &cobra.Command{
		Use: "scenario", Short: "Write a scenario file to start from, check one, or remove one",
		Example: "  tenka scenario export 17 -o mine.toml\n  tenka scenario check mine.toml",
		RunE: func(cmd *cobra.Command, args []string) error {
			var names []string
			for _, sub := range cmd.Commands() {
				names = append(names, sub.Name())
			}
			if len(args) > 0 {
				return spelling.Unknown("command", args[0], names)
			}
			return errors.New("say what to do: " + strings.Join(names, ", "))
		},
	}
	cmd.AddCommand(newScenarioExport(), newScenarioCheck())
	return cmd
}

func newScenarioExport() *cobra.Command {
	cmd := &cobra.Command{
		Use: "export [SCENARIO]", Short: "Write a scenario as a TOML file to edit",
		Long: "SCENARIO is a built-in one (" + strings.Join(scenario.BuiltinNames, ", ") + "; 17 by default), or a file: an exported game,\n" +
			"a cartridge image or another scenario. Every fief is written with its position and battlefield.",
		Example:   "  tenka scenario export 1582 -o mine.toml\n  tenka scenario export nobunaga.nes --table 50",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: scenario.BuiltinNames,
	}
	name := cmd.Flags().String("scenario", "17", "the scenario's `name` or file, in place of the argument")
	label := cmd.Flags().String("table", "", "the `table` of a cartridge image: 17 or 50, or 1571 or 1582 of an SNES one")
	output := cmd.Flags().StringP("output", "o", standardOutput, "the `file` to write, which must not exist")
	cmd.RunE = run(func(cmd *cobra.Command, args []string) error {
		f, err := openScenarioOrFile(append(args, *name)[0])
		if err != nil {
			return err
		}
		s, err := f.table(*label)
		if err != nil {
			return err
		}
		text := exportHeader + s.TOML()
		if *output == standardOutput {
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		}
		return writeNew(*output, []byte(text))
	})
	return cmd
}

const exportHeader = `# A Tenka scenario. Give it a name of its own, change what you like, and run "tenka scenario check" on it.
# A fief has a [fief.lord] table if it is his capital, and otherwise owner = "that capital".
# Both fiefs list a border. If any fief has no provinces, the map is generated.
# field: . plain, f forest, T town, C castle, ^ mountain, ~ water, # outside.
`

// checkResult is what tenka scenario check finds.
type checkResult struct {
	Faults scenario.Faults `json:"faults"`
	Name   string          `json:"name,omitempty"`
	Year   int             `json:"year,omitempty"`
	Fiefs  int             `json:"fiefs,omitempty"`
	Lords  int             `json:"lords,omitempty"`
	Map    string          `json:"map,omitempty"`
}

func newScenarioCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check FILE", Short: "List every fault in a scenario file, with its line",
		Example: "  tenka scenario check mine.toml", Args: cobra.ExactArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = run(func(cmd *cobra.Command, args []string) error {
		result, err := checkScenario(args[0])
		switch {
		case err != nil:
			return err
		case *asJSON:
			err = printJSON(cmd, result)
		default:
			_, err = io.WriteString(cmd.OutOrStdout(), result.text(args[0]))
		}
		if n := len(result.Faults); err == nil && n > 0 {
			return fmt.Errorf("%s cannot be played; correct the faults listed (%d), and check it again", args[0], n)
		}
		return err
	})
	return cmd
}

func checkScenario(name string) (*checkResult, error) {
	f, err := openScenarioOrFile(name)
	if faults, are := errors.AsType[scenario.Faults](err); are {
		return &checkResult{Faults: faults}, nil
	} else if err != nil {
		return nil, err
	}
	if f.Kind != cartridge.Scenario {
		return nil, fmt.Errorf("%s is %s, not a scenario; tenka scenario export writes its scenario out", name, kindDescriptions[f.Kind])
	}
	s := f.Tables[0]
	result := &checkResult{scenario.Faults{}, s.Name, s.Land.FirstYear, len(s.Fiefs), s.Starts().Len(), "Japan"}
	if slices.ContainsFunc(s.Fiefs, func(p scenario.Place) bool { return p.Region != nil }) {
		result.Map = "generated"
	}
	return result, nil
}

func (r *checkResult) text(path string) (text string) {
	for _, fault := range r.Faults {
		text += fmt.Sprintf("%s: line %d: %s\n", path, fault.Line, printable(fault.Text))
	}
	if text != "" {
		return text
	}
	maps := map[string]string{"Japan": "the map of Japan", "generated": "a generated map"}
	return fmt.Sprintf("No faults: %d fiefs and %d lords in %d, on %s.\n", r.Fiefs, r.Lords, r.Year, maps[r.Map])
}
