package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// Edited returns a changed copy of the scenario. It is written out and read again, so it is checked, and has a Source.
func (s *Scenario) Edited(edit func(*Scenario)) (*Scenario, error) {
	changed := *s
	changed.Fiefs, changed.Lords = slices.Clone(s.Fiefs), slices.Clone(s.Lords)
	edit(&changed)
	return ParseCached(changed.TOML())
}

// WithFieldsOf returns the scenario with another's battlefields, matched by province.
// A fief keeps its own if the other would leave one of its neighbours no room to deploy.
func (s *Scenario) WithFieldsOf(other *Scenario) (*Scenario, error) {
	return s.Edited(func(s *Scenario) {
		for i, place := range s.Fiefs {
			n := slices.IndexFunc(other.Fiefs, func(p Place) bool { return place.home() != realm.None && p.home() == place.home() })
			if n >= 0 && checkEntry(&s.Land, i, &other.Land.Fields[n]) == nil {
				s.Land.Fields[i] = other.Land.Fields[n]
			}
		}
	})
}

// home returns the province that holds the fief's castle, or None.
func (p *Place) home() int { return append(slices.Clip(p.Provinces), realm.None)[0] }

// TOML writes the scenario in full, with each fief's position and battlefield.
func (s *Scenario) TOML() string {
	w := &writer{Scenario: s}
	w.figure("format", formatVersion)
	w.text("name", s.Name)
	w.text("title", s.Title)
	w.text("about", s.About)
	w.figure("year", s.Land.FirstYear)
	w.roles(&s.Land.Roles)
	for i := range s.Fiefs {
		w.fief(i)
	}
	w.ties("pact", &s.Base.Pacts)
	w.ties("marriage", &s.Base.Marriages)
	return w.String()
}

type writer struct {
	*Scenario
	strings.Builder
}

// Names hold no control characters, so only these two need escaping.
var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func quote(text string) string { return `"` + escaper.Replace(text) + `"` }

func (w *writer) table(header string)      { fmt.Fprintf(w, "\n[%s]\n", header) }
func (w *writer) figure(key string, n int) { fmt.Fprintf(w, "%s = %d\n", key, n) }

func (w *writer) text(key, text string) {
	if text != "" {
		fmt.Fprintf(w, "%s = %s\n", key, quote(text))
	}
}

func (w *writer) list(key string, members []int, names []string) {
	var quoted []string
	for _, i := range members {
		quoted = append(quoted, quote(names[i]))
	}
	if quoted != nil {
		fmt.Fprintf(w, "%s = [%s]\n", key, strings.Join(quoted, ", "))
	}
}

func (w *writer) name(key string, fief int) {
	if fief != realm.None {
		w.text(key, w.Fiefs[fief].Name)
	}
}

// lordName names a lord by his capital. In a game under way, that need not be the fief of his number.
func (w *writer) lordName(key string, lord int) {
	w.name(key, slices.IndexFunc(w.Base.Fiefs[:len(w.Fiefs)], func(f realm.Fief) bool { return f.Capital && f.Owner == lord }))
}

func (w *writer) roles(r *realm.Roles) {
	w.table("roles")
	w.list("merchant_towns", r.MerchantTowns.List(), w.FiefNames())
	w.lordName("honganji", r.Honganji)
	w.name("kaga", r.Kaga)
	w.name("owari", r.Owari)
	w.name("kyoto", r.Kyoto)
	w.figure("rebel_abilities", r.RebelAbilities)
	if times := r.Favour; r.Favoured != 0 {
		w.table("roles.favoured")
		w.list("fiefs", r.Favoured.List(), w.FiefNames())
		fmt.Fprintf(w, "gold = %d\nloyalty = %d\nmorale = %d\nmen = %d\nrice = %d\n", times.Gold, times.Loyalty, times.Morale, times.Men, times.Rice)
	}
	if r.Oda != realm.None {
		w.table("roles.honnoji")
		w.lordName("lord", r.Oda)
		w.lord("roles.honnoji.traitor", w.Land.Akechi())
		w.lord("roles.honnoji.heir", w.Land.Hideyoshi())
		w.lord("roles.honnoji.rival", w.Land.Shibata())
	}
}

func (w *writer) fief(i int) {
	place, f := &w.Fiefs[i], w.Base.Fiefs[i]
	w.table("[fief]")
	w.text("name", place.Name)
	w.text("kanji", place.Kanji)
	w.list("provinces", place.Provinces, provinceNames())
	w.list("neighbours", w.Land.Neighbours[i].List(), w.FiefNames())
	fmt.Fprintf(w, "position = [%d, %d]\n", w.Land.Positions[i][0], w.Land.Positions[i][1])
	if place.Rioters != rioterNames[0] {
		w.text("rioters", place.Rioters)
	}
	if !f.Capital {
		w.lordName("owner", f.Owner)
	}
	for n, value := range f.Each() {
		w.figure(realm.ValueNames[n], *value)
	}
	w.figure("koku", f.Koku)
	w.field(&w.Land.Fields[i])
	if f.Capital {
		w.lord("fief.lord", f.Owner)
	}
}

func (w *writer) field(field *hex.Field) {
	fmt.Fprintf(w, "field = \"\"\"\n%s\n\"\"\"\n", strings.ReplaceAll(field.String(), "/", "\n"))
}

func (w *writer) lord(header string, number int) {
	name, lord := w.Lords[number], w.Base.Lords[number]
	w.table(header)
	w.text("clan", name.Clan)
	w.text("name", name.Name)
	w.text("kanji", name.Kanji)
	w.figure("age", lord.Age)
	for n, ability := range lord.Each() {
		w.figure(realm.AbilityNames[n], *ability)
	}
}

func (w *writer) ties(kind string, ties *realm.Ties) {
	for _, tie := range ties.List() {
		w.table("[" + kind + "]")
		w.list("between", tie[:2], w.FiefNames())
		w.figure("strength", tie[2])
	}
}
