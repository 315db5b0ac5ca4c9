package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/review"
)

var whySentences = map[review.Reason]string{
	review.Resigned:            "The game could still be won.",
	review.LosingWar:           "This army takes {fief} only about {played}% of the time.",
	review.LordAtRisk:          "Your lord dies by the end of next season in {played}% of trials, against {better}%.",
	review.Unrest:              "{fief} riots or revolts soon after in {played}% of trials, against {better}%.",
	review.FiefExposed:         "{fief} is lost by the end of next season in {played}% of trials, against {better}%.",
	review.MissedConquest:      "{fief} was there for the taking: the war wins about {better}% of the time.",
	review.MissedAssassination: "The lord in {fief} was open to an assassin, who succeeds about {better}% of the time.",
	review.Desertion:           "At the harvest you lose about {played} men for want of pay, against {better}.",
	review.WorseFormation:      "Your men stay split among small units, which fight far worse than a few large ones.",
	review.FewerMen:            "A season later you have about {played} men, against {better}.",
	review.SmallerHarvest:      "A season later your harvest is about {played} gold and rice, against {better}.",
	review.FewerStores:         "A season later you have about {played} gold and rice, against {better}.",
	review.WeakerPosition:      "No one figure stands out, but it leaves you worse placed.",
	review.BattleThrownAway:    "This battle was winnable, and it turned here: the steward wins {better}% of the time after the better move, and {played}% after this one.",
	review.LordNotSaved:        "Your lord could have been saved: he dies {played}% of the time after this move, against {better}%.",
	review.CostlyBattle:        "It leaves you about {played} men after the battle, against {better}.",
}

var luckSentences = map[review.Cause]string{
	review.LordDied:      "Your lord died of age or illness.",
	review.Betrayed:      "Your lord was betrayed at Honno-ji.",
	review.Rising:        "{fief} rose against you.",
	review.Invaded:       "{fief} fell to an invasion that might not have come.",
	review.WarLost:       "The war on {fief} went worse than it should have.",
	review.MissionFailed: "Your ninja failed in {fief}.",
	review.Plague:        "Plague struck {fief}.",
	review.Typhoon:       "A typhoon struck {fief}.",
	review.FellSick:      "Your lord fell ill.",
	review.WarWon:        "The war on {fief} went better than it should have.",
	review.MissionWorked: "Your ninja succeeded in {fief}.",
	review.RivalDied:     "A rival lord died in {fief}.",
	review.InvaderBeaten: "An invader threw his army away at {fief}.",
}

// FiefName returns a fief's name, or "" for None.
func FiefName(m *match.Match, fief int) string {
	if fief == realm.None {
		return ""
	}
	return m.Scenario.Fiefs[fief].Name
}

// WhySentence says in one sentence why a decision was worse.
func WhySentence(m *match.Match, why review.Why) string {
	figures := strings.NewReplacer("{fief}", FiefName(m, why.Fief), "{played}", strconv.Itoa(why.Played), "{better}", strconv.Itoa(why.Better))
	return figures.Replace(whySentences[why.Reason])
}

// ReviewText writes a review for a terminal.
func ReviewText(w io.Writer, m *match.Match, r *review.Review) error {
	p := newPage(w)
	p.heading("Winning chances of %s", m.Summary().Players[r.Seat].Name.Name)
	p.paragraph("The chance that the strategist, taking over as each season ends, unites the land. It began at %s.", percent(r.Start))
	p.write("")
	p.table("lrrrrl", slices.Concat([]string{"Year"}, seasonNames[:], []string{""}), chanceRows(r))

	p.heading("Costliest decisions")
	p.paragraph("Judged by what the player could know: %s and %s.", counted(r.Orders, "order"), counted(r.Battles, "battle"))
	if r.Skipped > 0 {
		p.paragraph("Left out: %s whose answers do not replay under this version's rules.", counted(r.Skipped, "season"))
	}
	if len(r.Mistakes) == 0 {
		p.paragraph("None was clearly worse than the strategist's.")
	}
	for i, mistake := range r.Mistakes {
		place := FiefName(m, mistake.Fief)
		if b := mistake.Battle; b != nil && b.Field.Day == 0 {
			place = fmt.Sprintf("battle for %s, deploying unit %d", place, b.Unit+1)
		} else if b != nil {
			place = fmt.Sprintf("battle for %s, day %d, unit %d", place, b.Field.Day, b.Unit+1)
		}
		p.write("")
		p.paragraph("%2d. %s %d, %s: %s, from %s to %s", i+1, seasonNames[mistake.Season], mistake.Year, place, mistake.Grade,
			percent(mistake.Chance), percent(mistake.Chance-mistake.Cost))
		p.indented(4, "Played: %s\nBetter: %s\n%s", m.WriteAnswer(mistake.Played), m.WriteAnswer(mistake.Better), WhySentence(m, mistake.Why))
		p.indented(4, "Look deeper with tenka whatif FILE --at %d", mistake.At)
	}

	p.heading("Luck")
	if len(r.Luck) == 0 {
		p.paragraph("No roll of the dice swung the game by much.")
	}
	for _, luck := range r.Luck {
		what := strings.ReplaceAll(luckSentences[luck.Cause], "{fief}", FiefName(m, luck.Fief))
		p.paragraph("%+3.0f points, %s %d: %s", 100*luck.Swing, seasonNames[luck.Season], luck.Year, what)
	}
	return p.flush()
}

// chanceRows gives each year a row: its four chances, and a bar for the last of them.
func chanceRows(r *review.Review) (rows [][]string) {
	const barWidth = 30
	for _, s := range r.Seasons {
		if year := strconv.Itoa(s.Year); len(rows) == 0 || rows[len(rows)-1][0] != year {
			rows = append(rows, []string{year, "", "", "", "", ""})
		}
		row := rows[len(rows)-1]
		row[1+s.Season], row[5] = percent(s.Chance), strings.Repeat("█", int(barWidth*s.Chance+0.5))
	}
	return rows
}
