// Command profile turns a CPU profile into the one that guides the compiler. scripts/pgo.sh runs it.
//
// The compiler inlines a hot call, but then takes the calls inside it for cold, since it looks them up under their new caller.
// The rules are many short functions, so this lists each call under its outer callers as well.
package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/google/pprof/profile"
)

// maxDepth is how many callers a call is listed under.
const maxDepth = 6

func main() {
	p, err := profile.Parse(os.Stdin)
	if err == nil {
		listUnderOuterCallers(p)
		err = cmp.Or(p.CheckValid(), p.Compact().Write(os.Stdout))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "profile:", err)
		os.Exit(2)
	}
}

// listUnderOuterCallers replaces each stack with samples of one call each: a callee, and a caller at the line of the call.
func listUnderOuterCallers(p *profile.Profile) {
	stacks, known := p.Sample, map[profile.Line]*profile.Location{}
	p.Sample, p.Location = nil, nil
	locate := func(function *profile.Function, line int64) *profile.Location {
		at := profile.Line{Function: function, Line: line}
		if known[at] == nil {
			known[at] = &profile.Location{ID: uint64(len(known) + 1), Line: []profile.Line{at}}
			p.Location = append(p.Location, known[at])
		}
		return known[at]
	}
	for _, stack := range stacks {
		var frames []profile.Line
		for _, location := range stack.Location {
			frames = append(frames, location.Line...)
		}
		for i, callee := range frames {
			for _, caller := range frames[i+1 : min(len(frames), i+1+maxDepth)] {
				call := []*profile.Location{locate(callee.Function, 0), locate(caller.Function, frames[i+1].Line)}
				p.Sample = append(p.Sample, &profile.Sample{Location: call, Value: stack.Value})
			}
		}
	}
}
