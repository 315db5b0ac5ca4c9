package online

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/tenka/tenka/internal/service"
)

// retryWaits are the pauses before each attempt to deliver an announcement.
var retryWaits = []time.Duration{0, 2 * time.Second, 30 * time.Second}

// delivery is one announcement on its way to one receiver.
type delivery struct {
	game string
	// post makes one attempt. If it returns a [service.Error], no other is made.
	post func(context.Context, *http.Client) (*http.Response, error)
	// onGone, if set, takes an answer of 404 or 410 as final.
	onGone func(context.Context) error
}

// deliveryQueue delivers announcements in the background, so that no game waits for them. It follows no redirect.
type deliveryQueue struct {
	tables *Tables
	// receiver names the other end in the log.
	receiver string
	client   http.Client
	pending  *semaphore.Weighted
	failures atomic.Int64
}

// newDeliveryQueue returns a queue that drops announcements while maxPending are on their way.
func newDeliveryQueue(t *Tables, receiver string, maxPending int64) *deliveryQueue {
	noRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	transport := t.options.Transport
	if transport == nil {
		// Announcements are far apart, so connections are not kept.
		transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}
	}
	client := http.Client{Transport: transport, Timeout: 10 * time.Second, CheckRedirect: noRedirect}
	return &deliveryQueue{tables: t, receiver: receiver, client: client, pending: semaphore.NewWeighted(maxPending)}
}

func (q *deliveryQueue) add(d delivery) {
	if !q.pending.TryAcquire(1) {
		q.logFailure(d, errors.New("too many are waiting"))
		return
	}
	q.tables.goBackground(func() {
		defer q.pending.Release(1)
		if err := q.deliver(q.tables.running, d); err != nil {
			q.logFailure(d, err)
		}
	})
}

func (q *deliveryQueue) logFailure(d delivery, err error) {
	if failed, is := errors.AsType[*url.Error](err); is {
		err = failed.Err // the receiver's URL is itself a secret
	}
	q.failures.Add(1)
	slog.Warn(q.receiver+" missed an announcement", "game", d.game, "error", err)
}

func (q *deliveryQueue) deliver(ctx context.Context, d delivery) (err error) {
	for _, wait := range retryWaits {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
		err = q.attempt(ctx, d)
		if _, isRefused := errors.AsType[*service.Error](err); err == nil || isRefused {
			break
		}
	}
	return err
}

func (q *deliveryQueue) attempt(ctx context.Context, d delivery) error {
	response, err := d.post(ctx, &q.client)
	if err != nil {
		return err
	}
	response.Body.Close()
	switch status := response.StatusCode; {
	case d.onGone != nil && (status == http.StatusNotFound || status == http.StatusGone):
		return d.onGone(ctx)
	case status >= http.StatusMultipleChoices:
		return fmt.Errorf("it answered %s", response.Status)
	}
	return nil
}
