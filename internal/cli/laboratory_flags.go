package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
)

// labFlags are the flags that the laboratory's commands share.
type labFlags struct {
	scenario, from, rules, battles string
	difficulty, abilities          int
	house, seats                   []string
	noAssassins, json              bool
	run                            analysis.Run
}

func completeWith(cmd *cobra.Command, flag string, directive cobra.ShellCompDirective, choices ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, directive)))
}

// add is for the commands that take a scenario.
func (l *labFlags) add(cmd *cobra.Command, games int, gamesHelp string) {
	f := cmd.Flags()
	f.SortFlags = false
	f.StringVar(&l.scenario, "scenario", "17", "a built-in `name` ("+strings.Join(scenario.BuiltinNames, ", ")+") or a TOML file")
	f.IntVar(&l.difficulty, "difficulty", 2, "from 1 to 5")
	completeWith(cmd, "scenario", cobra.ShellCompDirectiveDefault, scenario.BuiltinNames...)
	l.rules, l.battles = "nes", "quick"
	l.addRun(cmd, games, gamesHelp)
}

// addRun gives a command the flags that all of them have.
func (l *labFlags) addRun(cmd *cobra.Command, games int, gamesHelp string) {
	f := cmd.Flags()
	f.IntVar(&l.run.Games, "games", games, gamesHelp)
	f.Uint64Var(&l.run.Seed, "seed", 1, "game i, from 0, uses this seed plus i")
	f.IntVar(&l.run.Workers, "workers", 0, "games played at once (default one for each core)")
	f.BoolVar(&l.json, "json", false, "print the result as JSON")
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		var invalid *pflag.InvalidValueError
		if errors.As(err, &invalid) && strings.Contains(invalid.GetFlag().Value.Type(), "int") {
			return fmt.Errorf("--%s needs a whole number from 0 up, in plain digits, not %q", invalid.GetFlag().Name, invalid.GetValue())
		}
		return suggestFlag(cmd, err)
	})
}

// addRules is for the commands that play under one rule set, from set-up or from a saved game.
func (l *labFlags) addRules(cmd *cobra.Command) {
	cmd.Flags().StringVar(&l.rules, "rules", l.rules, "the rule `set`: nes, snes (about ten times the wars; see above) or pc98, with any switches added by +")
	cmd.Flags().StringVar(&l.from, "from", "", "start from a `file`: a saved game or NES save, under its rules and difficulty, or a cartridge image")
	completeWith(cmd, "rules", cobra.ShellCompDirectiveNoFileComp, realm.RuleSetNames...)
}

// addPlay is for the commands that play whole seasons.
func (l *labFlags) addPlay(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&l.battles, "battles", l.battles, "`how` the computer's wars are decided: quick, or full to fight each on the field")
	f.StringSliceVar(&l.house, "house", nil, "house `rules`: "+strings.Join(realm.HouseRuleNames(), ", "))
	f.StringArrayVar(&l.seats, "seat", nil, "a player, as `FIEF=BOT`; the bots are "+strings.Join(bot.Names, ", "))
	f.IntVar(&l.abilities, "abilities", analysis.DefaultAbilities, "each seat rerolls its abilities until they reach this `total`")
	f.BoolVar(&l.noAssassins, "no-assassins", false, "close assassination to every seat")
	completeWith(cmd, "battles", cobra.ShellCompDirectiveNoFileComp, "quick", "full")
	completeWith(cmd, "house", cobra.ShellCompDirectiveNoFileComp, realm.HouseRuleNames()...)
}

// start reads the flags, and the files that they name.
func (l *labFlags) start(cmd *cobra.Command) (analysis.Start, error) {
	s := analysis.Start{Difficulty: l.difficulty, Abilities: l.abilities, Watch: strings.EqualFold(l.battles, "full")}
	if !s.Watch && !strings.EqualFold(l.battles, "quick") {
		return s, usagef("--battles: %w", spelling.Unknown("way", l.battles, []string{"quick", "full"}))
	}
	var err error
	if l.from != "" || cmd.Flags().Changed("from") {
		err = l.loadSaved(cmd, &s)
	} else {
		s.Scenario, err = findScenario(l.scenario)
	}
	if err != nil {
		return s, err
	}
	if s.Rules, err = l.ruleSet(l.rules); err != nil {
		return s, err
	}
	for _, text := range l.seats {
		fief, name, found := strings.Cut(text, "=")
		if !found {
			return s, usagef("--seat: %q names no bot; write FIEF=BOT, as in %s=%s", text, text, bot.Caretaker)
		}
		seat := analysis.Seat{Bot: bot.Normalise(name)}
		if seat.Fief, err = s.Scenario.FindFief(strings.TrimSpace(fief)); err != nil {
			return s, usagef("--seat: %w", err)
		}
		s.Seats = append(s.Seats, seat)
	}
	return s, nil
}

func (l *labFlags) ruleSet(name string) (realm.RuleSet, error) {
	rules, err := realm.ParseRules(name, l.house)
	rules.NoAssassins = rules.NoAssassins || l.noAssassins
	return rules, usage(err)
}

func (l *labFlags) outputs(cmd *cobra.Command) *outputs {
	return &outputs{cmd: cmd, inUse: []string{l.from, l.scenario}, printed: l.json}
}
