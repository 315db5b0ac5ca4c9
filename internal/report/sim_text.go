package report

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
)

// SimTable writes a simulation as tables for a terminal.
func SimTable(w io.Writer, r *analysis.SimResult) error {
	p := newPage(w)
	p.heading("%s", describe(&r.Setting))
	p.paragraph("%s of at most %s, from seed %d", counted(r.Games, "game"), counted(r.Years, "year"), r.Seed)
	p.write("")
	var rows [][]string
	for _, c := range ranked(r.Clans) {
		rows = append(rows, []string{
			fiefLabel(&c), c.Clan, percent(c.Survival.Value), interval(c.Survival), percent(c.Unification.Value), interval(c.Unification),
			medianDeath(&c), mainCauses(c.Causes, 2),
		})
	}
	p.table("llrrrrrl", []string{"Start", "Clan", "Survived", "95%", "Unified", "95%", "Died in", "Causes of death"}, rows)
	p.paragraph(`"Died in" is the median year of the games in which he died.`)

	p.heading("Lords left at the end of each year")
	rows = nil
	for i, y := range r.ByYear {
		if step := tickStep(len(r.ByYear), 12); y.Games > 0 && (i%step == 0 || i == len(r.ByYear)-1) {
			rows = append(rows, []string{strconv.Itoa(y.Year), decimal(y.Lords, 2), decimal(y.StartingLords, 2), count(y.UnifiedThisFar), count(y.Games)})
		}
	}
	p.table("lr", []string{"Year", "Lords", "Starting lords", "Games unified", "Games counted"}, rows)
	if r.Clans[0].ByYear != nil {
		p.holdingsTables(r)
	}
	p.write("")
	if len(r.Causes) > 0 {
		p.paragraph("Causes of death: %s.", mainCauses(r.Causes, len(r.Causes)))
	}
	if r.Lost > 0 {
		p.paragraph("%s", lostNote(r))
	}
	if r.Failed > 0 {
		p.paragraph("%s", failedNote(r))
	}
	p.paragraph("%s", speedNote(r))
	p.paragraph("Fingerprint %s", r.Fingerprint)
	p.sourceNotes(r.Bases)
	return p.flush()
}

// ranked returns the starts, with the likeliest to survive first.
func ranked(clans []analysis.ClanResult) []analysis.ClanResult {
	return slices.SortedStableFunc(slices.Values(clans), func(a, b analysis.ClanResult) int { return cmp.Compare(b.Survived, a.Survived) })
}

func fiefLabel(c *analysis.ClanResult) string {
	if c.Bot != "" {
		return c.Fief + " (" + c.Bot + ")"
	}
	return c.Fief
}

func medianDeath(c *analysis.ClanResult) string {
	if c.MedianDeath == 0 {
		return "–"
	}
	return strconv.Itoa(c.MedianDeath)
}

func mainCauses(causes []analysis.CauseCount, limit int) string {
	var parts []string
	for _, c := range causes[:min(limit, len(causes))] {
		parts = append(parts, causeWords[c.Cause]+" "+percent(float64(c.Deaths)/float64(totalDeaths(causes))))
	}
	return strings.Join(parts, ", ")
}

func lostNote(r *analysis.SimResult) string {
	return counted(r.Lost, "game") + " ended early with the death of the last seat. Whoever was alive then counts as having survived."
}

func speedNote(r *analysis.SimResult) string {
	return counted(r.Seasons, "season") + " and " + counted(r.Battles, "battle") + " in " + decimal(r.Seconds, 2) + " s on " +
		counted(r.Workers, "worker") + ": " + count(int(float64(r.Seasons)/max(r.Seconds, 1e-6))) + " seasons a second."
}

// tickStep returns the smallest of 1, 2, 5, 10, 20 and so on that cuts a span into at most maxParts.
func tickStep(span, maxParts int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if span <= step*maxParts {
				return step
			}
		}
	}
}
