// Package fair shares a few cores among long jobs, so that no caller's work holds up another's.
//
// Make a [Pool], and name a request's caller with [Pool.Attach]. A job then starts with [Begin],
// and calls [Job.Yield] before each piece of its work. Work that is quick needs no job: the pool
// has fewer cores than the machine, so that one is always free for it.
package fair

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A job that waits for a core is due after a delay, and the earliest due goes first. The delay grows with the
// time that the job has used, and with its caller's number of jobs. It is bounded, so that no job starves.
const (
	delayPerTimeUsed = 10
	maxDelayPerJob   = time.Second
)

// maxPiece is how long a job may keep a core without yielding. It then runs on outside the pool until it does.
const maxPiece = 250 * time.Millisecond

// Pool is a number of cores. It is safe for concurrent use.
type Pool struct {
	lock sync.Mutex
	idle int
	// waiting is in the order that the jobs are due.
	waiting []*Job
	// jobs counts each caller's jobs that run or wait.
	jobs map[string]int
}

// NewPool returns a pool that runs so many jobs at a time.
func NewPool(cores int) *Pool { return &Pool{idle: cores, jobs: map[string]int{}} }

type callerKey struct{}

type caller struct {
	pool *Pool
	name string
}

// Attach returns a context whose jobs run in the pool, and count against a caller.
func (p *Pool) Attach(ctx context.Context, callerName string) context.Context {
	return context.WithValue(ctx, callerKey{}, caller{p, callerName})
}

// CallersJobs returns how many jobs of a context's caller run or wait.
func CallersJobs(ctx context.Context) int {
	c, attached := ctx.Value(callerKey{}).(caller)
	if !attached {
		return 0
	}
	c.pool.lock.Lock()
	defer c.pool.lock.Unlock()
	return c.pool.jobs[c.name]
}

// IdleCores returns how many cores of a context's pool no job has.
func IdleCores(ctx context.Context) int {
	c, attached := ctx.Value(callerKey{}).(caller)
	if !attached {
		return 0
	}
	c.pool.lock.Lock()
	defer c.pool.lock.Unlock()
	return c.pool.idle
}

// Job is one request's expensive work. Its methods must not be called at the same time.
type Job struct {
	// Delay lets other jobs go first for so long, for work that nobody is waiting on.
	Delay time.Duration

	caller
	ctx context.Context
	// counted says that it is among its caller's jobs, and running that it has a core.
	counted, running bool
	used             time.Duration
	started, due     time.Time
	granted          chan struct{}
	overrun          *time.Timer
}

// Begin returns a job that has no core yet. If the context is attached to no pool, the job never waits.
func Begin(ctx context.Context) *Job {
	c, _ := ctx.Value(callerKey{}).(caller)
	return &Job{caller: c, ctx: ctx}
}

// Yield lets any job that is due earlier go first, and returns when this one has a core or its context has ended.
func (j *Job) Yield() error {
	pause()
	if j.pool == nil || j.ctx.Err() != nil {
		return j.ctx.Err()
	}
	j.pool.enqueue(j)
	select {
	case <-j.granted:
		return nil
	case <-j.ctx.Done():
		return j.ctx.Err()
	}
}

// End gives the job's core to the next. It may be called again, and so may Yield.
func (j *Job) End() {
	p := j.pool
	if !j.counted {
		return
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	j.counted = false
	p.jobs[j.name]--
	if p.jobs[j.name] == 0 {
		delete(p.jobs, j.name)
	}
	p.stop(j)
	p.grant()
}

func (p *Pool) enqueue(j *Job) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if !j.counted {
		j.counted, j.granted = true, make(chan struct{}, 1)
		p.jobs[j.name]++
	}
	p.stop(j)
	delay := min(delayPerTimeUsed*j.used, maxDelayPerJob) * time.Duration(p.jobs[j.name])
	j.due = time.Now().Add(j.Delay + delay)
	place := slices.IndexFunc(p.waiting, func(other *Job) bool { return other.due.After(j.due) })
	if place < 0 {
		place = len(p.waiting)
	}
	p.waiting = slices.Insert(p.waiting, place, j)
	p.grant()
}

// stop takes a job off its core, or out of the queue.
func (p *Pool) stop(j *Job) {
	if j.running {
		j.running, j.used = false, j.used+time.Since(j.started)
		j.overrun.Stop()
		p.idle++
	} else if place := slices.Index(p.waiting, j); place >= 0 {
		p.waiting = slices.Delete(p.waiting, place, place+1)
	}
}

func (p *Pool) grant() {
	for ; p.idle > 0 && len(p.waiting) > 0; p.idle-- {
		next := p.waiting[0]
		p.waiting = slices.Delete(p.waiting, 0, 1)
		next.running, next.started = true, time.Now()
		next.overrun = time.AfterFunc(maxPiece, func() { p.evict(next) })
		next.granted <- struct{}{}
	}
}

func (p *Pool) evict(j *Job) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if j.running && time.Since(j.started) >= maxPiece {
		p.stop(j)
		p.grant()
	}
}
