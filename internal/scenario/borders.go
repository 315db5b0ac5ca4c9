package scenario

import (
	"slices"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// addBorders adds even a one-way border to both fiefs, so that their battlefields can still be checked.
func (b *builder) addBorders() {
	var listed [realm.MaxFiefs]realm.Set
	// A fief whose list has a fault already may have meant any neighbour.
	var faulty realm.Set
	for i, t := range b.file.Fief {
		at, before := fiefKey(i).child("neighbours"), len(b.faults)
		listed[i] = b.fiefSet(at, t.Neighbours)
		if len(b.faults) > before || b.reported[at] {
			faulty.Add(i)
		}
	}
	for i, place := range b.Fiefs {
		at := fiefKey(i).child("neighbours")
		for n := range listed[i].All() {
			other := b.Fiefs[n].Name
			if n == i {
				b.fault(at, "%s lists itself as a neighbour; take it out", other)
				continue
			}
			if !listed[n].Has(i) && !faulty.Has(n) {
				b.fault(at, "the border is one-way: %s lists %s, but %[2]s does not list %[1]s; add it there, or take it out here", place.Name, other)
			}
			b.Land.Neighbours[i].Add(n)
			b.Land.Neighbours[n].Add(i)
		}
	}
	if faulty == 0 {
		b.checkConnected()
	}
}

// checkConnected reports each part of the land that no border joins to the largest.
func (b *builder) checkConnected() {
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
		b.fault(fiefKey(part.First()).child("neighbours"), "no borders lead from %s to %s, so nobody could ever unify the land; add one",
			b.Fiefs[part.First()].Name, b.Fiefs[parts[0].First()].Name)
	}
}

// stepsFrom returns the number of borders between a fief and every fief, or None where there is no path.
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

func (b *builder) checkDeployment() {
	for i, place := range b.Fiefs {
		if err := checkEntry(&b.Land, i, &b.Land.Fields[i]); err != nil {
			b.fault(fiefKey(i).child("field"), "%s: %v", place.Name, err)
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
