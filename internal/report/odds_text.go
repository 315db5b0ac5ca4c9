package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/realm"
)

var unitNames = [5]string{"command", "cavalry", "rifles", "infantry", "infantry"}

var endingWords = map[realm.Ending]string{
	realm.Undefended: "there is no garrison", realm.Unprovisioned: "the garrison has no rice", realm.Starved: "the other side starves",
	realm.OutOfTime: "the 30 days run out", realm.Annihilated: "the other side is wiped out",
	realm.CommanderFell: "the other command unit falls", realm.Flight: "the other lord flees",
}

// OddsTable writes the forecast of an invasion as tables for a terminal.
func OddsTable(w io.Writer, r *analysis.OddsResult) error {
	p, a, d := newPage(w), &r.Attacker, &r.Defender
	p.heading("%s attacks %s", a.Fief, d.Fief)
	p.paragraph("%s", describe(&r.Setting))
	p.paragraph("%s", describeSide(a))
	p.paragraph("%s", describeSide(d))
	p.write("")
	both := func(name string, cell func(*analysis.Forecast) string) []string {
		return []string{name, cell(&r.Field), cell(&r.Offscreen)}
	}
	p.table("lr", []string{"", "On the field", "Off screen"}, [][]string{
		both(a.Fief+" wins", func(f *analysis.Forecast) string { return percent(f.Win.Value) }),
		{"95% interval", interval(r.Field.Win), "exact"},
		both("Men that "+a.Fief+" loses", func(f *analysis.Forecast) string { return lossCell(f.Attacker.Men) }),
		both("Men that "+d.Fief+" loses", func(f *analysis.Forecast) string { return lossCell(f.Defender.Men) }),
		both("The lord of "+a.Fief+" dies", func(f *analysis.Forecast) string { return percent(f.Attacker.LordDies) }),
		both("The lord of "+d.Fief+" dies", func(f *analysis.Forecast) string { return percent(f.Defender.LordDies) }),
		{"Days", decimal(r.Field.Days, 1), "–"},
		both("Men needed for 50%", func(f *analysis.Forecast) string { return menNeededCell(f.MenFor50) }),
		both("Men needed for 90%", func(f *analysis.Forecast) string { return menNeededCell(f.MenFor90) }),
	})
	p.paragraph("Each figure is from %s, with both sides commanded as the computer would. A war is decided off screen only when "+
		"the computer attacks a fief that no player runs himself, with watch off and without snes.one-resolver.", counted(r.Battles, "battle"))

	p.heading("How it ends on the field")
	var rows [][]string
	for _, e := range r.Field.Endings {
		rows = append(rows, []string{sideOf(r, e.Winner).Fief, endingWords[e.Ending], percent(e.Share)})
	}
	p.table("llr", []string{"Winner", "Because", "Share"}, rows)
	p.strength(r)
	p.sourceNotes(r.Bases)
	return p.flush()
}

func (p *page) strength(r *analysis.OddsResult) {
	a, d := &r.Attacker, &r.Defender
	p.heading("Edge: %d to %d", a.Edge, d.Edge)
	var rows, powers [][]string
	for _, e := range r.Edge {
		rows = append(rows, append(append([]string{e.Figure}, numbers(e.Attacker, e.Defender, e.Weight)...), sideOf(r, e.To).Fief))
	}
	p.table("lrrrl", []string{"Figure", a.Fief, d.Fief, "Weight", "Goes to"}, rows)

	rows = nil
	for _, side := range []*analysis.SideFacts{a, d} {
		for _, u := range side.Units {
			t := u.Terms
			rows = append(rows, append([]string{side.Fief, unitNames[u.Unit]},
				numbers(u.Men, t.Men, t.Edge, t.Led, t.Cover, t.Rank, t.Quality, t.Handicap, t.Total)...))
		}
		t := side.Power
		powers = append(powers, append([]string{side.Fief}, numbers(t.Men, t.Quality, t.Led, t.Drive, t.Total)...))
	}
	if rows != nil {
		p.heading("Strength on the field")
		p.table("llr", []string{"Side", "Unit", "Men", "2 × men", "Edge", "Led", "Cover", "Rank", "Quality", "Handicap", "Total"}, rows)
		p.paragraph("Each unit's first blow at the enemy's command unit, with the defender's in the castle and the rest in the open.")
	}
	p.heading("Power off screen")
	p.table("lr", []string{"Side", "2 × men", "Quality", "Led", "Drive", "Total"}, powers)
}

func sideOf(r *analysis.OddsResult, name string) *analysis.SideFacts {
	if name == realm.Attacker.String() {
		return &r.Attacker
	}
	return &r.Defender
}

func describeSide(s *analysis.SideFacts) string {
	men := "men"
	if s.Men == 1 {
		men = "man"
	}
	text := fmt.Sprintf("%s: %d %s, %d gold, %d rice, mix %s", s.Fief, s.Men, men, s.Gold, s.Rice, strings.Join(numbers(s.Mix[:]...), "/"))
	if s.Led {
		text += ", led by its lord"
	}
	if s.Player {
		text += ", a player's"
	}
	return text
}

func lossCell(men float64) string {
	if men < 0 {
		return "gains " + decimal(-men, 1)
	}
	return decimal(men, 1)
}

func menNeededCell(men *int) string {
	if men == nil {
		return "over " + count(analysis.MaxMen)
	}
	return count(*men)
}
