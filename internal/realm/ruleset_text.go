package realm

import (
	"strings"

	"github.com/tenka/tenka/internal/spelling"
)

// ParseRules reads rule sets and switches joined by "+", such as "nes+snes.standing", and adds the house rules.
func ParseRules(text string, house []string) (RuleSet, error) {
	var r RuleSet
	for part := range strings.SplitSeq(text, "+") {
		name := strings.ToLower(strings.TrimSpace(part))
		known := r.turnOn(func(s *Switch) bool { return !s.IsHouseRule() && (s.Name == name || s.RuleSet == name) })
		if !known && name != baseRuleSet {
			return r, spelling.Unknown("rule set or switch", part, append(SwitchNames(), RuleSetNames...))
		}
	}
	for _, given := range house {
		name := strings.ToLower(strings.TrimSpace(given))
		known := r.turnOn(func(s *Switch) bool { return s.IsHouseRule() && s.Name == name })
		if !known {
			return r, spelling.Unknown("house rule", given, HouseRuleNames())
		}
	}
	return r, nil
}

// turnOn turns on every switch that matches, and reports whether any did.
func (r *RuleSet) turnOn(matches func(*Switch) bool) (found bool) {
	for i := range Switches {
		if s := &Switches[i]; matches(s) {
			s.Set(r, true)
			found = true
		}
	}
	return found
}

// Name returns a rule set's name and any further switches, as ParseRules reads them.
func (r RuleSet) Name() string {
	base, extra := baseRuleSet, ""
	for _, set := range RuleSetNames[1:] {
		on, whole := "", true
		for i := range Switches {
			switch s := &Switches[i]; {
			case s.RuleSet != set:
			case s.IsOn(&r):
				on += "+" + s.Name
			default:
				whole = false
			}
		}
		switch {
		case whole && base == baseRuleSet:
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
	return switchNames(func(s *Switch) bool { return s.IsHouseRule() && s.IsOn(&r) })
}
