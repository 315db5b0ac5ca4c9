package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"net/url"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/tenka/tenka/internal/push"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/sqlite"
)

// hostFlags are the choices of "tenka serve".
type hostFlags struct {
	server.Hosting
	push             push.Options
	address, metrics string
	level            slog.Level
}

func newServe() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve --listen ADDR",
		Short: "Host games for friends",
		Long: `Serves online games, prints its URL, and logs JSON lines to standard error. Every move is saved at once.

Two settings are secret, and so come from the environment:
  TENKA_PASSWORD  is then needed to make a game
  TENKA_WEBHOOK   is a URL that is told whose turn it is`,
		Example: "  tenka serve --listen :1560\n  tenka serve --listen 127.0.0.1:1560 --behind-proxy --metrics 127.0.0.1:1561",
		Args:    cobra.NoArgs,
	}
	var f hostFlags
	flags := cmd.Flags()
	flags.StringVar(&f.address, "listen", "", "the `address` to serve on, such as :1560 for every network")
	flags.StringVar(&f.metrics, "metrics", "", "a private `address` on which to serve Prometheus metrics at /metrics")
	flags.StringVar(&f.PublicURL, "url", "", "the `URL` that players open, with no path, for the webhook's links")
	flags.StringSliceVar(&f.push.Services, "push-service", nil, "a `host` to send turn notifications to, beside the browsers' known push services; may be repeated")
	flags.StringVar(&f.push.Contact, "push-contact", "", "a mailto: or https `URL` at which push services can reach you (default: this server's address)")
	flags.BoolVar(&f.BehindProxy, "behind-proxy", false, "take clients' addresses from the X-Forwarded-For of one reverse proxy")
	flags.BoolVar(&f.Imports, "imports", false, "let hosts import files")
	flags.BoolVar(&f.Lab, "lab", false, "let anyone use the Lab")
	flags.IntVar(&f.MaxGames, "most-games", 2000, "the most games and lobbies to keep")
	flags.IntVar(&f.MaxStreams, "most-streams", 8000, "the most pages that may be open")
	flags.IntVar(&f.Rate, "rate", 100, "the requests a second that one address may keep up; 0 lifts every limit on an address")
	flags.DurationVar(&f.MinClock, "shortest-clock", time.Minute, "the least time that a host may give for a turn")
	flags.TextVar(&f.level, "log-level", slog.LevelInfo, "debug, info, warn or error; debug logs every request")
	cmd.PreRunE = func(*cobra.Command, []string) error { return f.complete() }
	return withOwnStore(cmd, func(store *sqlite.Store, _ []string) error { return f.host(cmd, store) })
}

func (f *hostFlags) complete() error {
	f.Password, f.Webhook = os.Getenv("TENKA_PASSWORD"), os.Getenv("TENKA_WEBHOOK")
	switch {
	case f.address == "":
		return usagef("--listen is missing; use --listen :1560 for every network, or 127.0.0.1:1560 behind a proxy")
	case f.MaxGames < 1 || f.MaxStreams < 1 || f.Rate < 0:
		return usagef("--most-games and --most-streams are at least 1, and --rate at least 0")
	case f.MinClock < time.Second:
		return usagef("--shortest-clock is at least 1s")
	case f.Webhook != "" && !isWebURL(f.Webhook):
		return usagef("TENKA_WEBHOOK is not a URL; begin it with https:// or http://")
	}
	_, _, err := splitAddress("--listen", f.address)
	if err == nil && f.metrics != "" {
		_, _, err = splitAddress("--metrics", f.metrics)
	}
	return cmp.Or(err, checkPublicURL(f.PublicURL), f.completePush())
}

func (f *hostFlags) completePush() error {
	if err := push.CheckServices(f.push.Services); err != nil {
		return usagef("--push-service %v", err)
	}
	if f.push.Contact == "" {
		if strings.HasPrefix(f.PublicURL, "https://") {
			f.push.Contact = f.PublicURL
		}
	} else if err := push.CheckContact(f.push.Contact); err != nil {
		return usagef("--push-contact %v", err)
	}
	return nil
}

func checkPublicURL(text string) error {
	if text == "" {
		return nil
	}
	if !isWebURL(text) {
		return usagef("--url %q is not a URL; begin it with https:// or http://", text)
	}
	// The page asks for /assets and /api at the root, and a link's own part begins with #.
	u, _ := url.Parse(text) // isWebURL has parsed it
	if root := u.Scheme + "://" + u.Host; u.Path != "" && u.Path != "/" || strings.ContainsAny(text, "?#") {
		return usagef("--url %q goes on after the host's name, but Tenka works only at the root of one; use %s, or give it a host name of its own", text, root)
	}
	return nil
}

func isWebURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https")
}

// tuneCollector spends memory on fewer collections, since those are what delay answers. GOGC and GOMEMLIMIT override it.
func (f *hostFlags) tuneCollector() {
	const memoryPerGame, memoryPerStream = 200 << 10, 50 << 10 // about twice what they hold
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(max(400<<20, int64(f.MaxGames)*memoryPerGame, int64(f.MaxStreams)*memoryPerStream))
	}
}

func (f *hostFlags) host(cmd *cobra.Command, store *sqlite.Store) error {
	slog.SetDefault(slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), &slog.HandlerOptions{Level: f.level})))
	f.tuneCollector()
	public, err := listen("--listen", f.address)
	if err != nil {
		return err
	}
	defer public.Close()
	f.Push, err = push.New(cmd.Context(), store, f.push)
	if err != nil {
		return err
	}
	s, err := server.Host(cmd.Context(), store, f.Hosting)
	if err != nil {
		return err
	}
	defer s.Close()

	group, ctx := errgroup.WithContext(cmd.Context())
	if f.metrics != "" {
		private, err := listen("--metrics", f.metrics)
		if err != nil {
			return err
		}
		routes := http.NewServeMux()
		routes.Handle("GET /metrics", s.Metrics())
		routes.HandleFunc("GET /debug/pprof/", pprof.Index)
		routes.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
		slog.Info("serving metrics", "address", private.Addr().String())
		group.Go(func() error { return serve(ctx, private, routes, 0) })
	}
	fmt.Fprintln(cmd.OutOrStdout(), urlOf(public))
	slog.Info("serving", "address", public.Addr().String(), "version", version(), "password", f.Password != "", "webhook", f.Webhook != "")
	context.AfterFunc(ctx, s.Close) // streams never end by themselves
	group.Go(func() error { return serve(ctx, public, s, 10*time.Second) })
	err = group.Wait()
	slog.Info("stopped")
	return err
}

// urlOf names this machine as others on its network would, if the listener takes every address.
func urlOf(listener net.Listener) string {
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
		own, _ := net.InterfaceAddrs() // without them, loopback will do
		for _, candidate := range own {
			if network, is := candidate.(*net.IPNet); is && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				address.IP = network.IP
				break
			}
		}
	}
	return "http://" + address.String() + "/"
}
