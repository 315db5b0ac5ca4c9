package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
)

// mirroredGame is an online game with a twin here, which is given every acknowledged answer.
type mirroredGame struct {
	testTable
	twin     *mt.Game
	player   mt.Conqueror
	revision int
	// sent is the latest answer, acknowledged or not.
	sent realm.Answer
}

func startMirroredGame(t *testing.T, h *hosted, folder string) *mirroredGame {
	g := &mirroredGame{testTable: h.startGame(3600, 1, 2, 8), player: mt.NewConqueror(1)}
	record, revision := readStored(t, folder, g.id)
	g.twin, g.revision = mt.Open(t, record), revision
	return g
}

func (g *mirroredGame) answer(h *hosted) error {
	g.sent = g.player.Decide(g.twin.Game(), g.twin.Asked())
	_, err := call[struct{}](h, "POST "+g.path+"/moves", g.seats[g.twin.Awaited()], map[string]any{"revision": g.revision, "answer": g.sent})
	if err == nil {
		g.acknowledge()
	}
	return err
}

func (g *mirroredGame) acknowledge() {
	g.revision++
	g.twin.Give(g.sent)
}

// resume checks a game after a kill. The answer that was under way may have been stored or not.
func (g *mirroredGame) resume(t *testing.T, h *hosted) {
	t.Helper()
	table := mt.Must(call[online.Table](h, "GET "+g.path+"/table", g.host, nil))
	if table.Revision == g.revision+1 {
		g.acknowledge()
	}
	if table.Revision != g.revision || table.Awaited != g.twin.Awaited() || (table.Deadline == 0) != g.twin.Finished() {
		t.Fatalf("revision %d was acknowledged, and the table is %+v", g.revision, table)
	}
}

// checkStored compares every stored answer, event and season with the twin's.
func (g *mirroredGame) checkStored(t *testing.T, folder string) {
	t.Helper()
	record, revision := readStored(t, folder, g.id)
	if record.Head.PlayStats = g.twin.Record.Head.PlayStats; revision != g.revision || mt.JSON(record) != mt.JSON(g.twin.Record) {
		t.Fatalf("revision %d was acknowledged, and %d is stored with %+v", g.revision, revision, record.Head.Counts)
	}
}

func TestTwoHundredKillsLoseNoAcknowledgedAnswer(t *testing.T) {
	t.Parallel()
	const folders, kills = 4, 50
	for n := range folders {
		t.Run(fmt.Sprint("folder ", n), func(t *testing.T) {
			t.Parallel()
			folder, moments := t.TempDir(), rand.New(rand.NewPCG(uint64(n), 2))
			games, answers := make([]*mirroredGame, 3), 0
			for kill := 0; ; kill++ {
				h := startServing(t, folder, "--rate", "0")
				for i, g := range games {
					if g != nil {
						if g.resume(t, h); !g.twin.Finished() && kill < kills {
							continue
						}
						g.checkStored(t, folder)
						answers += g.revision - 1
					}
					games[i] = startMirroredGame(t, h, folder)
				}
				if kill == kills {
					t.Logf("%d answers", answers)
					return
				}
				playUntilKilled(t, h, games, time.Duration(moments.IntN(15_000))*time.Microsecond)
			}
		})
	}
}

// playUntilKilled plays the games at once, and kills the server some time after the first answer is acknowledged.
func playUntilKilled(t *testing.T, h *hosted, games []*mirroredGame, after time.Duration) {
	var players sync.WaitGroup
	arm := sync.OnceFunc(func() { time.AfterFunc(after, func() { _ = h.process.Process.Kill() }) })
	for _, g := range games {
		players.Go(func() {
			for !g.twin.Finished() {
				err := g.answer(h)
				if errors.As(err, new(refused)) {
					t.Errorf("%+v was refused: %v", g.sent, err)
				}
				if arm(); err != nil {
					return
				}
			}
		})
	}
	players.Wait()
	h.kill()
}

func TestAFullDiskRefusesTheAnswerAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	h := startServing(t, folder)
	g := startMirroredGame(t, h, folder)
	limitFiles := func(size uint64) {
		if err := unix.Prlimit(h.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	// There is room for a part of the answer.
	limitFiles(uint64(mt.Must(os.Stat(filepath.Join(folder, sqlite.FileName+"-wal"))).Size()) + 6000)
	for range 2 {
		if err := g.answer(h); fmt.Sprint(err) != "507 disk_full" {
			t.Fatalf("got %v", err)
		}
		if seen := mt.Must(call[briefPosition](h, "GET "+g.path, g.everySeat(), nil)); seen.Revision != g.revision || seen.Prompt == nil {
			t.Fatalf("the game cannot be seen as it was: %+v", seen)
		}
	}
	g.checkStored(t, folder)
	limitFiles(unix.RLIM_INFINITY)
	if err := g.answer(h); err != nil {
		t.Fatal(err)
	}
	h.kill()
	g.checkStored(t, folder)
}

func TestOneServerAFolderAndABackupBesideIt(t *testing.T) {
	t.Parallel()
	folder, restored := t.TempDir(), t.TempDir()
	h := startServing(t, folder)
	g := startMirroredGame(t, h, folder)
	if err := g.answer(h); err != nil {
		t.Fatal(err)
	}
	for _, second := range [][]string{{"serve"}, {"play", "--no-open"}} {
		output, err := tenka(append(second, "--listen", "127.0.0.1:0", "--data", folder)...)
		if fmt.Sprint(err) != "exit status 1" || !strings.Contains(output, "another Tenka is already serving") {
			t.Errorf("a second %s: %v, %s", second[0], err, output)
		}
	}
	if output, err := tenka("games", "--data", folder); err != nil || !strings.Contains(output, g.id) {
		t.Errorf("games: %v, %s", err, output)
	}
	solo := h.startGame(0, 1)
	if output, err := tenka("export", solo.id, "--data", folder, "-o", filepath.Join(t.TempDir(), "solo.tenka")); err != nil {
		t.Errorf("export: %v, %s", err, output)
	}

	backup := filepath.Join(restored, sqlite.FileName)
	if output, err := tenka("backup", "--data", folder, backup); err != nil {
		t.Fatalf("backup: %v, %s", err, output)
	}
	for want, args := range map[string][]string{
		"overwrites nothing":   {"--data", folder, backup},
		"no games to back up":  {"--data", t.TempDir(), backup + "2"},
		"a folder that exists": {"--data", folder, filepath.Join(restored, "missing", "b.db")},
	} {
		if output, err := tenka(append([]string{"backup"}, args...)...); err == nil || !strings.Contains(output, want) {
			t.Errorf("got %v, %s; want %q", err, output, want)
		}
	}
	if files := mt.Must(os.ReadDir(restored)); len(files) != 1 {
		t.Errorf("the backups left %v", files)
	}
	g.checkStored(t, restored)
	if err := g.answer(startServing(t, restored)); err != nil {
		t.Errorf("the old link does not play the restored game: %v", err)
	}
}

func TestShutdownTellsTheStreamsAndLeavesNoSecretBehind(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	h := startServing(t, folder, "--log-level", "debug", "--metrics", "127.0.0.1:0")
	g := startMirroredGame(t, h, folder)
	stream := mt.Must(h.open("GET "+g.path+"/stream", g.seats[0], nil))
	defer stream.Close()
	if err := g.answer(h); err != nil {
		t.Fatal(err)
	}
	invitation := mt.Must(call[online.Table](h, "GET "+g.path+"/table", g.host, nil)).Invitation
	if _, err := h.open("GET /games/"+g.host+"?secret="+g.host, g.host, nil); fmt.Sprint(err) != "401 bad_secret" {
		t.Errorf("got %v", err)
	}
	metrics := h.metrics()
	for _, name := range []string{"tenka_streams", "tenka_games_loaded", "tenka_moves_total", `tenka_requests_total{operation="move",status="200"}`} {
		if !strings.Contains(metrics, "\n"+name+" 1\n") {
			t.Errorf("%s is not 1", name)
		}
	}
	if _, err := h.open("GET /../../metrics", "", nil); fmt.Sprint(err) != "404 not_found" {
		t.Errorf("the public address answers /metrics with %v", err)
	}

	if err := errors.Join(h.process.Process.Signal(syscall.SIGTERM), h.process.Wait()); err != nil {
		t.Fatal(err)
	}
	if told, err := io.ReadAll(stream); err != nil || !strings.HasSuffix(string(told), "event: closed\ndata: {\"why\":\"shutdown\"}\n\n") {
		t.Errorf("the stream ended with %v: %s", err, told)
	}
	for line := range strings.Lines(h.log()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("the log has the line %q", line)
		}
	}
	left := h.log() + metrics + string(mt.Must(os.ReadFile(filepath.Join(folder, sqlite.FileName))))
	for _, secret := range append(g.seats, g.host, invitation) {
		if strings.Contains(left, secret) || !strings.Contains(left, `"operation":"move"`) || !strings.Contains(left, "Player 8") {
			t.Error("the log, the metrics or the database holds a secret, or was not read")
		}
	}
	g.checkStored(t, folder)
}
