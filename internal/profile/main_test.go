package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/pprof/profile"
)

func TestACallIsListedUnderEachOuterCallerAtItsOwnLine(t *testing.T) {
	at := func(name string, line int64) profile.Line {
		return profile.Line{Function: &profile.Function{Name: name}, Line: line}
	}
	inlined, outer := &profile.Location{Line: []profile.Line{at("tax", 90), at("town", 50)}}, &profile.Location{Line: []profile.Line{at("turn", 10)}}
	p := &profile.Profile{Sample: []*profile.Sample{{Location: []*profile.Location{inlined, outer}, Value: []int64{7}}}}
	listUnderOuterCallers(p)

	var calls []string
	for _, s := range p.Sample {
		callee, caller := s.Location[0].Line[0], s.Location[1].Line[0]
		calls = append(calls, fmt.Sprint(caller.Function.Name, ":", caller.Line, " ", callee.Function.Name, " ", s.Value[0]))
	}
	if want := []string{"town:50 tax 7", "turn:50 tax 7", "turn:10 town 7"}; !slices.Equal(calls, want) {
		t.Errorf("the calls are %q, want %q", calls, want)
	}
}
