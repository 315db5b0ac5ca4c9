package cartridge

import (
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// The values of a live page's mode byte.
const (
	atOrders = 1
	inBattle = 3
)

// rebels is the value of a battle's source fief when the attackers are rebels.
const rebels = 50

// BattleKind tells the battles of a live page apart. The page does not say whether rebels are in riot or in revolt.
type BattleKind string

// The kinds of battle.
const (
	Invasion BattleKind = "invasion"
	Uprising BattleKind = "uprising"
	Honnoji  BattleKind = "honnoji"
)

// CalledOff is the battle that a live page was taken in. Play resumes without it.
type CalledOff struct {
	Kind   BattleKind      `json:"kind" enum:"invasion,uprising,honnoji" doc:"An uprising is a riot or a revolt"`
	Source *scenario.Place `json:"source,omitempty" doc:"The fief that an invader's army has returned to"`
	Target scenario.Place  `json:"target"`
}

// live is file.nes-live.
func (p page) live(offset int) (*Save, error) {
	land, form, err := p.form()
	if err != nil {
		return nil, err
	}
	calledOff, err := p.callOffBattle(land, form)
	if err != nil {
		return nil, err
	}
	save, err := p.saveOf(land, form, offset)
	if err != nil {
		return nil, err
	}
	save.CalledOff = calledOff
	fief := int(p[atOrdering])
	if calledOff == nil && p[atMode] == atOrders && p[atActiveFief] == p[atOrdering] && fief < form.Scenario && save.State.Fiefs[fief].Policy == realm.Direct {
		save.OnTurn, save.Merchant, save.State.Turn = fief, p[atFlags]&1 != 0, slices.Index(form.Order, fief)
	}
	return save, nil
}

// callOffBattle is file.nes-battle. It returns nil if the page was not taken in a battle.
func (p page) callOffBattle(s *scenario.Scenario, form *realm.StateForm) (*CalledOff, error) {
	if callOffHonnoji(&s.Land, form) {
		return &CalledOff{Kind: Honnoji, Target: s.Fiefs[s.Land.Kyoto]}, nil
	}
	if p[atMode] != inBattle {
		return nil, nil
	}
	source, target, fiefs := p.word(atActiveFief), p.word(atTarget), realm.Range{0, len(s.Fiefs) - 1}
	gold, rice, men := p.word(atArmy), p.word(atArmy+2), p.word(atArmy+4)
	switch {
	case !fiefs.Holds(target) || source != rebels && !fiefs.Holds(source):
		return nil, fmt.Errorf("it was taken during a battle, but of fief %d against fief %d, and the game has %d", source, target, len(s.Fiefs))
	case source == rebels:
		return &CalledOff{Kind: Uprising, Target: s.Fiefs[target]}, nil
	case form.Fiefs[source].Owner == form.Fiefs[target].Owner:
		return nil, nil // the conquest is already in the table, and the army with it
	}
	home := &form.Fiefs[source]
	home.Gold, home.Rice, home.Men = home.Gold+max(gold, 0), home.Rice+max(rice, 0), home.Men+max(men, 0)
	return &CalledOff{Kind: Invasion, Source: &s.Fiefs[source], Target: s.Fiefs[target]}, nil
}

// callOffHonnoji gives Oda back the fiefs that Akechi holds while season.honnoji is under way, and reports whether it was.
// Akechi's army was taken from no fief, so it returns to none.
func callOffHonnoji(land *realm.Land, form *realm.StateForm) (underWay bool) {
	if land.Oda == realm.None || form.Honnoji == realm.HonnojiToCome || form.Fiefs[land.Kyoto].Owner != land.Oda {
		return false
	}
	for i := range form.Fiefs {
		if f := &form.Fiefs[i]; f.Owner == land.Akechi() {
			f.Owner, underWay = land.Oda, true
			if f.Policy == realm.Computer {
				f.Policy = realm.Direct
			}
		}
	}
	if form.Honnoji != realm.HonnojiPast {
		form.Honnoji, underWay = realm.HonnojiToCome, true
	}
	return underWay
}
