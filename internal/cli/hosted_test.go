package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/server"
)

// hosted is a real "tenka serve", and a client of it.
type hosted struct {
	t       testing.TB
	process *exec.Cmd
	url     string
	logFile string
	client  *http.Client
}

func startServing(t testing.TB, folder string, flags ...string) *hosted {
	t.Helper()
	// A spare connection is dropped before the server tires of waiting for its first request.
	transport := &http.Transport{MaxIdleConnsPerHost: 1000, IdleConnTimeout: 5 * time.Second}
	h := &hosted{t: t, logFile: filepath.Join(t.TempDir(), "log"), client: &http.Client{Transport: transport}}
	h.process = exec.Command("tenka", append([]string{"serve", "--listen", "127.0.0.1:0", "--data", folder}, flags...)...)
	h.process.Env = append(os.Environ(), "TENKA_WEBHOOK=", "TENKA_PASSWORD=")
	log := mt.Must(os.Create(h.logFile))
	defer log.Close()
	h.process.Stderr = log
	out := mt.Must(h.process.StdoutPipe())
	if err := h.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.kill)
	url, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("it did not start: %s", h.log())
	}
	h.url = strings.TrimSpace(url)
	return h
}

func tenka(args ...string) (string, error) {
	output, err := exec.Command("tenka", args...).CombinedOutput()
	return string(output), err
}

func (h *hosted) kill() {
	_, _ = h.process.Process.Kill(), h.process.Wait() // it may have ended already
	h.client.CloseIdleConnections()
}

func (h *hosted) log() string { return string(mt.Must(os.ReadFile(h.logFile))) }

// metrics needs the flag --metrics.
func (h *hosted) metrics() string {
	address := regexp.MustCompile(`"serving metrics","address":"([^"]+)"`).FindStringSubmatch(h.log())[1]
	response, err := h.client.Get("http://" + address + "/metrics")
	if err != nil {
		h.t.Fatal(err)
	}
	defer response.Body.Close()
	return string(mt.Must(io.ReadAll(response.Body)))
}

// refused is an answer other than success.
type refused struct{ server.Problem }

func (r refused) Error() string { return fmt.Sprint(r.Status, " ", r.Code) }

// open sends a line such as "GET /server", and returns the body of a successful answer.
func (h *hosted) open(line, secret string, body any) (io.ReadCloser, error) {
	method, path, _ := strings.Cut(line, " ")
	var data []byte
	if body != nil {
		data = []byte(mt.JSON(body))
	}
	request := mt.Must(http.NewRequest(method, h.url+"api/v1"+path, bytes.NewReader(data)))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+secret)
	response, err := h.client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode < 300 {
		return response.Body, nil
	}
	defer response.Body.Close()
	var r refused
	if err := json.NewDecoder(response.Body).Decode(&r.Problem); err != nil {
		return nil, err
	}
	return nil, r
}

func call[T any](h *hosted, line, secret string, body any) (answer T, err error) {
	stream, err := h.open(line, secret, body)
	if err != nil {
		return answer, err
	}
	defer stream.Close()
	data, err := io.ReadAll(stream)
	if err == nil {
		err = json.Unmarshal(data, &answer)
	}
	return answer, err
}

// testTable is an online game, with its secrets.
type testTable struct {
	id, path, host string
	seats          []string
}

func (h *hosted) startGame(clock int, fiefs ...int) testTable {
	settings := &online.Settings{Scenario: "17", Difficulty: 1, House: []string{"truce"}}
	opened := mt.Must(call[online.Grant](h, "POST /tables", "", online.OpenTableRequest{Settings: settings, Clock: clock}))
	p := testTable{id: opened.Table.ID, path: "/games/" + opened.Table.ID, host: opened.Secret}
	for _, fief := range fiefs {
		joining := online.JoinRequest{Name: fmt.Sprint("Player ", fief), Fief: &fief, Roll: online.Roll{Total: 450}}
		p.seats = append(p.seats, mt.Must(call[online.Grant](h, "POST "+p.path+"/seats", opened.Table.Invitation, joining)).Secret)
	}
	mt.Must(call[online.Table](h, "POST "+p.path+"/start", p.host, nil))
	return p
}

func (p testTable) everySeat() string { return strings.Join(p.seats, ",") }
