package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
)

// botServer runs "tenka play" or "tenka serve" for the length of a test, and returns its URL.
func botServer(t *testing.T, args ...string) string {
	t.Helper()
	process := exec.CommandContext(t.Context(), "tenka", append(args, "--listen", "127.0.0.1:0", "--data", t.TempDir())...)
	process.Env = append(os.Environ(), "TENKA_WEBHOOK=", "TENKA_PASSWORD=")
	out := mt.Must(process.StdoutPipe())
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = process.Wait() }) // the test's context has killed it
	return strings.TrimSpace(mt.Must(bufio.NewReader(out).ReadString('\n')))
}

// apiReply holds what these tests read of any answer.
type apiReply struct {
	ID, Secret, Code string
	Table            struct{ ID, Invitation string }
	Result           struct{ Orders, Seasons int }
}

func askAPI(t *testing.T, method, url, secret, body string) (reply apiReply) {
	t.Helper()
	request := mt.Must(http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body)))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+secret)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

// startHTTPBot returns a function that waits for the example to finish its game.
func startHTTPBot(t *testing.T, args ...string) (wait func()) {
	t.Helper()
	var out bytes.Buffer
	process := exec.CommandContext(t.Context(), "python3", append([]string{"-B", "../../examples/http_bot.py"}, args...)...)
	process.Stdout, process.Stderr = &out, &out
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	return func() {
		if err := process.Wait(); err != nil || !strings.HasPrefix(out.String(), "The game ended for seat 0") {
			t.Fatalf("%v: %s", err, &out)
		}
	}
}

// Both games give the bot Hida at difficulty 5, so that they are short.

func TestTheExampleBotPlaysALocalGame(t *testing.T) {
	needPython(t)
	address := botServer(t, "play", "--no-open")
	game := askAPI(t, "POST", address+"api/v1/games", "", `{"scenario": "17", "difficulty": 5, "seed": "3", "house": ["truce"],
		"players": [{"fief": 5, "health": 60, "drive": 60, "luck": 60, "charm": 60, "iq": 60}]}`)
	startHTTPBot(t, address, game.ID)()
	if got := askAPI(t, "GET", address+"api/v1/games/"+game.ID, "", ""); got.Result.Orders == 0 {
		t.Errorf("the server has no finished game with orders in it: %+v", got)
	}
}

func TestTheExampleBotPlaysFromASeatLink(t *testing.T) {
	needPython(t)
	address := botServer(t, "serve", "--rate=0")
	host := askAPI(t, "POST", address+"api/v1/tables", "", `{"settings": {"scenario": "17", "difficulty": 5, "house": ["truce"]}}`)
	game := address + "api/v1/games/" + host.Table.ID
	seat := askAPI(t, "POST", game+"/seats", host.Table.Invitation, `{"name": "Bot", "fief": 5}`)
	wait := startHTTPBot(t, address+"#/join/"+host.Table.ID+"/"+seat.Secret)
	if started := askAPI(t, "POST", game+"/start", host.Secret, ""); started.Code != "" {
		t.Fatalf("the game did not start: %s", started.Code)
	}
	wait()
	if got := askAPI(t, "GET", game, seat.Secret, ""); got.Result.Seasons == 0 {
		t.Errorf("the server has no finished game: %+v", got)
	}
}

func TestTheLabRunsNoProgram(t *testing.T) {
	needPython(t)
	address, traces := botServer(t, "play", "--no-open"), t.TempDir()
	_, program, _ := strings.Cut(faultySeat+`none "`+traces+`"`, "=")
	for name, refused := range map[string]bool{"pass": false, program: true} {
		body := `{"scenario": "17", "difficulty": 1, "games": 1, "years": 1, "seats": [{"fief": 1, "bot": ` + mt.JSON(name) + `}]}`
		if got := askAPI(t, "POST", address+"api/v1/lab/sim", "", body); (got.Code != "") != refused || len(mt.Must(os.ReadDir(traces))) > 0 {
			t.Errorf("the Lab answers %s with %+v", name, got)
		}
	}
}
