package view

import "github.com/tenka/tenka/internal/realm"

// Samples returns whole states that agree with the view, for playing on from what the seat knows.
func (q *Guesser) Samples() []realm.State {
	samples := make([]realm.State, guessCount)
	for n := range samples {
		samples[n] = *q.Guess(n)
	}
	return samples
}
