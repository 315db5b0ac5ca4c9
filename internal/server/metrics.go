//go:build !js

package server

import (
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/tenka/tenka/internal/online"
)

// metrics are a hosted server's metrics.
type metrics struct {
	registry  *prometheus.Registry
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
	throttled prometheus.Counter
}

func newMetrics(tables *online.Tables) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, read func() int64) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() int64) {
		add.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("tenka_games_loaded", "Games in memory.", tables.Games.LoadedGames)
	gauge("tenka_streams", "Open event streams.", func() int64 { return tables.Stats().Streams })
	counter("tenka_moves_total", "Moves written to disk.", func() int64 { return tables.Stats().Moves })
	counter("tenka_timeouts_total", "Clocks that ran out.", func() int64 { return tables.Stats().Timeouts })
	counter("tenka_webhook_failures_total", "Announcements that were not delivered.", func() int64 { return tables.Stats().WebhookFailures })
	counter("tenka_push_failures_total", "Push messages that were not delivered.", func() int64 { return tables.Stats().PushFailures })
	return &metrics{
		registry:  registry,
		requests:  add.NewCounterVec(prometheus.CounterOpts{Name: "tenka_requests_total", Help: "Requests to the API."}, []string{"operation", "status"}),
		throttled: add.NewCounter(prometheus.CounterOpts{Name: "tenka_throttled_total", Help: "Requests refused for their address's rate."}),
		durations: add.NewHistogramVec(prometheus.HistogramOpts{Name: "tenka_request_seconds", Help: "Time to answer, but for streams."}, []string{"operation"}),
	}
}

// Metrics returns a hosted server's Prometheus metrics. Serve them on an address that is not public.
func (h *Hosted) Metrics() http.Handler {
	return promhttp.HandlerFor(h.metrics.registry, promhttp.HandlerOpts{})
}

// record counts and logs a request. It logs no header, query or body, nor the path of a request that was not let in,
// since any of them could hold a secret.
func (m *metrics) record(r *http.Request, op *huma.Operation, status int, took time.Duration) {
	m.requests.WithLabelValues(op.OperationID, strconv.Itoa(status)).Inc()
	if op.OperationID != "follow" {
		m.durations.WithLabelValues(op.OperationID).Observe(took.Seconds())
	}
	level, game := slog.LevelDebug, ""
	if status < http.StatusBadRequest || status >= http.StatusInternalServerError {
		game = r.PathValue("id")
	}
	if status >= http.StatusInternalServerError {
		level = slog.LevelError
	}
	slog.Log(r.Context(), level, "request", "operation", op.OperationID, "game", game, "status", status, "ms", took.Milliseconds())
}
