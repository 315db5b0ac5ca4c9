package service

import (
	"context"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/fair"
)

// LabJob is a request to the Lab that has been checked. The Lab takes no other until this one has been run, once.
// It reports its progress from 0 to 1, once for each percent, and stops when its context ends.
type LabJob[Result any] func(ctx context.Context, progress func(float64)) (*Result, error)

// newLabJob checks some options, which hold the run, and claims the Lab for them.
func newLabJob[Options, Result any](s *Service, options *Options, run *analysis.Run, validate func() error, work func(context.Context, Options) (*Result, error)) (LabJob[Result], error) {
	if err := validate(); err != nil {
		return nil, Describe(err, false)
	}
	if !s.labLock.TryLock() {
		return nil, Errorf(Overloaded, "lab_busy", "the Lab runs one job at a time; wait for it, or cancel it")
	}
	return func(ctx context.Context, progress func(float64)) (*Result, error) {
		defer s.labLock.Unlock()
		return described(whenCoreIsFree(ctx, 0, func(job *fair.Job) (*Result, error) {
			reported := -1
			run.Progress = func(done, total int) {
				if percent := 100 * done / max(total, 1); percent > reported {
					reported = percent
					progress(float64(done) / float64(max(total, 1)))
				}
				_ = job.Yield() // the work sees for itself that its context has ended
			}
			return work(ctx, *options)
		}))
	}, nil
}
