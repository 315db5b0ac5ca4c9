package view

import "github.com/tenka/tenka/internal/realm"

// stopTrial is the panic that ends a trial early, once its result is known.
type stopTrial struct{}

// runUntilStopped calls play, and recovers from stopTrial.
func runUntilStopped(play func()) {
	defer func() {
		if found := recover(); found != nil && found != (stopTrial{}) {
			panic(found)
		}
	}()
	play()
}

// sinkFunc is a Sink made of one function.
type sinkFunc func(realm.Event)

func (l sinkFunc) Report(event realm.Event, _ realm.Set) { l(event) }

// playerFunc is a Player made of one function. An answer that is refused ends the trial.
type playerFunc func(realm.Prompt) realm.Answer

func (s playerFunc) Decide(p realm.Prompt) realm.Answer { return s(p) }
func (playerFunc) Refused(realm.Refusal)                { panic(stopTrial{}) }

// extremeRolls is a Script that rolls the lowest or the highest every time.
type extremeRolls bool

const (
	lowest  extremeRolls = false
	highest extremeRolls = true
)

func (high extremeRolls) Next(n int, _ string) int {
	if high {
		return n - 1
	}
	return 0
}
