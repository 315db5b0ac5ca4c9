package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/spelling"
)

type whatIfCommand struct {
	labFlags
	startFief, fief, season, bot string
	at, year, years              int
	orders                       []string
	list                         bool
}

func newWhatIf() *cobra.Command {
	var c whatIfCommand
	cmd := &cobra.Command{
		Use:   "whatif [FILE]",
		Short: "Compare orders at one prompt of a game, by playing on from each",
		Long: "Compares your orders, the one played, the strategist's and doing nothing. After each, a bot plays on\n" +
			"with the same seeds, from what the player knew and never with the game's dice. Reports each chance\n" +
			"of uniting the land with a 95% interval, and which answers cannot be told from the best.\n\n" +
			"With no flag it takes the prompt that the game waits at, or a finished game's last order.\n" +
			"With --start and no FILE, it compares a clan's first orders.\n\n" +
			"Write answers as --list shows them: \"war Mino men=40 rice=20 gold=10 lead\", \"grow 50\",\n" +
			"\"assassinate Mino 10\", \"give peasants rice=20\", \"bid 30\", \"yes\", \"move C3\", \"attack 2\".",
		Example: "  tenka whatif oda.tenka\n" +
			"  tenka whatif oda.tenka --list --year 1562\n" +
			"  tenka whatif oda.tenka --year 1562 --season fall --fief Owari --order \"hire 20\" --order train\n" +
			"  tenka whatif --start Owari --house truce --games 200",
		Args: cobra.MaximumNArgs(1),
		RunE: run(c.compare),
	}
	c.add(cmd, analysis.WhatIfGames, "games to play from each answer")
	f := cmd.Flags()
	f.StringArrayVar(&c.orders, "order", nil, "an `answer` of your own to compare; repeat the flag for more")
	f.BoolVar(&c.list, "list", false, "list the prompts, and compare nothing")
	f.IntVar(&c.at, "at", 0, "the prompt with this `number` in --list")
	f.IntVar(&c.year, "year", 0, "the first prompt of this year")
	f.StringVar(&c.season, "season", "", "the first prompt of this `season`: "+strings.Join(seasonWords, ", "))
	f.StringVar(&c.fief, "fief", "", "the first prompt of this `fief`")
	f.StringVar(&c.bot, "bot", analysis.WhatIfBot, "the `bot` that plays on: "+strings.Join(bot.Names, ", "))
	f.IntVar(&c.years, "years", analysis.WhatIfYears, "the longest that it plays on")
	f.StringVar(&c.startFief, "start", "", "in place of FILE, a new game as the lord of this `fief`, set up from --seed")
	f.StringVar(&c.rules, "rules", c.rules, "the rule `set` of --start")
	f.StringSliceVar(&c.house, "house", nil, "the house `rules` of --start: "+strings.Join(realm.HouseRuleNames(), ", "))
	f.IntVar(&c.abilities, "abilities", analysis.DefaultAbilities, "the lord of --start rerolls his abilities until they reach this `total`")
	return cmd
}

var seasonWords = []string{"spring", "summer", "fall", "winter"}

func (c *whatIfCommand) compare(cmd *cobra.Command, args []string) error {
	record, err := c.record(cmd, args)
	if err != nil {
		return err
	}
	m, err := record.Open()
	if err != nil {
		return err
	}
	if !m.CanAnalyse() {
		return errors.New("an ironman game, or one with several players, can be analysed only when it is over; play it to the end first")
	}
	prompts, err := c.choosePrompts(cmd, record, m)
	switch {
	case err != nil:
		return err
	case c.list && c.json:
		return printJSON(cmd, map[string]any{"prompts": prompts})
	case c.list:
		return report.PromptsTable(cmd.OutOrStdout(), m, prompts, record.Answers)
	}
	o := analysis.WhatIfOptions{Bot: bot.Normalise(c.bot), Years: c.years, Run: c.run}
	at := prompts[0].At
	if o.Match, _, err = record.AtPrompt(at); err != nil {
		return err
	}
	if at < len(record.Answers) {
		o.Played = &record.Answers[at].Answer
	}
	for _, text := range c.orders {
		answer, err := o.Match.ReadAnswer(text)
		if err != nil {
			return usagef("--order %q: %w", text, err)
		}
		o.Answers = append(o.Answers, answer)
	}
	result, err := withProgress(cmd, &o.Run, func() (*analysis.WhatIfResult, error) { return analysis.WhatIf(cmd.Context(), o) })
	switch {
	case result == nil:
		return err
	case c.json:
		err = printJSON(cmd, struct {
			At int `json:"at"`
			*analysis.WhatIfResult
		}{at, result})
	default:
		err = report.WhatIfTable(cmd.OutOrStdout(), o.Match, result)
	}
	if err == nil && result.Stopped {
		return fmt.Errorf("stopped after %d of %d games; the result is that of those", result.Games, o.Games)
	}
	return err
}

