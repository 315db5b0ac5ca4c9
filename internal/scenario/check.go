package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
)

// mostValue bounds a fief's figures, and the year.
const mostValue = 9999

var rioterNames = []string{"peasants", "zealots", "monks", "pirates", "christians"}

// tidy undoes what editors do to a file: a byte order mark, other line ends, hard spaces and split macrons.
func tidy(source string) string {
	return norm.NFC.String(strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(source))
}

// locate rewords an error of the TOML decoder, with its line.
func locate(source string, err error) error {
	if strings.ContainsRune(source, 0) {
		return errors.New("it is not UTF-8 text; save it as UTF-8")
	}
	var fault *toml.DecodeError
	problem := ""
	if unknown := new(toml.StrictMissingError); errors.As(err, &unknown) {
		fault, problem = &unknown.Errors[0], "a scenario has no such key here; check its spelling, and the table that it is under"
	} else if !errors.As(err, &fault) {
		return err
	} else if problem = strings.TrimPrefix(fault.Error(), "toml: "); strings.HasPrefix(problem, "cannot decode") {
		problem = "the value is of the wrong kind; write figures as bare whole numbers, names in quotes and lists in brackets"
	}
	row, _ := fault.Position()
	lines := strings.Split(source, "\n")
	return fmt.Errorf("line %d, %.60q: %s", row, strings.TrimSpace(lines[min(max(row, 1), len(lines))-1]), problem)
}

// check finds the names and figures that no game could be played with. A figure that is left out is 0.
func (b *builder) check(f *file) {
	b.checkRange("the scenario", "year", f.Year, 1, mostValue)
	b.checkText("the scenario", f.Name, f.Title)
	var seen []string
	for i := range f.Fief {
		t := &f.Fief[i]
		where, folded := fmt.Sprintf("fief %d, %q", i+1, t.Name), spelling.Fold(t.Name)
		if folded == "" || slices.Contains(seen, folded) {
			b.fault(where, errors.New("each fief needs a name of its own"))
		}
		seen = append(seen, folded)
		b.checkText(where, t.Name)
		if rioters := b.Fiefs[i].Rioters; !slices.Contains(rioterNames, rioters) {
			b.fault(where, spelling.Unknown("kind of rioters", rioters, rioterNames))
		}
		for n, value := range t.Each() {
			b.checkRange(where, realm.ValueNames[n], *value, 0, mostValue)
		}
		b.checkRange(where, "koku", t.Koku, 1, mostValue)
		b.checkLord(where, &t.Lord)
	}
	b.checkRoles(&f.Roles)
}

func (b *builder) checkRoles(t *rolesTable) {
	b.checkRange("roles", "rebel_abilities", t.RebelAbilities, 0, realm.MostAbility)
	if times := t.Favoured.Favour; len(t.Favoured.Fiefs) > 0 {
		for _, n := range []int{times.Gold, times.Loyalty, times.Morale, times.Men, times.Rice} {
			b.checkRange("roles.favoured", "a multiplier", n, 1, 10)
		}
	}
	if h := t.Honnoji; h != nil {
		if h.Lord == "" || t.Kyoto == "" {
			b.fault("roles.honnoji", errors.New("it needs a lord, and roles needs a kyoto"))
		}
		for _, lord := range []*lordTable{&h.Traitor, &h.Heir, &h.Rival} {
			b.checkLord("roles.honnoji", lord)
		}
	}
}

func (b *builder) checkLord(where string, t *lordTable) {
	if cmp.Or(t.Name, t.Clan) == "" {
		b.fault(where, errors.New("a lord is missing, or has no name"))
		return
	}
	b.checkText(where, t.Clan, t.Name, t.Kanji)
	b.checkRange(where, "the lord's age", t.Age, 1, realm.MostAbility)
	for n, ability := range t.Each() {
		b.checkRange(where, "the lord's "+realm.AbilityNames[n], *ability, 1, realm.MostAbility)
	}
}

func (b *builder) checkRange(where, what string, n, least, most int) {
	if n < least || n > most {
		b.fault(where, fmt.Errorf("%s is %d, and must be from %d to %d", what, n, least, most))
	}
}

func (b *builder) checkText(where string, texts ...string) {
	for _, text := range texts {
		if strings.ContainsFunc(text, unicode.IsControl) {
			b.fault(where, fmt.Errorf("%q has a control character; take it out", text))
		}
	}
}
