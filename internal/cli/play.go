package cli

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/store"
)

// usualAddress stays the same from run to run, so that an open page finds the game again.
const usualAddress = "127.0.0.1:1560"

func newPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play",
		Short:   "Play in a browser on this machine",
		Long:    "Serves the game on loopback, prints its URL and opens the browser. Every move is saved at once.",
		Example: "  tenka play --listen 127.0.0.1:8080 --no-open",
		Args:    cobra.NoArgs,
	}
	address := cmd.Flags().String("listen", usualAddress, "the loopback `address` to serve on; port 0 takes any free one")
	noOpen := cmd.Flags().Bool("no-open", false, "do not open the browser")
	return withStore(cmd, func(games *store.Store, _ []string) error {
		listener, err := listenLocally(*address, cmd.Flags().Changed("listen"))
		if err != nil {
			return err
		}
		url := "http://" + listener.Addr().String() + "/"
		fmt.Fprintln(cmd.OutOrStdout(), url)
		cmd.PrintErrln("Tenka is running. Every move is saved; press Ctrl-C to stop.")
		if !*noOpen {
			go openBrowser(cmd, url)
		}
		return serve(cmd.Context(), listener, server.New(games))
	})
}

func listenLocally(address string, chosen bool) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = net.LookupPort("tcp", port)
	}
	if err != nil {
		return nil, usagef("--listen %q is not a host and a port; write it like %s", address, usualAddress)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	if !server.IsLoopback(host) {
		return nil, usagef("--listen %s would let other machines into every game; use 127.0.0.1:%s", address, port)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil && !chosen {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		return nil, fmt.Errorf("%w; stop what uses that port, or choose another with --listen", err)
	}
	return listener, nil
}

func openBrowser(cmd *cobra.Command, url string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(url) != nil {
		cmd.PrintErrln("No browser could be opened; open", url, "yourself.")
	}
}

// serve answers requests until the context ends, and then lets those under way finish.
func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	s := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if s.Shutdown(grace) != nil {
		return s.Close() // only a Lab job takes that long
	}
	return nil
}
