package tenka_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tenka/tenka"
)

// buildOutside builds some files as a module of their own, outside the checkout and with no network, and returns the program's path.
func buildOutside(t testing.TB, files ...string) string {
	t.Helper()
	folder := t.TempDir()
	goMod := fmt.Sprintf("module example.com/bot\n\ngo 1.26.0\n\nrequire %s v0.0.0\n\nreplace %[1]s => %q\n", module, must(os.Getwd()))
	err := os.WriteFile(filepath.Join(folder, "go.mod"), []byte(goMod), 0o666)
	for _, file := range append(files, "go.sum") {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, filepath.Base(file)), must(os.ReadFile(file)), 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "-mod=mod", "-buildvcs=false", "-o", "bot.exe")
	build.Dir, build.Env = folder, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	run(t, build)
	return filepath.Join(folder, "bot.exe")
}

// programs are the tenka command, examples/gobot, and the same bot as an exec: program.
type programs struct{ tenka, gobot, gobotExec string }

func buildPrograms(t testing.TB) programs {
	t.Helper()
	p := programs{
		tenka:     filepath.Join(t.TempDir(), "tenka.exe"),
		gobot:     buildOutside(t, must(filepath.Glob("examples/gobot/*.go"))...),
		gobotExec: buildOutside(t, "examples/gobot/bot.go", "testdata/gobot_exec.go"),
	}
	run(t, exec.Command("go", "build", "-pgo=off", "-buildvcs=false", "-o", p.tenka, "./cmd/tenka"))
	return p
}

func (p programs) runGobot(fief, games string) *exec.Cmd {
	return exec.Command(p.gobot, "-fief", fief, "-games", games, "-years", "10", "-workers", "1")
}

func (p programs) runSim(fief, games, command string) *exec.Cmd {
	return exec.Command(p.tenka, "sim", "--json", "--seat", fief+"=exec:"+command, "--games", games, "--years", "10", "--workers", "1")
}

func TestFromOutsideTheModule(t *testing.T) {
	t.Parallel()
	p := buildPrograms(t)

	// Source of truth: the games that tenka sim plays with examples/bot.py, of which gobot is a translation.
	t.Run("gobot plays as the exec bots do", func(t *testing.T) {
		printed, _, _ := strings.Cut(run(t, p.runGobot("Echigo", "6")), "\n")
		for _, command := range []string{"python3 examples/bot.py", `"` + p.gobotExec + `"`} {
			var want struct {
				Fingerprint string
				Clans       []struct{ Survived int }
			}
			if err := json.Unmarshal([]byte(run(t, p.runSim("Echigo", "6", command))), &want); err != nil {
				t.Fatal(err)
			}
			survived := fmt.Sprintf("survived %d of 6", want.Clans[1].Survived)
			if !strings.Contains(printed, survived) || !strings.Contains(printed, "fingerprint "+want.Fingerprint) {
				t.Errorf("gobot prints %q, and %s %s with the fingerprint %s", printed, command, survived, want.Fingerprint)
			}
		}
	})

	t.Run("an export opens with replay and import", func(t *testing.T) {
		game := must(tenka.NewGame(truce, "Owari", "Echigo"))
		for range 30 {
			if err := game.Play(tenka.Answer{By: tenka.Caretaker}); err != nil {
				t.Fatal(err)
			}
		}
		file := must(os.Create(filepath.Join(t.TempDir(), "game.tenka")))
		if err := errors.Join(game.Export(file), file.Close()); err != nil {
			t.Fatal(err)
		}
		data, year := t.TempDir(), fmt.Sprint(must(game.View(0)).Year)
		run(t, exec.Command(p.tenka, "import", "--data", data, file.Name()))
		for _, args := range [][]string{{"replay", file.Name()}, {"games", "--data", data}} {
			if printed := run(t, exec.Command(p.tenka, args...)); !strings.Contains(printed, "Oda, Uesugi") || !strings.Contains(printed, year) {
				t.Errorf("tenka %s prints:\n%s", args[0], printed)
			}
		}
	})
}

// BenchmarkGobot gives the figures in docs/go-package.md. The processor time includes that of the child processes.
func BenchmarkGobot(b *testing.B) {
	p := buildPrograms(b)
	const games = "200"
	for _, way := range []struct {
		name    string
		command func() *exec.Cmd
	}{
		{"package", func() *exec.Cmd { return p.runGobot("Owari", games) }},
		{"exec-go", func() *exec.Cmd { return p.runSim("Owari", games, `"`+p.gobotExec+`"`) }},
		{"exec-python", func() *exec.Cmd { return p.runSim("Owari", games, "python3 examples/bot.py") }},
	} {
		b.Run(way.name, func(b *testing.B) {
			var used time.Duration
			for b.Loop() {
				cmd := way.command()
				run(b, cmd)
				used += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			}
			b.ReportMetric(used.Seconds()/float64(b.N), "cpu-s/op")
		})
	}
}
