package scenario

import (
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
)

// fief returns the fief with a name, or None.
func (b *builder) fief(at key, name string) int { return b.find(at, "fief", name, b.FiefNames()) }

// lord returns the lord who is named by his capital, his name or his clan, or None.
func (b *builder) lord(at key, name string) int {
	if name == "" {
		return realm.None
	}
	if i := indexOf(name, b.FiefNames()); i != realm.None && b.Base.Fiefs[i].Capital {
		return i
	}
	var named realm.Set
	var capitals []string
	for i := range b.Starts().All() {
		capitals = append(capitals, b.Fiefs[i].Name)
		if indexOf(name, []string{b.Lords[i].Name, b.Lords[i].Clan}) != realm.None {
			named.Add(i)
		}
	}
	switch {
	case b.full():
	case named.Len() == 1:
		return named.First()
	case named != 0:
		b.fault(at, "several lords are called %q; name the one that you mean by his capital", name)
	case capitals == nil:
		b.fault(at, "the lord %q has no capital; give his capital a [fief.lord] table", name)
	default:
		b.fault(at, "the lord %q has no capital; give his capital a [fief.lord] table, or name another lord's, such as %s",
			name, spelling.Nearest(name, capitals))
	}
	return realm.None
}

// find returns the index of a name, or None. An unknown name is a fault, and an empty one is not.
func (b *builder) find(at key, what, name string, names []string) int {
	if name == "" || b.full() {
		return realm.None
	}
	i := indexOf(name, names)
	if i == realm.None {
		b.fault(at, "%v", spelling.Unknown(what, name, names))
	}
	return i
}

// indexOf returns the index of a name, however it is typed, or None.
func indexOf(name string, names []string) int {
	if i := slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) }); i >= 0 {
		return i
	}
	folded := spelling.Fold(name)
	return slices.IndexFunc(names, func(other string) bool { return folded != "" && spelling.Fold(other) == folded })
}

func provinceNames() (names []string) {
	for _, p := range provinces() {
		names = append(names, p.Name)
	}
	return names
}

func (b *builder) fiefSet(at key, names []string) (set realm.Set) {
	if len(names) > realm.MaxFiefs {
		b.fault(at, "%d fiefs are listed; list each once", len(names))
		return set
	}
	for _, name := range names {
		set.Add(b.fief(at, name))
	}
	return set
}