// record returns the game in the file, or the new one that --start asks for.
func (c *whatIfCommand) record(cmd *cobra.Command, args []string) (*match.Record, error) {
	if len(args) == 1 {
		for _, flag := range []string{"start", "scenario", "difficulty", "rules", "house", "abilities"} {
			if cmd.Flags().Changed(flag) {
				return nil, usagef("--%s cannot change a saved game; leave out it or the file", flag)
			}
		}
		file, err := match.ReadFile(args[0])
		if err != nil {
			return nil, err
		}
		return &file.Record, nil
	}
	if c.startFief == "" {
		return nil, usagef("name a file that tenka export wrote, or a start, as in --start Owari")
	}
	start, err := c.start(cmd)
	if err != nil {
		return nil, err
	}
	fief, err := start.Scenario.FindFief(c.startFief)
	if err != nil {
		return nil, usagef("--start: %w", err)
	}
	start.Seats = []analysis.Seat{{Fief: fief, Bot: bot.Strategist}}
	if err := start.Validate(); err != nil {
		return nil, labError(cmd, err)
	}
	record, err := match.NewRecord(start.MatchSetup(c.run.Seed))
	if err != nil {
		return nil, err
	}
	m, err := record.Open()
	if err == nil && m.Finished() {
		return nil, errors.New("in this set-up the lord falls before his first order; try another --seed, or --house truce")
	}
	return record, err
}

// choosePrompts returns the prompts that the flags allow. With no flag and no --list, the first is the default one.
func (c *whatIfCommand) choosePrompts(cmd *cobra.Command, record *match.Record, m *match.Match) ([]match.PastPrompt, error) {
	prompts, err := record.PastPrompts()
	if err != nil {
		return nil, err
	}
	if len(prompts) == 0 {
		return nil, errors.New("no player was asked anything in this game; name one in which a player gave an order")
	}
	given := cmd.Flags().Changed
	season, fief := slices.Index(seasonWords, strings.Replace(strings.ToLower(c.season), "autumn", "fall", 1)), realm.None
	if given("season") && season < 0 {
		return nil, usagef("--season: %w", spelling.Unknown("season", c.season, seasonWords))
	}
	if given("fief") {
		if fief, err = m.Scenario.FindFief(c.fief); err != nil {
			return nil, usagef("--fief: %w", err)
		}
	}
	first, last := prompts[0], prompts[len(prompts)-1]
	if !c.list && !slices.ContainsFunc([]string{"at", "year", "season", "fief"}, given) {
		for i := len(prompts) - 1; i >= 0 && m.Finished(); i-- {
			if prompts[i].Kind == realm.AskOrder {
				return prompts[i:], nil
			}
		}
		return []match.PastPrompt{last}, nil
	}
	prompts = slices.DeleteFunc(prompts, func(p match.PastPrompt) bool {
		return given("at") && p.At != c.at || given("year") && p.Year != c.year || given("season") && p.Season != season || given("fief") && p.Fief != fief
	})
	if len(prompts) == 0 {
		return nil, usagef("the game has no such prompt; --list shows them, from number %d in %d to number %d in %d", first.At, first.Year, last.At, last.Year)
	}
	return prompts, nil
}
