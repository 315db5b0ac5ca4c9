package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/execbot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/spelling"
)

type simCommand struct {
	labFlags
	years, game int
	csv         string
	bom, byYear bool
	programs    execbot.Options
}

var csvTables = map[string]func(io.Writer, *analysis.SimResult) error{
	"clans": report.ClansCSV, "years": report.YearsCSV, "holdings": report.HoldingsCSV,
}

func newSim() *cobra.Command {
	var c simCommand
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play many campaigns, and report who survives",
		Long: "Plays whole campaigns on every core, and reports survival and unification for each start with\n" +
			"95% intervals, causes and years of death, and the lords left by year. The result does not\n" +
			"depend on --workers. Ctrl-C stops it, and reports the games played so far.\n\n" +
			"A seat's bot can be your own program, as exec:COMMAND. It reads and writes JSON lines, as\n" +
			"docs/bots.md describes. If it fails, that game ends and the run goes on." + ruleSetHelp,
		Example: "  tenka sim --games 10000 --years 25 --html report.html\n" +
			"  tenka sim --seat Hida=caretaker --house truce --years 10\n" +
			"  tenka sim --seat \"Owari=exec:python3 examples/bot.py\" --games 20\n" +
			"  tenka sim --by-year --years 10\n" +
			"  tenka sim --csv --bom > for-excel.csv\n" +
			"  tenka sim --from my-game.tenka --years 5 --json\n" +
			"  tenka sim --games 100 --per-game games.csv --game 42 --export game-42.tenka",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("sim takes only flags, not %q; name a saved game with --from, and send CSV to a file with --csv > FILE", args[0])
			}
			return nil
		},
		RunE: run(func(cmd *cobra.Command, _ []string) error {
			out := c.outputs(cmd)
			return errors.Join(c.simulate(cmd, out), out.close())
		}),
	}
	c.add(cmd, 1000, "games to play")
	f := cmd.Flags()
	f.IntVar(&c.years, "years", 25, "the longest that a game lasts, at four seasons a year")
	c.addRules(cmd)
	c.addPlay(cmd)
	f.Lookup("seat").Usage += ", or exec:COMMAND"
	f.DurationVar(&c.programs.Timeout, "bot-timeout", execbot.DefaultTimeout, "the `time` that an exec: bot has for each answer, such as 500ms or 1m")
	f.BoolVar(&c.byYear, "by-year", false, "also report each clan's men, gold, fiefs and abilities by year")
	f.StringVar(&c.csv, "csv", "", "print a `table` as CSV: clans, --csv=years for the lords left by year, or --csv=holdings for the figures of --by-year")
	f.Lookup("csv").NoOptDefVal = "clans"
	f.String("html", "", "write a report with charts and a map to this `file`")
	f.String("per-game", "", "write one row of CSV a game to this `file`")
	f.BoolVar(&c.bom, "bom", false, "start CSV with a byte order mark, without which Excel garbles names such as Hōjō")
	f.String("export", "", "write one game to this `file`, for tenka replay and tenka import")
	f.IntVar(&c.game, "game", 0, "the game that --export writes, counted from 0")
	return cmd
}

func (c *simCommand) options(cmd *cobra.Command) (analysis.SimOptions, error) {
	start, err := c.start(cmd)
	o := analysis.SimOptions{Start: start, Run: c.run, Years: c.years}
	if err != nil {
		return o, err
	}
	if err := c.seatPrograms(cmd, o.Seats); err != nil {
		return o, err
	}
	if err := o.Validate(); err != nil {
		return o, labError(cmd, err)
	}
	c.csv = strings.ToLower(c.csv)
	if c.byYear && c.csv == "clans" {
		c.csv = "holdings"
	}
	o.ByYear = c.byYear || c.csv == "holdings"
	switch given := cmd.Flags().Changed; {
	case given("csv") && csvTables[c.csv] == nil:
		err = usagef("--csv: %w. To write a file, use --csv > FILE", spelling.Unknown("table", c.csv, []string{"clans", "years", "holdings"}))
	case given("csv") && c.json:
		err = usagef("--csv and --json both print the result; choose one")
	case c.byYear && c.csv == "years":
		err = usagef("--csv=years has no row for a clan; use --csv=holdings for the figures of --by-year")
	case c.bom && !given("csv") && !given("per-game"):
		err = usagef("--bom marks CSV for a spreadsheet; add --csv or --per-game FILE")
	case given("game") && !given("export"):
		err = usagef("--game picks the game that --export writes; add --export FILE, or did you mean --games?")
	case c.game < 0 || c.game >= o.Games:
		err = usagef("--game: there is no game %d; the games are counted from 0 to %d", c.game, o.Games-1)
	case given("export") && o.Saved != nil:
		err = usagef("--export writes a game that replays from its set-up, which one given new dice by --from cannot; leave one out")
	}
	return o, err
}

