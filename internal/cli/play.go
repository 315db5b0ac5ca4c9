package cli

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
)

// defaultAddress stays the same from run to run, so that an open page finds the game again.
const defaultAddress = "127.0.0.1:1560"

func newPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play",
		Short:   "Play in a browser on this machine",
		Long:    "Serves the game on loopback, prints its URL and opens the browser. Every move is saved at once.",
		Example: "  tenka play --listen 127.0.0.1:8080 --no-open",
		Args:    cobra.NoArgs,
	}
	address := cmd.Flags().String("listen", defaultAddress, "the loopback `address` to serve on; port 0 takes any free one")
	noOpen := cmd.Flags().Bool("no-open", false, "do not open the browser")
	return withOwnGames(cmd, func(games *service.Service, _ []string) error {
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
		return serve(cmd.Context(), listener, server.New(games), 2*time.Second)
	})
}

func splitAddress(flag, address string) (host, port string, err error) {
	if host, port, err = net.SplitHostPort(address); err == nil {
		_, err = net.LookupPort("tcp", port)
	}
	if err != nil {
		return "", "", usagef("%s %q is not a host and a port; write it like %s", flag, address, defaultAddress)
	}
	return host, port, nil
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; stop what uses that port, or choose another with %s", err, flag)
	}
	return listener, nil
}

func listenLocally(address string, chosen bool) (net.Listener, error) {
	host, port, err := splitAddress("--listen", address)
	if err != nil {
		return nil, err
	}
	if host == "" {
		host = "127.0.0.1"
	}
	if !server.IsLoopback(host) {
		return nil, usagef("--listen %s would let other machines into every game; use 127.0.0.1:%s, or tenka serve", address, port)
	}
	listener, err := listen("--listen", net.JoinHostPort(host, port))
	if err != nil && !chosen {
		return listen("--listen", net.JoinHostPort(host, "0"))
	}
	return listener, err
}

func openBrowser(cmd *cobra.Command, url string) {
	if openURL(url) != nil {
		cmd.PrintErrln("No browser could be opened; open", url, "yourself.")
	}
}

// serve answers requests until the context ends, and then gives those under way some time to finish.
func serve(ctx context.Context, listener net.Listener, handler http.Handler, grace time.Duration) error {
	s := &http.Server{
		Handler: handler, MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	limited, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if s.Shutdown(limited) != nil {
		return s.Close() // only a Lab job takes that long
	}
	return nil
}
