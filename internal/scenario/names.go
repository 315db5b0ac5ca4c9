package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/naming"
)

// CleanName returns a scenario's name as [Parse] gives it.
func CleanName(name string) string {
	if name == "" {
		return ""
	}
	return cmp.Or(naming.Clean(name, maxName), "unnamed")
}

// cleanNames removes invisible and direction characters from all displayed text. They are not faults,
// since stored games may contain them. It runs last, so that references are matched as they were written.
func (s *Scenario) cleanNames() {
	s.Name, s.Title, s.About = CleanName(s.Name), naming.Clean(s.Title, maxName), naming.Clean(s.About, maxText)
	for i := range s.Fiefs {
		s.Fiefs[i].Name, s.Fiefs[i].Kanji = s.cleanFiefName(i), naming.Clean(s.Fiefs[i].Kanji, maxName)
	}
	for i, lord := range s.Lords {
		if lord.Name == "" {
			continue // his number starts in the pool
		}
		clan, name := naming.Clean(lord.Clan, maxName), naming.Clean(lord.Name, maxName)
		s.Lords[i] = Name{Clan: cmp.Or(clan, name, "?"), Name: cmp.Or(name, clan, "?"), Kanji: naming.Clean(lord.Kanji, maxName)}
	}
}

// cleanFiefName adds a number to a name that cleaning leaves blank, or like another fief's.
func (s *Scenario) cleanFiefName(i int) string {
	written := s.Fiefs[i].Name
	name := naming.Clean(written, maxName)
	if name == written {
		return name
	}
	const roomForNumber = len(" 100")
	others := slices.Delete(s.FiefNames(), i, i+1)
	isLike := func(other string) bool { return naming.Alike(other, name) }
	for n := i + 1; name == "" || slices.ContainsFunc(others, isLike); n++ {
		name = strings.TrimSpace(fmt.Sprint(naming.Clean(written, maxName-roomForNumber), " ", n))
	}
	return name
}
