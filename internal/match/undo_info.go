package match

import (
	"maps"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// noteChanges records what a seat's move did to its standing orders, plans and steward.
// Only the differences are kept, so undo leaves alone what the player has arranged since.
func (b *UndoInfo) noteChanges(earlier, later *Head, seat int) {
	b.Standing, b.Last = changed(earlier.Standing, later.Standing), changed(earlier.Last, later.Last)
	b.Plans = changed(earlier.Plans, later.Plans)
	was, is := earlier.Stewards[seat], later.Stewards[seat]
	b.StewardGained, b.StewardLost = difference(was.Fiefs, is.Fiefs)
	b.KeptGained, b.KeptLost = difference(was.Kept, is.Kept)
	if was.rallyOrNone() != is.rallyOrNone() {
		b.Rally = &[2]int{was.rallyOrNone(), is.rallyOrNone()}
	}
}

func (s Steward) rallyOrNone() int {
	if s.Rally == nil {
		return realm.None
	}
	return *s.Rally
}

func difference(earlier, later []int) (gained, lost []int) {
	had, has := realm.SetOf(earlier...), realm.SetOf(later...)
	return (has &^ had).List(), (had &^ has).List()
}

// withoutDifference undoes what difference found.
func withoutDifference(later, gained, lost []int) []int {
	return (realm.SetOf(later...)&^realm.SetOf(gained...) | realm.SetOf(lost...)).List()
}

// restore undoes what noteChanges found.
func (b *UndoInfo) restore(head *Head, seat int) {
	head.Standing, head.Last = restored(head.Standing, b.Standing), restored(head.Last, b.Last)
	head.Plans, head.Stewards = restored(head.Plans, b.Plans), cloned(head.Stewards)
	if steward, appointed := head.Stewards[seat]; appointed {
		steward.Fiefs = withoutDifference(steward.Fiefs, b.StewardGained, b.StewardLost)
		steward.Kept = withoutDifference(steward.Kept, b.KeptGained, b.KeptLost)
		if b.Rally != nil && steward.rallyOrNone() == b.Rally[1] {
			steward.Rally = new(b.Rally[0])
		}
		head.Stewards[seat] = steward
	}
}

// dropLaterInstructions removes what the player arranged after a move that is now undone, where it no longer fits:
// for a fief that the move won, or from a season that has not come.
func (m *Match) dropLaterInstructions() {
	h, seat := &m.head, m.Setup.HumanSeats().First()
	owned := m.game.Holdings(m.game.Seats[seat])
	h.Plans, h.Stewards = cloned(h.Plans), cloned(h.Stewards)
	maps.DeleteFunc(h.Plans, func(fief int, p plan) bool { return !owned.Has(fief) || p.Date > view.Today(&m.game.State) })
	if steward, appointed := h.Stewards[seat]; appointed {
		h.Stewards[seat] = steward.within(owned)
	}
}

// changed returns the earlier entries of those that differ between two maps.
func changed[V comparable](earlier, later map[int]V) map[int]*V {
	entries := map[int]*V{}
	for fief := range later {
		if _, had := earlier[fief]; !had {
			entries[fief] = nil
		}
	}
	for fief, entry := range earlier {
		if now, has := later[fief]; !has || now != entry {
			entries[fief] = &entry
		}
	}
	return entries
}

// restored undoes what changed found.
func restored[V any](later map[int]V, entries map[int]*V) map[int]V {
	earlier := cloned(later)
	for fief, entry := range entries {
		delete(earlier, fief)
		if entry != nil {
			earlier[fief] = *entry
		}
	}
	return earlier
}

// cloned returns a copy of a map that can be written to, even if the map is nil.
func cloned[V any](original map[int]V) map[int]V {
	clone := make(map[int]V, len(original))
	maps.Copy(clone, original)
	return clone
}
