package rules

import "github.com/tenka/tenka/internal/realm"

func (o *order) checkVassals() { o.need(o.otherFiefs() != 0, realm.NoTargets) }

// vassals is order.vassals.
func (o *order) vassals() realm.Result {
	for i := range o.otherFiefs().All() {
		o.Settle(&o.Fiefs[i])
	}
	return realm.Done
}

func (o *order) checkGrant() {
	o.wellFormed(o.a.Policy >= realm.Direct && o.a.Policy < realm.Vacant, "policy")
	o.need(o.f.Capital, realm.NotCapital)
	if o.target(o.otherFiefs()) {
		o.need(o.a.Policy != o.to().Policy, realm.Unchanged)
	}
}

// grant is order.grant.
func (o *order) grant() realm.Result {
	o.to().Policy = o.a.Policy
	return realm.Done
}

func (o *order) checkRest() {
	o.need(o.f.Capital, realm.NotCapital)
	o.upTo("seasons", o.a.Seasons, 10)
}

// beginRest is order.rest.
func (o *order) beginRest() realm.Result {
	o.lord.Rest = o.a.Seasons
	return realm.Done
}

func (o *order) watch() realm.Result {
	if o.Watch != o.a.On {
		o.Watch = o.a.On
		realm.Announce(&o.World, realm.WatchSwitched{Person: o.lord.Person, On: o.Watch})
	}
	return realm.Done
}

// quit is order.quit.
func (o *order) quit() realm.Result {
	lord := o.f.Owner
	realm.Announce(&o.World, realm.Resigned{Person: o.lord.Person})
	o.loseSeat(lord)
	if o.Over {
		return realm.Done
	}
	for i := range o.InPlay() {
		// Quirk: a vacant fief that was last his returns to him.
		if f := &o.Fiefs[i]; f.Owner == lord {
			f.Policy = realm.Computer
		}
	}
	return realm.Done
}
