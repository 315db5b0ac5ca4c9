package service

import (
	"context"
	"sync"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/fair"
)

// LabJob is a request to the Lab that has been checked. The Lab takes no other until this one has been run, once.
// It stops when its context ends.
type LabJob[Result any] func(ctx context.Context, report LabReport[Result]) (*Result, error)

// LabReport is told a job's progress from 0 to 1, at most once for each percent. Some jobs add their result so far.
type LabReport[Result any] func(progress float64, partial *Result)

// claimLab claims the Lab for some work, which must call yield every few milliseconds. Several goroutines may call it.
func claimLab[Result any](s *Service, work func(ctx context.Context, yield func(), report LabReport[Result]) (*Result, error)) (LabJob[Result], error) {
	if !s.labLock.TryLock() {
		return nil, Errorf(Overloaded, "lab_busy", "the Lab runs one job at a time; wait for it, or cancel it")
	}
	return func(ctx context.Context, report LabReport[Result]) (*Result, error) {
		defer s.labLock.Unlock()
		return described(whenCoreIsFree(ctx, 0, func(job *fair.Job) (*Result, error) {
			var yielding sync.Mutex
			yield := func() {
				yielding.Lock()
				defer yielding.Unlock()
				_ = job.Yield() // the work sees for itself that its context has ended
			}
			reported := -1
			return work(ctx, yield, func(progress float64, partial *Result) {
				if percent := int(100 * progress); percent > reported {
					reported = percent
					report(progress, partial)
				}
			})
		}))
	}, nil
}

// newLabJob checks some options, which hold the run, and claims the Lab for them.
func newLabJob[Options, Result any](s *Service, options *Options, run *analysis.Run, validate func() error, work func(context.Context, Options) (*Result, error)) (LabJob[Result], error) {
	if err := validate(); err != nil {
		return nil, Describe(err, false)
	}
	return claimLab(s, func(ctx context.Context, yield func(), report LabReport[Result]) (*Result, error) {
		run.Yield = yield
		run.Progress = func(done, total int) {
			report(float64(done)/float64(max(total, 1)), nil)
			yield()
		}
		return work(ctx, *options)
	})
}
