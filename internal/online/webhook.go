package online

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/sync/semaphore"
)

// maxPendingWebhooks bounds the announcements on their way. A webhook that is down loses the rest, and delays no game.
const maxPendingWebhooks = 64

// retryWaits are the pauses before each attempt to deliver an announcement.
var retryWaits = []time.Duration{0, 2 * time.Second, 30 * time.Second}

// webhookSender delivers announcements in the background.
type webhookSender struct {
	tables  *Tables
	client  http.Client
	pending *semaphore.Weighted
}

func newWebhookSender(t *Tables) *webhookSender {
	noRedirect := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	transport := t.options.WebhookTransport
	if transport == nil {
		transport = &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true} // announcements are far apart
	}
	return &webhookSender{t, http.Client{Transport: transport, Timeout: 10 * time.Second, CheckRedirect: noRedirect}, semaphore.NewWeighted(maxPendingWebhooks)}
}

func (w *webhookSender) send(a announcement) {
	if !w.pending.TryAcquire(1) {
		w.logFailure(a, errors.New("too many are waiting"))
		return
	}
	w.tables.goBackground(func() {
		defer w.pending.Release(1)
		if err := w.deliver(w.tables.running, a); err != nil {
			w.logFailure(a, err)
		}
	})
}

func (w *webhookSender) logFailure(a announcement, err error) {
	if failed, is := errors.AsType[*url.Error](err); is {
		err = failed.Err // a webhook's URL is itself a secret
	}
	w.tables.webhookFailures.Add(1)
	slog.Warn("the webhook missed an announcement", "game", a.Game, "error", err)
}

func (w *webhookSender) deliver(ctx context.Context, a announcement) error {
	body, err := json.Marshal(a)
	if err != nil {
		return err
	}
	for _, wait := range retryWaits {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
		if err = w.post(ctx, body); err == nil {
			break
		}
	}
	return err
}

func (w *webhookSender) post(ctx context.Context, body []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.tables.options.Webhook, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := w.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("it answered %s", response.Status)
	}
	return nil
}
