package battle

import "github.com/tenka/tenka/internal/realm"

func (b *Battle) shown() bool { return b.world.Sink != nil }

// show reports an event to the two sides, or to everyone when battles are watched.
func show[E realm.Event](b *Battle, event E) {
	if b.world.Sink != nil {
		b.world.Sink.Report(event, b.watchers)
	}
}

func (b *Battle) showOpening() {
	if !b.shown() {
		return
	}
	event := realm.BattleOpened{
		Kind: b.Kind, Source: b.Source, Target: b.Target, Field: b.Field.String(), From: b.From.String(),
	}
	for side := range b.Armies {
		a := &b.Armies[side]
		event.Persons[side], event.Led[side], event.Stores[side] = b.world.PersonIn(a.Fief), a.Led, a.Stores
		for u, unit := range a.Units {
			event.Units[side][u] = unit.Men
		}
	}
	show(b, event)
}

func (b *Battle) showDay() {
	if b.shown() {
		show(b, realm.DayEnded{Day: b.Day, Hosts: b.Hosts()})
	}
}

// Hosts returns both sides as anyone watching sees them. A unit that is not on the field has no men.
func (b *Battle) Hosts() (hosts [2]realm.Host) {
	for side := range b.Armies {
		a := &b.Armies[side]
		hosts[side].Stores = a.Stores
		for u, unit := range a.Units {
			if a.Exists(u) && a.Cells.Has(unit.Cell) {
				hosts[side].Units[u] = unit
			}
		}
	}
	return hosts
}
