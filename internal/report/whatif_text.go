package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/match"
)

// WhatIfTable writes a comparison of answers to a match's prompt for a terminal.
func WhatIfTable(w io.Writer, m *match.Match, r *analysis.WhatIfResult) error {
	p := newPage(w)
	lord := m.People()[m.Game().PersonIn(r.Fief)].Name
	p.heading("%s in %s, %s %d: %s", lord, m.Scenario.Fiefs[r.Fief].Name, seasonNames[r.Season], r.Year, r.Prompt)
	p.paragraph("After each answer, %s plays on for at most %s, in %s from seed %d. The games start from what the player knew: "+
		"other lords' figures are guessed, and the dice are new.", r.Bot, counted(r.Years, "year"), counted(r.Games, "game"), r.Seed)
	p.write("")
	var rows [][]string
	for i, o := range r.Options {
		gap, years := "", "–"
		if i > 0 {
			gap = fmt.Sprintf("%+.0f (%+.0f to %+.0f)", 100*o.Gap.Value, 100*o.Gap.Low, 100*o.Gap.High)
		}
		if o.Chance > 0 {
			years = decimal(o.Seasons/4, 1)
		}
		rows = append(rows, []string{
			m.WriteAnswer(o.Answer), sourcesOf(&o), percent(o.Chance), interval(analysis.Estimate{Low: o.Low, High: o.High}), years, gap,
		})
	}
	p.table("llr", []string{"Answer", "From", "Unites", "95%", "Years", "Points against the first"}, rows)
	p.write("")
	if r.Options[0].Chance == 0 {
		p.paragraph("No game was won after any answer, so they cannot be told apart. They are listed by how often the lord survived.")
		return p.flush()
	}
	for _, o := range r.Options[1:] {
		p.paragraph("%q %s.", m.WriteAnswer(o.Answer), verdictWords(&o))
	}
	return p.flush()
}

func sourcesOf(o *analysis.WhatIfOption) string {
	var sources []string
	for i, applies := range []bool{o.Yours, o.Played, o.Advice != nil} {
		if applies {
			sources = append(sources, []string{"you", "played", "strategist"}[i])
		}
	}
	return strings.Join(sources, ", ")
}

func verdictWords(o *analysis.WhatIfOption) string {
	switch o.Verdict {
	case analysis.Worse:
		return "wins less often than the first"
	case analysis.Slower:
		return fmt.Sprintf("cannot be told apart from the first in chance, but wins %.1f seasons later (%.1f to %.1f)", o.Delay.Value, o.Delay.Low, o.Delay.High)
	case analysis.Faster:
		return fmt.Sprintf("cannot be told apart from the first in chance, but wins %.1f seasons sooner (%.1f to %.1f)", -o.Delay.Value, -o.Delay.High, -o.Delay.Low)
	default:
		return "cannot be told apart from the first; more --games may separate them"
	}
}

// PromptsTable lists some of a match's prompts, with the answers given.
func PromptsTable(w io.Writer, m *match.Match, prompts []match.PastPrompt, answers []match.RecordedAnswer) error {
	var rows [][]string
	for _, prompt := range prompts {
		played := "(waiting)"
		if prompt.At < len(answers) {
			played = m.WriteAnswer(answers[prompt.At].Answer)
		}
		date := fmt.Sprintf("%s %d", seasonNames[prompt.Season], prompt.Year)
		rows = append(rows, append(numbers(prompt.At), date, m.Scenario.Fiefs[prompt.Fief].Name, string(prompt.Kind), played))
	}
	p := newPage(w)
	p.table("rl", []string{"--at", "Season", "Fief", "Prompt", "Played"}, rows)
	return p.flush()
}
