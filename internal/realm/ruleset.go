package realm

import (
	"strings"

	"github.com/tenka/tenka/internal/spelling"
)

// RuleSet holds the switches and house rules of chapter 11. Its zero value is nes.
type RuleSet struct {
	OneResolver, Standing, LuckyFief                        bool
	Lifespan, Illness, Grudge, Leader, Kaga, Guards, Regent bool

	Truce, Open bool
	// NoAssassins closes that mission to every seat.
	NoAssassins bool
}

// RuleSetNames lists the named rule sets.
var RuleSetNames = []string{"nes", "snes", "pc98"}

// Switch is one named switch or house rule of a RuleSet.
type Switch struct {
	Name string
	On   *bool
}

// Switches returns the switches. Each is named after the rule set that has it on.
func (r *RuleSet) Switches() []Switch {
	return []Switch{
		{"snes.one-resolver", &r.OneResolver}, {"snes.standing", &r.Standing}, {"snes.lucky-fief", &r.LuckyFief},
		{"pc98.lifespan", &r.Lifespan}, {"pc98.illness", &r.Illness}, {"pc98.grudge", &r.Grudge},
		{"pc98.leader", &r.Leader}, {"pc98.kaga", &r.Kaga}, {"pc98.guards", &r.Guards}, {"pc98.regent", &r.Regent},
	}
}

func (r *RuleSet) houseRules() []Switch {
	return []Switch{{"truce", &r.Truce}, {"open", &r.Open}, {"no-assassins", &r.NoAssassins}}
}

// SwitchNames lists the switches.
func SwitchNames() []string { return switchNames(new(RuleSet).Switches()) }

// HouseRuleNames lists the house rules.
func HouseRuleNames() []string { return switchNames(new(RuleSet).houseRules()) }

// ParseRules reads rule sets and switches joined by "+", such as "nes+snes.standing", and adds the house rules.
func ParseRules(text string, house []string) (RuleSet, error) {
	var r RuleSet
	for part := range strings.SplitSeq(text, "+") {
		name := strings.ToLower(strings.TrimSpace(part))
		if known := turnOn(r.Switches(), name); !known && name != "nes" {
			return r, spelling.Unknown("rule set or switch", part, append(switchNames(r.Switches()), RuleSetNames...))
		}
	}
	for _, name := range house {
		if !turnOn(r.houseRules(), strings.ToLower(strings.TrimSpace(name))) {
			return r, spelling.Unknown("house rule", name, switchNames(r.houseRules()))
		}
	}
	return r, nil
}

func turnOn(switches []Switch, name string) (known bool) {
	for _, s := range switches {
		if s.Name == name || strings.HasPrefix(s.Name, name+".") {
			*s.On, known = true, true
		}
	}
	return known
}

func switchNames(switches []Switch) []string {
	names := make([]string, len(switches))
	for i, s := range switches {
		names[i] = s.Name
	}
	return names
}

// Name returns a rule set's name and any further switches, as ParseRules reads them.
func (r RuleSet) Name() string {
	base, extra := "nes", ""
	for _, set := range RuleSetNames[1:] {
		on, whole := "", true
		for _, s := range r.Switches() {
			switch {
			case !strings.HasPrefix(s.Name, set):
			case *s.On:
				on += "+" + s.Name
			default:
				whole = false
			}
		}
		switch {
		case whole && base == "nes":
			base = set
		case whole:
			extra += "+" + set
		default:
			extra += on
		}
	}
	return base + extra
}

// House returns the names of the house rules in use. It is never nil.
func (r RuleSet) House() []string {
	names := []string{}
	for _, s := range r.houseRules() {
		if *s.On {
			names = append(names, s.Name)
		}
	}
	return names
}
