package study

import (
	"context"
	"sync"
	"time"
)

// reportEvery is how often progress is reported. A server lets other work run at each report.
const reportEvery = 3 * time.Millisecond

// progress adds up the parts of a run, each of which is one study under one rule set.
type progress struct {
	ctx    context.Context
	report func(done, total int)
	parts  int

	mu                   sync.Mutex
	begun, played, games int
	reported             time.Time
}

func (p *progress) startPart(games int) { p.begun, p.played, p.games = p.begun+1, 0, games }

func (p *progress) setPlayed(played, _ int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.played = played
	p.send()
}

// keepPlaying reports progress if that is due, and says whether the run is still wanted.
// Games call it as they go, because one seed can take a second in a browser.
func (p *progress) keepPlaying() bool {
	if p.report != nil && p.mu.TryLock() {
		defer p.mu.Unlock()
		if time.Since(p.reported) >= reportEvery {
			p.send()
		}
	}
	return p.ctx.Err() == nil
}

func (p *progress) send() {
	if p.report != nil {
		p.report((p.begun-1)*p.games+p.played, p.parts*p.games)
		p.reported = time.Now()
	}
}
