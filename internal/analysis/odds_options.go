package analysis

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
)

// MaxMen bounds an overridden value, and the search for the men needed.
const MaxMen = 9999

// FigureNames lists the figures that can be overridden: a fief's values, then its lord's abilities.
var FigureNames = slices.Concat(realm.ValueNames[:], realm.AbilityNames[:])

// Figure overrides one figure of a side.
type Figure struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// Combatant is one side of a war: a fief, with whatever is to be different.
type Combatant struct {
	// Fief counts from 0.
	Fief int
	// Figures holds the overrides. The attacker's men, gold and rice are those of his army:
	// left alone, it is all the fief's men, with one gold and one rice for each.
	Figures []Figure
	Mix     *realm.Mix
	// Led says whether the lord is there. Left nil, he defends his capital and leads no attack.
	Led *bool
	// Player says whether it fights under a player's handicap. Left nil, it is as the fief is.
	Player *bool
}

// OddsOptions describe one invasion. Games is the number of battles fought for each figure measured.
type OddsOptions struct {
	Scenario *scenario.Scenario
	Rules    realm.RuleSet
	// Saved, if it is set, takes the place of the scenario's base state, and brings its own difficulty.
	Saved              *realm.State
	Difficulty         int
	Attacker, Defender Combatant
	Run
}

func (o *OddsOptions) start() *Start {
	return &Start{Scenario: o.Scenario, Rules: o.Rules, Saved: o.Saved, Difficulty: o.Difficulty}
}

// Validate returns the first error in the options.
func (o *OddsOptions) Validate() error {
	start := o.start()
	if err := cmp.Or(start.Validate(), o.Run.Validate()); err != nil {
		return err
	}
	if err := cmp.Or(o.Attacker.validate(start, realm.Attacker), o.Defender.validate(start, realm.Defender)); err != nil {
		return err
	}
	w, names := realm.World{State: *start.state(), Land: &o.Scenario.Land}, o.Scenario.FiefNames()
	w.Truce = 0
	if enemies := w.Enemies(o.Attacker.Fief); enemies == 0 {
		return optionErrorf("fief", "%s has no enemy next to it; name another fief", names[o.Attacker.Fief])
	} else if !enemies.Has(o.Defender.Fief) {
		return optionErrorf("fief", "%s cannot attack %s; the enemies next to it are %s",
			names[o.Attacker.Fief], names[o.Defender.Fief], strings.Join(start.names(enemies), ", "))
	}
	if o.army(start.state().Fiefs[o.Attacker.Fief].Men).Men < 1 {
		return optionErrorf("attacker", "%s has no men; override its men", names[o.Attacker.Fief])
	}
	return nil
}

func (c *Combatant) validate(start *Start, side realm.Side) error {
	if err := inRange(side.String(), c.Fief, 0, start.Scenario.Land.FiefCount-1); err != nil {
		return err
	}
	if start.state().Fiefs[c.Fief].Policy == realm.Vacant {
		return optionErrorf("fief", "%s is vacant; name a fief that has a lord", start.Scenario.Fiefs[c.Fief].Name)
	}
	for _, figure := range c.Figures {
		least, most := bit(side == realm.Attacker && figure.Name == "men"), MaxMen
		if !slices.Contains(FigureNames, figure.Name) {
			return &OptionError{side.String(), spelling.Unknown("figure", figure.Name, FigureNames)}
		}
		if slices.Contains(realm.AbilityNames[:], figure.Name) {
			most = realm.MaxAbility
		}
		if err := inRange(side.String()+"."+figure.Name, figure.Value, least, most); err != nil {
			return err
		}
	}
	if m := c.Mix; m != nil && (slices.Min(m[:]) < 0 || slices.Max(m[:]) > 100 || m[realm.CommandUnit] < 1 || m[0]+m[1]+m[2]+m[3]+m[4] != 100) {
		return optionErrorf(side.String()+".mix", "%v is no mix; give five shares that sum to 100, the first at least 1", *m)
	}
	return nil
}

// figure returns an override, or else the value given.
func (c *Combatant) figure(name string, otherwise int) int {
	for _, figure := range slices.Backward(c.Figures) {
		if figure.Name == name {
			return figure.Value
		}
	}
	return otherwise
}

// army returns the attacker's army, given the men in his fief.
func (o *OddsOptions) army(men int) realm.Stores { return o.armyOf(o.Attacker.figure("men", men)) }

// armyOf returns an army of so many men.
func (o *OddsOptions) armyOf(men int) realm.Stores {
	return realm.Stores{Men: men, Gold: o.Attacker.figure("gold", men), Rice: o.Attacker.figure("rice", men)}
}

// apply makes the overrides.
func (c *Combatant) apply(s *realm.State) {
	f := &s.Fiefs[c.Fief]
	values, abilities := f.Each(), s.LordOf(f).Each()
	for i, figure := range slices.Concat(values[:], abilities[:]) {
		*figure = c.figure(FigureNames[i], *figure)
	}
	f.Mix = *cmp.Or(c.Mix, &f.Mix)
	switch {
	case c.Player == nil:
	case *c.Player:
		f.Policy = realm.Direct
	default:
		f.Policy = realm.Computer
	}
}

// stateAndAttack returns the state and the attack, with every override made.
func (o *OddsOptions) stateAndAttack() (realm.State, realm.Attack) {
	start := o.start()
	s := *start.state()
	s.Difficulty = start.difficulty()
	o.Attacker.apply(&s)
	o.Defender.apply(&s)
	if led := o.Defender.Led; led != nil {
		s.Fiefs[o.Defender.Fief].Capital = *led
	}
	return s, realm.Attack{
		Kind: realm.Invasion, Source: o.Attacker.Fief, Target: o.Defender.Fief,
		Army: o.army(s.Fiefs[o.Attacker.Fief].Men), Led: o.Attacker.Led != nil && *o.Attacker.Led,
	}
}
