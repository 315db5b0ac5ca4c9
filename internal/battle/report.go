package battle

import "github.com/tenka/tenka/internal/realm"

func (b *Battle) reporting() bool { return b.world.Sink != nil }

// report reports an event to the two sides, or to everyone when battles are watched.
func report[E realm.Event](b *Battle, event E) {
	if b.world.Sink != nil {
		b.world.Sink.Report(event, b.watchers)
	}
}

func (b *Battle) reportOpening() {
	if !b.reporting() {
		return
	}
	event := realm.BattleOpened{
		Kind: b.Kind, Source: b.Source, Target: b.Target, Field: b.Field.String(), From: b.From.String(),
		RiceDays: b.riceDays(),
	}
	for side := range b.Armies {
		a := &b.Armies[side]
		event.Persons[side], event.Led[side], event.Stores[side] = b.world.PersonIn(a.Fief), a.Led, a.Stores
		for u, unit := range a.Units {
			event.Units[side][u] = unit.Men
		}
	}
	report(b, event)
}

func (b *Battle) reportDay() {
	if b.reporting() {
		report(b, realm.DayEnded{Day: b.Day, Forces: b.Forces(), RiceDays: b.riceDays()})
	}
}

func (b *Battle) riceDays() [2]int {
	return [2]int{b.Armies[realm.Attacker].DaysOfRice(), b.Armies[realm.Defender].DaysOfRice()}
}

// Forces returns both sides as anyone watching sees them. A unit that is not on the field has no men.
func (b *Battle) Forces() (forces [2]realm.Force) {
	for side := range b.Armies {
		a := &b.Armies[side]
		forces[side].Stores = a.Stores
		for u, unit := range a.Units {
			if a.Exists(u) && a.Cells.Has(unit.Cell) {
				forces[side].Units[u] = unit
			}
		}
	}
	return forces
}