func (c *simCommand) simulate(cmd *cobra.Command, out *outputs) error {
	o, err := c.options(cmd)
	if err != nil {
		return err
	}
	out.printed = out.printed || c.csv != ""
	var html, perGame, export io.Writer
	for _, file := range []struct {
		flag string
		into *io.Writer
	}{{"html", &html}, {"per-game", &perGame}, {"export", &export}} {
		if *file.into, err = out.open(file.flag); err != nil {
			return err
		}
	}
	monitor := programMonitor{stderr: cmd.ErrOrStderr(), game: c.game}
	if o.HasCustomBots() {
		o.EachGame = monitor.onGame
	} else if err := c.export(export, &o, nil); err != nil {
		return err
	}
	result, err := simulateWithRows(cmd, o, c.csvWriter(perGame))
	if err != nil {
		return err
	}
	if o.HasCustomBots() && c.game < result.Games {
		if err := c.export(export, &o, monitor.answers); err != nil {
			return err
		}
	}
	if html != nil {
		if err := report.SimHTML(html, o.Scenario, result); err != nil {
			return err
		}
	}
	switch {
	case c.json:
		err = printJSON(cmd, result)
	case c.csv != "":
		err = csvTables[c.csv](c.csvWriter(cmd.OutOrStdout()), result)
	case !out.printed:
		err = report.SimTable(cmd.OutOrStdout(), result)
	}
	if err == nil && result.Stopped {
		return fmt.Errorf("stopped after %d of %d games; the result is that of those", result.Games, o.Games)
	}
	return err
}

// export writes the game that --game names, if there is a writer.
func (c *simCommand) export(w io.Writer, o *analysis.SimOptions, answers []realm.Answer) error {
	if w == nil {
		return nil
	}
	record, err := o.Record(c.game, answers)
	if err != nil {
		return err
	}
	return record.Write(w, fmt.Sprintf("Simulated game, seed %d", record.Setup.Seed))
}

// csvWriter adds the byte order mark of --bom at the first write, so that a run that fails leaves an old file as it was.
func (c *simCommand) csvWriter(w io.Writer) io.Writer {
	if w == nil || !c.bom {
		return w
	}
	return unicode.UTF8BOM.NewEncoder().Writer(w)
}

// simulateWithRows runs the simulation, with a row for each game if there is a writer. A run that was stopped is not an error.
func simulateWithRows(cmd *cobra.Command, o analysis.SimOptions, perGame io.Writer) (*analysis.SimResult, error) {
	flush := func() error { return nil }
	if perGame != nil {
		rows, err := report.NewGamesCSV(perGame, o.Scenario.FiefNames())
		if err != nil {
			return nil, err
		}
		earlier := o.EachGame
		o.EachGame, flush = rows.Write, rows.Flush
		if earlier != nil {
			o.EachGame = func(e *analysis.Ending) error { return errors.Join(earlier(e), rows.Write(e)) }
		}
	}
	result, err := withProgress(cmd, &o.Run, func() (*analysis.SimResult, error) { return analysis.Simulate(cmd.Context(), o) })
	if result == nil || result.Games == 0 {
		return nil, err
	}
	return result, flush()
}
