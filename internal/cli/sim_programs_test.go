package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
)

const (
	exampleSeat = "Owari=exec:python3 ../../examples/bot.py"
	unrulySeat  = "Echigo=exec:python3 ../analysis/testdata/unruly.py "
)

func needPython(t *testing.T) {
	t.Helper()
	t.Parallel()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Fatalf("this test runs the example bots, which need python3 on the PATH: %v", err)
	}
}

// simulateJSON runs the real process, and returns its result and its standard error.
func simulateJSON(t *testing.T, args ...string) (result analysis.SimResult, stderr string) {
	t.Helper()
	var complaints bytes.Buffer
	process := exec.CommandContext(t.Context(), "tenka", append([]string{"sim", "--json"}, args...)...)
	process.Stderr = &complaints
	out, err := process.Output()
	if err != nil || json.Unmarshal(out, &result) != nil {
		t.Fatalf("%v: %s%s", err, out, &complaints)
	}
	return result, complaints.String()
}

func TestTheExampleBotPlaysLegallyAndBeatsPassing(t *testing.T) {
	needPython(t)
	const owari = 16
	example, stderr := simulateJSON(t, "--games=10", "--years=20", "--difficulty=1", "--house=truce", "--seat", exampleSeat)
	passing, _ := simulateJSON(t, "--games=10", "--years=20", "--difficulty=1", "--house=truce", "--seat=Owari=pass")
	if got := example.Clans[owari]; example.Failed > 0 || stderr != "" || got.Survived <= passing.Clans[owari].Survived || got.MeanFiefs <= 1 {
		t.Errorf("the example has %+v, and passing %+v: %s", got, passing.Clans[owari], stderr)
	}
}

func TestAProgramsGameIsExportedAsItWasPlayed(t *testing.T) {
	needPython(t)
	for game, outcome := range []string{"time", "failed"} {
		path, list := filepath.Join(t.TempDir(), "game.tenka"), filepath.Join(t.TempDir(), "games.csv")
		_, stderr := simulateJSON(t, "--games=2", "--years=2", "--seat", unrulySeat+"illegal", "--seat=Owari=random",
			"--game", fmt.Sprint(game), "--export", path, "--per-game", list)
		m := mt.Must(mt.Must(match.ReadFile(path)).Replay())
		row := strings.Split(string(mt.Must(os.ReadFile(list))), "\n")[1+game]
		want := fmt.Sprintf(",%s,,%s,", outcome, analysis.FingerprintOf(&m.Game().State, m.Game().Land))
		if !strings.Contains(row, want) || m.Finished() == (outcome == "failed") {
			t.Errorf("game %d is listed as %s, and replays to %s", game, row, want)
		}
		if !strings.Contains(stderr, `game 1, fall 1560: seat 0 failed at "order" in Echigo (illegal_answer)`) {
			t.Errorf("the failure is reported as %q", stderr)
		}
	}
}

func TestTheExampleBotPlaysThroughTheAPI(t *testing.T) {
	needPython(t)
	process, address := startPlaying(t, t.TempDir())
	t.Cleanup(func() { _ = process.Wait() }) // the test's context has killed it
	server := mt.Must(url.Parse(address))
	var secret atomic.Value
	relay := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		secret.Store(r.In.Header.Get("Authorization"))
		r.SetURL(server)
	}})
	defer relay.Close()
	for _, bearer := range []string{"", "Bearer s3cret"} {
		// A weak lord in a poor fief, so that the game is short.
		game := mt.Must(post(t, address+"api/v1/games", []byte(`{"scenario": "17", "difficulty": 5, "seed": "3", "house": ["truce"],
			"players": [{"fief": 5, "health": 60, "drive": 60, "luck": 60, "charm": 60, "iq": 60}]}`)))
		args := []string{"-B", "../../examples/http_bot.py", relay.URL, game.ID}
		if bearer != "" {
			args = append(args[:2], relay.URL+"/#/join/"+game.ID+"/s3cret")
		}
		out, err := exec.CommandContext(t.Context(), "python3", args...).CombinedOutput()
		if err != nil || !bytes.HasPrefix(out, []byte("The game ended for seat 0")) || secret.Load() != bearer {
			t.Fatalf("%v, sending %q: %s", err, secret.Load(), out)
		}
		response := mt.Must(http.Get(address + "api/v1/games/" + game.ID))
		var position struct{ Result struct{ Orders int } }
		if err := json.NewDecoder(response.Body).Decode(&position); err != nil || position.Result.Orders == 0 {
			t.Errorf("the server has no finished game with orders in it: %v", err)
		}
		response.Body.Close()
	}
}

func TestTheAPIRunsNoProgram(t *testing.T) {
	needPython(t)
	process, address := startPlaying(t, t.TempDir())
	t.Cleanup(func() { _ = process.Wait() }) // the test's context has killed it
	traces := t.TempDir()
	_, program, _ := strings.Cut(unrulySeat+`none "`+traces+`"`, "=")
	for name, want := range map[string]int{"pass": http.StatusOK, program: http.StatusUnprocessableEntity} {
		body := `{"scenario": "17", "difficulty": 1, "games": 1, "years": 1, "seats": [{"fief": 1, "bot": ` + mt.JSON(name) + `}]}`
		response := mt.Must(http.Post(address+"api/v1/lab/sim", "application/json", strings.NewReader(body)))
		response.Body.Close()
		if response.StatusCode != want || len(mt.Must(os.ReadDir(traces))) > 0 {
			t.Errorf("the Lab answers %s with %s", name, response.Status)
		}
	}
}
