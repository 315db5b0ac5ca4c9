package server_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/push"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
	"github.com/tenka/tenka/internal/sqlite"
)

// host is a client of a hosted server, which it can restart.
type host struct {
	client
	hosting server.Hosting
	store   *sqlite.Store
	hosted  *server.Hosted
	// push, if set, has it send push messages.
	push *push.Options
}

func newHost(t testing.TB, change func(*server.Hosting)) *host {
	h := &host{client: client{t: t, folder: t.TempDir()}}
	h.hosting.Options = online.Options{MaxGames: 100, MaxStreams: 100, MinClock: time.Minute}
	if change != nil {
		change(&h.hosting)
	}
	h.start()
	t.Cleanup(h.stop)
	return h
}

func (h *host) start() {
	h.store = mt.Must(sqlite.Open(h.t.Context(), h.folder))
	if h.push != nil {
		h.hosting.Push = mt.Must(push.New(h.t.Context(), h.store, *h.push))
	}
	h.hosted = mt.Must(server.Host(h.t.Context(), h.store, h.hosting))
	h.server = h.hosted.Server
}

func (h *host) stop() {
	h.hosted.Close()
	h.store.Close()
}

func (h *host) metric(name string) string {
	w := httptest.NewRecorder()
	h.hosted.Metrics().ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	_, rest, _ := strings.Cut(w.Body.String(), "\n"+name+" ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}

func withSecret(secret string, r *http.Request) *http.Request {
	r.Header.Set("Authorization", "Bearer "+secret)
	return r
}

// testTable is one table of a host, with its secrets.
type testTable struct {
	*host
	id, hostSecret, invitation string
	seats                      []string
}

func (h *host) open(o online.OpenTableRequest) *testTable {
	h.t.Helper()
	if o.Game == "" && o.Settings == nil {
		o.Settings = &online.Settings{Scenario: "17", Difficulty: 1, House: []string{"truce"}}
	}
	opened := decode[online.Grant](h.ok("POST /tables", o))
	return &testTable{host: h, id: opened.Table.ID, hostSecret: opened.Secret, invitation: opened.Table.Invitation}
}

// seat hosts a game that was made here, so that the test knows its dice. It needs withImports.
func (h *host) seat(g *mt.Game, clock int) *testTable {
	h.t.Helper()
	p := h.open(online.OpenTableRequest{Name: "Friday", Game: storetest.Add(h.t, h.store, "", g.Record), Clock: clock})
	for seat := range g.Setup.Seats {
		p.seats = append(p.seats, decode[online.Grant](p.do(p.hostSecret, fmt.Sprintf("POST /seats/%d/secret", seat), nil)).Secret)
	}
	p.do(p.hostSecret, "PATCH /table", object{"paused": false})
	return p
}

func withImports(h *server.Hosting) { h.Imports = true }

// request makes one of a line such as "GET /table", which is under the game's path.
func (p *testTable) request(secret, line string, body any) *http.Request {
	method, path, _ := strings.Cut(line, " ")
	return withSecret(secret, request(method+" /games/"+p.id+path, body))
}

func (p *testTable) do(secret, line string, body any) *httptest.ResponseRecorder {
	p.t.Helper()
	return p.succeeds(p.request(secret, line, body))
}

func (p *testTable) refuses(want, secret, line string, body any) {
	p.t.Helper()
	p.fails(want, p.request(secret, line, body))
}

func (p *testTable) join(name string, fief int) {
	p.t.Helper()
	p.seats = append(p.seats, decode[online.Grant](p.do(p.invitation, "POST /seats", object{"name": name, "fief": fief})).Secret)
}

func (p *testTable) table(secret string) online.Table {
	p.t.Helper()
	return decode[online.Table](p.do(secret, "GET /table", nil))
}

func (p *testTable) position(seat int) service.Position {
	p.t.Helper()
	return decode[service.Position](p.do(p.seats[seat], "GET ", nil))
}

func (p *testTable) answer(seat int, answer any) service.Position {
	p.t.Helper()
	return decode[service.Position](p.do(p.seats[seat], "POST /moves", object{"revision": p.table(p.hostSecret).Revision, "answer": answer}))
}

// pipes is a listener whose one connection is a pipe, so a write waits until it is read, or until its deadline.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (pipes) Close() error   { return nil }
func (pipes) Addr() net.Addr { return &net.TCPAddr{} }

// watched is the server's end of a pipe.
type watched struct {
	net.Conn
	onClose func()
}

func (w watched) Close() error {
	defer w.onClose()
	return w.Conn.Close()
}

// page is an open event stream.
type page struct {
	t     testing.TB
	lines *bufio.Reader
	close func()
	// lastID is what a browser would resume from.
	lastID string
}

func (p *testTable) follow(secret, lastID string) *page {
	near, far := net.Pipe()
	listener, ended := make(pipes, 1), make(chan struct{})
	listener <- watched{far, sync.OnceFunc(func() { close(ended) })}
	close(listener)
	_ = http.Serve(listener, p.server) // it returns once it has taken the connection
	r := p.request(secret, "GET /stream", nil)
	r.Header.Set("Last-Event-ID", lastID)
	if err := r.Write(near); err != nil {
		p.t.Fatal(err)
	}
	response := mt.Must(http.ReadResponse(bufio.NewReader(near), r)) //nolint:bodyclose // closing the pipe ends it
	opened := &page{t: p.t, lines: bufio.NewReader(response.Body), lastID: lastID, close: func() {
		near.Close()
		<-ended
	}}
	p.t.Cleanup(opened.close)
	return opened
}

// next returns the next event's name and data. A heartbeat is named ":", and the end of the stream "".
func (p *page) next() (name, data string) {
	for {
		line, err := p.lines.ReadString('\n')
		switch field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); {
		case err != nil:
			return "", line
		case field == "":
			return name, data
		case field == ":":
			name = field
		case field == "event":
			name = value
		case field == "id":
			p.lastID = value
		case field == "data":
			data = value
		default:
			return "", line
		}
	}
}

// await reads on to an event of a name that is wanted. A heartbeat means that it is not coming.
func await[T any](p *page, name string, wanted func(T) bool) T {
	p.t.Helper()
	for {
		var event T
		got, data := p.next()
		if got == "" || got == ":" {
			p.t.Fatalf("the %s event did not come, but %q %s", name, got, data)
		}
		if got == name && json.Unmarshal([]byte(data), &event) == nil && (wanted == nil || wanted(event)) {
			return event
		}
	}
}
