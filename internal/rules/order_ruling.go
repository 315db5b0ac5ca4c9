package rules

import "github.com/tenka/tenka/internal/realm"

// vassals is order.vassals.
func (o *order) vassals() {
	for i := range o.otherFiefs().All() {
		o.Settle(&o.Fiefs[i])
	}
}

func (o *order) checkGrant() {
	o.wellFormed(o.a.Policy >= realm.Direct && o.a.Policy < realm.Vacant, "policy")
	o.need(o.f.Capital, realm.NotCapital)
	if o.target(o.otherFiefs()) {
		o.need(o.a.Policy != o.to().Policy, realm.Unchanged)
	}
}

func (o *order) checkRest() {
	o.need(o.f.Capital, realm.NotCapital)
	o.upTo("seasons", o.a.Seasons, 10)
}

func (o *order) watch() {
	if o.Watch != o.a.On {
		o.Watch = o.a.On
		realm.Announce(&o.World, realm.WatchSwitched{Person: o.lord.Person, On: o.Watch})
	}
}

// quit is order.quit.
func (o *order) quit() {
	lord := o.f.Owner
	realm.Announce(&o.World, realm.Resigned{Person: o.lord.Person})
	if o.loseSeat(lord); o.Over {
		return
	}
	for i := range o.InPlay() {
		// Quirk: a vacant fief that was last his returns to him.
		if f := &o.Fiefs[i]; f.Owner == lord {
			f.Policy = realm.Computer
		}
	}
}
