package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/sqlite"
)

// startPlaying runs the real process, and returns the URL that it prints.
func startPlaying(t *testing.T, folder string) (*exec.Cmd, string) {
	t.Helper()
	process := exec.CommandContext(t.Context(), "tenka", "play", "--listen", "127.0.0.1:0", "--no-open", "--data", folder)
	out := mt.Must(process.StdoutPipe())
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	url, err := bufio.NewReader(out).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:[1-9]\d*/\n$`).MatchString(url) {
		t.Fatalf("it printed %q: %v", url, err)
	}
	return process, url[:len(url)-1]
}

// post returns the entry in a response. Its only error is that the server has gone.
func post(t *testing.T, url string, body []byte) (entry service.Entry, err error) {
	t.Helper()
	response, err := http.Post(url, "application/json", bytes.NewReader(body))
	if err != nil {
		return entry, err
	}
	defer response.Body.Close()
	if response.StatusCode >= 300 {
		t.Fatalf("%s answered %s", body, response.Status)
	}
	err = json.NewDecoder(response.Body).Decode(&entry)
	return entry, err
}

func TestAKilledProcessLosesNoAcknowledgedAnswer(t *testing.T) {
	t.Parallel()
	folder, moments := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	// A twin of the game is played here, to say what must have been kept.
	twin, player := mt.Read(t, "../../web/e2e/positions/ten-fiefs.tenka"), mt.NewConqueror(1)
	var game service.Entry
	for kills, midBattle := 0, 0; kills < 12 || midBattle < 2; kills++ {
		process, url := startPlaying(t, folder)
		if kills == 0 {
			game = mt.Must(post(t, url+"api/v1/imports", twin.Export("")))
		}
		var unacknowledged realm.Answer
		for killing := false; ; killing = true {
			if twin.Finished() {
				t.Fatalf("the game was over after %d kills, %d of them in battle", kills, midBattle)
			}
			unacknowledged = player.Decide(twin.Game(), twin.Asked())
			move := mt.JSON(map[string]any{"revision": game.Revision, "answer": unacknowledged})
			entry, err := post(t, fmt.Sprintf("%sapi/v1/games/%s/moves", url, game.ID), []byte(move))
			if err != nil {
				break
			}
			if game = entry; !killing {
				time.AfterFunc(time.Duration(moments.IntN(20_000))*time.Microsecond, func() { _ = process.Process.Kill() })
			}
			twin.Give(unacknowledged)
		}
		_ = process.Wait() // it was killed

		record, revision := readStored(t, folder, game.ID)
		if revision == game.Revision+1 { // stored, and killed before it could say so
			game.Revision++
			twin.Give(unacknowledged)
		}
		if record.Head.PlayStats = twin.Record.Head.PlayStats; revision != game.Revision || mt.JSON(record) != mt.JSON(twin.Record) {
			t.Fatalf("kill %d: revision %d was acknowledged, and %d is stored with %+v", kills, game.Revision, revision, record.Head.Counts)
		}
		if twin.Game().Battle.InProgress {
			midBattle++
		}
	}
}

// readStored reads a copy of the folder, so that the next process has the crash to recover from.
func readStored(t *testing.T, folder, id string) (*match.Record, int) {
	t.Helper()
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(folder)); err != nil {
		t.Fatal(err)
	}
	games := mt.Must(sqlite.Open(t.Context(), copied))
	defer games.Close()
	stored, history, err := games.LoadAll(t.Context(), id)
	if err != nil {
		t.Fatal(err)
	}
	return &match.Record{Setup: stored.Setup, Head: stored.Head, History: history}, stored.Revision
}
