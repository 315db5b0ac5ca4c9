package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// Sheet is a game or a scenario, to be shown figure by figure.
type Sheet struct {
	*scenario.Scenario
	// State and People are set for a game.
	State  *realm.State
	People []scenario.Name
	// Offset, unless 0, is where its table was found in a cartridge or dump.
	Offset int
	// FiefsOnly leaves out the lords, who did not come from the file.
	FiefsOnly bool
}

// Sheets writes what a file holds as tables for a terminal.
func Sheets(w io.Writer, title string, notes []string, sheets []Sheet) error {
	p := newPage(w)
	p.heading("%s", title)
	for _, note := range notes {
		p.paragraph("%s", note)
	}
	for _, s := range sheets {
		p.sheetHeading(&s)
		if s.State == nil {
			s.State, s.People = &s.Base, s.Lords
		}
		p.fiefTable(&s)
		if !s.FiefsOnly {
			p.lordTable(&s)
		}
	}
	return p.flush()
}

func (p *page) sheetHeading(s *Sheet) {
	title, g := cmp.Or(s.Title, s.Name, "A scenario"), s.State
	switch {
	case g != nil:
		p.heading("%s: %s %d, difficulty %d", title, seasonNames[g.Season], g.Year, g.Difficulty)
		var players []string
		for seat, lord := range g.Seats[:g.SeatCount] {
			if !g.SeatsOut.Has(seat) {
				players = append(players, s.People[lord].Name)
			}
		}
		p.paragraph("Players: %s", cmp.Or(strings.Join(players, ", "), "none left"))
		m := g.Market
		p.paragraph("Prices, in tenths: loan %d, rice %d, arms %d, men %d, ninja %d", m.Loan, m.Rice, m.Arms, m.Men, m.Ninja)
	case s.Offset != 0:
		p.heading("%s: %s at offset 0x%X", title, counted(len(s.Fiefs), "fief"), s.Offset)
	default:
		p.heading("%s: %s in %d", title, counted(len(s.Fiefs), "fief"), s.Land.FirstYear)
	}
	if s.About != "" {
		p.paragraph("%s", s.About)
	}
	p.write("")
}

func (p *page) fiefTable(s *Sheet) {
	header, align := slices.Concat([]string{"#", "Fief"}, realm.ValueNames[:], []string{"koku"}), "rl"+strings.Repeat("r", 13)
	if !s.FiefsOnly {
		header, align = append(header, "Clan", "Policy"), align+"l"
	}
	var rows [][]string
	for i, place := range s.Fiefs {
		f, row := s.State.Fiefs[i], append(numbers(i+1), place.Name)
		for _, value := range f.Each() {
			row = append(row, numbers(*value)...)
		}
		clan := s.People[s.State.PersonIn(i)].Clan
		if f.Policy == realm.Vacant {
			clan = "–"
		}
		rows = append(rows, append(append(row, numbers(f.Koku)...), clan, f.Policy.String())[:len(header)])
	}
	p.table(align, header, rows)
}

func (p *page) lordTable(s *Sheet) {
	w := realm.World{State: *s.State, Land: &s.Land}
	var rows [][]string
	for i, f := range w.InPlay() {
		if l := w.LordOf(&f); f.Capital {
			figures := numbers(w.Holdings(f.Owner).Len(), l.Age, l.Health, l.Drive, l.Luck, l.Charm, l.IQ)
			rows = append(rows, append([]string{s.People[l.Person].Name, s.Fiefs[i].Name}, figures...))
		}
	}
	p.write("")
	p.table("llr", append([]string{"Lord", "Capital", "fiefs", "age"}, realm.AbilityNames[:]...), rows)
}

// TableDifferences writes comparisons of fiefs for a terminal.
func TableDifferences(w io.Writer, tables []analysis.TableComparison) error {
	p := newPage(w)
	for _, c := range tables {
		p.heading("%s → %s: %s the same, %d different", c.A, c.B, counted(c.Same, "fief"), len(c.Fiefs))
		p.paragraph("Compared: %s.", c.Compared)
		if c.Unverified {
			p.paragraph("Unverified: an SNES table is found by its content, and its fiefs' names come from the scenario.")
		}
		for _, fief := range c.Fiefs {
			var figures, texts []string
			for _, d := range fief.Differences {
				if d.What == "field" || d.What == "neighbours" {
					texts = append(texts, fmt.Sprintf("%-10s %v", d.What, d.A), fmt.Sprintf("%10s %v", "→", d.B))
				} else {
					figures = append(figures, fmt.Sprintf("%s %v → %v", d.What, d.A, d.B))
				}
			}
			p.indented(2, "%s: %s", fief.Fief, strings.Join(figures, ", "))
			for _, text := range texts {
				p.indented(4, "%s", text)
			}
		}
		for n, only := range [][]string{c.OnlyInA, c.OnlyInB} {
			if len(only) > 0 {
				p.paragraph("Only in %s: %s", []string{c.A, c.B}[n], strings.Join(only, ", "))
			}
		}
	}
	return p.flush()
}
