package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
)

const (
	exampleSeat = "Owari=exec:python3 ../../examples/bot.py"
	faultySeat  = "Echigo=exec:python3 ../execbot/testdata/faulty.py "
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
	var messages bytes.Buffer
	process := exec.CommandContext(t.Context(), "tenka", append([]string{"sim", "--json"}, args...)...)
	process.Stderr = &messages
	out, err := process.Output()
	if err != nil || json.Unmarshal(out, &result) != nil {
		t.Fatalf("%v: %s%s", err, out, &messages)
	}
	return result, messages.String()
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
		_, stderr := simulateJSON(t, "--games=2", "--years=2", "--seat", faultySeat+"illegal", "--seat=Owari=random",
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
