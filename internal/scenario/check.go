package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/spelling"
)

// maxValue bounds a fief's figures, a position, and the year.
const maxValue = 9999

var rioterNames = []string{"peasants", "zealots", "monks", "pirates", "christians"}

// checkFief finds the names and figures that no game could be played with. A figure that is left out is 0.
func (b *builder) checkFief(at key, t *fiefTable, rioters string) {
	if t.Name == "" || slices.ContainsFunc(b.Fiefs, func(p Place) bool { return strings.EqualFold(p.Name, t.Name) }) {
		b.fault(at.at("name"), "each fief needs a name of its own, and %q is none", t.Name)
	}
	if !slices.Contains(rioterNames, rioters) {
		b.fault(at.at("rioters"), "%v", spelling.Unknown("kind of rioters", rioters, rioterNames))
	}
	for n, value := range t.Each() {
		b.inRange(at.at(realm.ValueNames[n]), t.Name+": "+realm.ValueNames[n], *value, 0, maxValue)
	}
	b.inRange(at.at("koku"), t.Name+": koku", t.Koku, 1, maxValue)
	if p := t.Position; p != nil && (len(p) != 2 || slices.Min(p) < -maxValue || slices.Max(p) > maxValue) {
		b.fault(at.at("position"), "%s: a position is [east, south], each from %d to %d", t.Name, -maxValue, maxValue)
		t.Position = nil
	}
}

func (b *builder) checkRoles(t *rolesTable) {
	b.inRange("roles.rebel_abilities", "rebel_abilities", t.RebelAbilities, 0, realm.MaxAbility)
	if times := t.Favoured.Favour; len(t.Favoured.Fiefs) > 0 {
		names := []string{"gold", "loyalty", "morale", "men", "rice"}
		for i, n := range []int{times.Gold, times.Loyalty, times.Morale, times.Men, times.Rice} {
			b.inRange(key("roles.favoured").at(names[i]), "the multiplier of "+names[i], n, 1, 10)
		}
	}
	if h := t.Honnoji; h != nil {
		if h.Lord == "" || t.Kyoto == "" {
			b.fault("roles.honnoji", "roles.honnoji needs a lord, and roles needs a kyoto")
		}
		b.checkLord("roles.honnoji.traitor", &h.Traitor)
		b.checkLord("roles.honnoji.heir", &h.Heir)
		b.checkLord("roles.honnoji.rival", &h.Rival)
	}
}

func (b *builder) checkLord(at key, t *lordTable) {
	name := cmp.Or(t.Name, t.Clan)
	if name == "" {
		b.fault(at, "the lord %s is missing, or has no name", at[strings.LastIndex(string(at), ".")+1:])
		return
	}
	b.inRange(at.at("age"), name+": age", t.Age, 1, realm.MaxAbility)
	for n, ability := range t.Each() {
		b.inRange(at.at(realm.AbilityNames[n]), name+": "+realm.AbilityNames[n], *ability, 1, realm.MaxAbility)
	}
}

// addBorders makes every border two-way, so that a fault in one hides none in the battlefields.
func (b *builder) addBorders() {
	var listed [realm.MaxFiefs]realm.Set
	// A fief whose list has a fault already may have meant any neighbour.
	var doubtful realm.Set
	for i, t := range b.file.Fief {
		at, before := fiefKey(i).at("neighbours"), len(b.faults)
		if listed[i] = b.fiefSet(at, t.Neighbours); len(b.faults) > before || b.unread[at] {
			doubtful.Add(i)
		}
	}
	for i, place := range b.Fiefs {
		at := fiefKey(i).at("neighbours")
		for n := range listed[i].All() {
			other := b.Fiefs[n].Name
			if n == i {
				b.fault(at, "%s lists itself as a neighbour; take it out", other)
				continue
			}
			if !listed[n].Has(i) && !doubtful.Has(n) {
				b.fault(at, "the border is one-way: %s lists %s, but %[2]s does not list %[1]s; add it there, or take it out here", place.Name, other)
			}
			b.Land.Neighbours[i].Add(n)
			b.Land.Neighbours[n].Add(i)
		}
	}
	if doubtful == 0 {
		b.checkJoined()
	}
}

// checkJoined faults each part of the land that no border joins to the largest.
func (b *builder) checkJoined() {
	var parts []realm.Set
	for left := b.Land.AllFiefs(); left != 0; {
		var part realm.Set
		for i, steps := range stepsFrom(&b.Land, left.First()) {
			if steps != realm.None {
				part.Add(i)
			}
		}
		parts, left = append(parts, part), left&^part
	}
	slices.SortStableFunc(parts, func(a, b realm.Set) int { return b.Len() - a.Len() })
	for _, part := range parts[1:] {
		b.fault(fiefKey(part.First()).at("neighbours"), "no borders lead from %s to %s, so nobody could ever unify the land; add one",
			b.Fiefs[part.First()].Name, b.Fiefs[parts[0].First()].Name)
	}
}

// stepsFrom counts the borders between a fief and each other, or gives None where there is no way.
func stepsFrom(land *realm.Land, from int) []int {
	steps := slices.Repeat([]int{realm.None}, land.FiefCount)
	steps[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for n := range land.Neighbours[queue[0]].All() {
			if steps[n] == realm.None {
				steps[n], queue = steps[queue[0]]+1, append(queue, n)
			}
		}
	}
	return steps
}

func (b *builder) checkEntries() {
	for i, place := range b.Fiefs {
		if err := checkEntry(&b.Land, i, &b.Land.Fields[i]); err != nil {
			b.fault(fiefKey(i).at("field"), "%s: %v", place.Name, err)
		}
	}
}

// checkEntry applies rule 4 of field.valid to a battlefield for fief i.
func checkEntry(land *realm.Land, i int, field *hex.Field) error {
	for n := range land.Neighbours[i].All() {
		if err := field.CheckEntry(hex.ApproachFrom(land.Positions[n], land.Positions[i])); err != nil {
			return err
		}
	}
	return nil
}
