package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/report"
	"github.com/tenka/tenka/internal/spelling"
)

type oddsCommand struct {
	labFlags
	overrides [2][]string
}

func newOdds() *cobra.Command {
	var c oddsCommand
	cmd := &cobra.Command{
		Use:   "odds [FILE] ATTACKER DEFENDER",
		Short: "Give an invasion's odds and expected losses",
		Long: "Fights one fief's invasion of its neighbour many times, on the hex field and off screen. It gives\n" +
			"the chance of winning, expected losses and days, the men needed for 50% and 90%, and each term of\n" +
			"strength. The army is all the attacker's men, with one gold and one rice each, and no lord.\n\n" +
			"--attacker and --defender override any figure:\n" +
			"  " + strings.Join(realm.ValueNames[:], ", ") + "\n" +
			"  " + strings.Join(realm.AbilityNames[:], ", ") + "\n" +
			"  mix=40/30/20/5/5, led=yes or no, player=yes or no" + ruleSetHelp,
		Example: "  tenka odds Owari Mino\n" +
			"  tenka odds Owari Mino --attacker men=120,led=yes,player=yes --defender morale=40\n" +
			"  tenka odds Echigo Shinano --from my-game.tenka --json\n" +
			"  tenka odds nobunaga.sav Echigo Shinano",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 && (len(args) != 3 || c.from != "" || !looksLikePath(args[0])) {
				return errors.New("name two fiefs, the attacker and the defender, as in: tenka odds Owari Mino")
			}
			return nil
		},
		RunE: run(c.forecast),
	}
	c.add(cmd, 2000, "battles fought for each figure")
	for side, name := range realm.SideNames {
		cmd.Flags().StringSliceVar(&c.overrides[side], name, nil, "override the "+name+"'s figures, each as `FIGURE=VALUE`")
	}
	c.addRules(cmd)
	return cmd
}

func (c *oddsCommand) forecast(cmd *cobra.Command, fiefs []string) error {
	if len(fiefs) == 3 {
		c.from, fiefs = fiefs[0], fiefs[1:]
	}
	start, err := c.start(cmd)
	if err != nil {
		return err
	}
	o := analysis.OddsOptions{Scenario: start.Scenario, Rules: start.Rules, Saved: start.Saved, Difficulty: start.Difficulty, Run: c.run}
	for side, combatant := range []*analysis.Combatant{&o.Attacker, &o.Defender} {
		if combatant.Fief, err = o.Scenario.FindFief(fiefs[side]); err != nil {
			return usage(err)
		}
		for _, text := range c.overrides[side] {
			if err := override(combatant, text); err != nil {
				return usagef("--%s: %w", realm.SideNames[side], err)
			}
		}
	}
	result, err := withProgress(cmd, &o.Run, func() (*analysis.OddsResult, error) { return analysis.Odds(cmd.Context(), o) })
	switch {
	case err != nil:
		return err
	case c.json:
		return printJSON(cmd, result)
	}
	return report.OddsTable(cmd.OutOrStdout(), result)
}

// override applies one FIGURE=VALUE.
func override(c *analysis.Combatant, text string) (err error) {
	name, value, _ := strings.Cut(strings.ToLower(text), "=")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	switch {
	case name == "led":
		c.Led, err = yesOrNo(name, value)
	case name == "player":
		c.Player, err = yesOrNo(name, value)
	case name == "mix":
		c.Mix, err = parseMix(value)
	case !slices.Contains(analysis.FigureNames, name):
		err = spelling.Unknown("figure", name, append([]string{"mix", "led", "player"}, analysis.FigureNames...))
	default:
		figure := analysis.Figure{Name: name}
		if figure.Value, err = strconv.Atoi(value); err != nil {
			return fmt.Errorf("%s needs a whole number, as in %s=80, not %q", name, name, value)
		}
		c.Figures = append(c.Figures, figure)
	}
	return err
}

func yesOrNo(name, value string) (*bool, error) {
	switch value {
	case "", "yes", "true", "1":
		return new(true), nil
	case "no", "false", "0":
		return new(false), nil
	}
	return nil, fmt.Errorf("%s is yes or no, not %q", name, value)
}

func parseMix(value string) (*realm.Mix, error) {
	var mix realm.Mix
	wrong := fmt.Errorf("mix needs five shares, as in mix=40/30/20/5/5, not %q", value)
	shares := strings.Split(value, "/")
	if len(shares) != len(mix) {
		return nil, wrong
	}
	for unit, share := range shares {
		var err error
		if mix[unit], err = strconv.Atoi(share); err != nil {
			return nil, wrong
		}
	}
	return &mix, nil
}
