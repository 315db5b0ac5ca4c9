package realm

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

// Source of truth: the tables of chapter 11.
func TestParseRules(t *testing.T) {
	tests := []struct {
		text, name string
		want       RuleSet
	}{
		{"nes", "nes", RuleSet{}},
		{" SNES ", "snes", RuleSet{OneResolver: true, Standing: true, LuckyFief: true}},
		{"pc98", "pc98", RuleSet{Lifespan: true, Illness: true, Grudge: true, Leader: true, Kaga: true, Guards: true, Regent: true}},
		{"nes+snes.standing", "nes+snes.standing", RuleSet{Standing: true}},
		{"pc98.kaga + snes", "snes+pc98.kaga", RuleSet{OneResolver: true, Standing: true, LuckyFief: true, Kaga: true}},
		{"snes.lucky-fief+snes.standing+snes.one-resolver", "snes", RuleSet{OneResolver: true, Standing: true, LuckyFief: true}},
	}
	for _, tt := range tests {
		if got, err := ParseRules(tt.text, nil); err != nil || got != tt.want || got.Name() != tt.name {
			t.Errorf("ParseRules(%q) = %+v named %q, %v; want %+v named %q", tt.text, got, got.Name(), err, tt.want, tt.name)
		}
	}
	got, err := ParseRules("nes", []string{"Open", "truce"})
	if err != nil || got != (RuleSet{Truce: true, Open: true}) || !slices.Equal(got.House(), []string{"truce", "open"}) {
		t.Errorf("the house rules are read as %+v and listed as %v (%v)", got, got.House(), err)
	}
}

func TestEverySetOfSwitchesComesBackFromItsName(t *testing.T) {
	for bits := range 1 << len(Switches) {
		var want RuleSet
		for i, s := range Switches {
			s.Set(&want, bits>>i&1 == 1)
		}
		if got, err := ParseRules(want.Name(), want.House()); err != nil || got != want {
			t.Fatalf("%+v is named %q, which reads as %+v (%v)", want, want.Name(), got, err)
		}
	}
}

func TestParseRulesSuggestsTheNearestName(t *testing.T) {
	tests := []struct{ text, house, want string }{
		{"nes+snes.standng", "open", "did you mean snes.standing?"},
		{"pc89", "open", "did you mean pc98?"},
		{"nes+", "open", `unknown rule set or switch ""`},
		{"truce", "open", `unknown rule set or switch "truce"`},
		{"nes", "truse", "did you mean truce?"},
	}
	for _, tt := range tests {
		if _, err := ParseRules(tt.text, []string{tt.house}); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("ParseRules(%q, %q) gives %v, want an error with %q", tt.text, tt.house, err, tt.want)
		}
	}
}

func TestEveryFieldOfARuleSetHasOneSwitch(t *testing.T) {
	fields := reflect.TypeFor[RuleSet]()
	for i := range fields.NumField() {
		var r RuleSet
		reflect.ValueOf(&r).Elem().Field(i).SetBool(true)
		if on := switchNames(func(s *Switch) bool { return s.IsOn(&r) }); len(on) != 1 {
			t.Errorf("RuleSet.%s is read by the switches %v; give it one entry in Switches", fields.Field(i).Name, on)
		}
	}
}
