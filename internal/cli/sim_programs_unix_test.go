//go:build unix

package cli

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	mt "github.com/tenka/tenka/internal/match/matchtest"
)

func TestCtrlCLeavesNoProgramBehind(t *testing.T) {
	needPython(t)
	folder := t.TempDir()
	process := exec.CommandContext(t.Context(), "tenka", "sim", "--json", "--years=1", "--workers=1", "--bot-timeout=1h", "--seed=5", "--house=truce",
		"--seat", faultySeat+`hang "`+folder+`"`)
	// The program and its child inherit this pipe, so it ends only when both are gone.
	var stdout, stderr bytes.Buffer
	process.Stdout, process.Stderr, process.WaitDelay = &stdout, &stderr, 10*time.Second
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	for limit := time.Now().Add(30 * time.Second); len(mt.Must(filepath.Glob(filepath.Join(folder, "*.child")))) == 0; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatal("the program never reached its second game")
		}
	}
	if err := process.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	stopped := time.Now()
	_ = process.Wait() // its status is checked below
	if time.Since(stopped) >= process.WaitDelay {
		t.Error("a process outlived the run")
	}
	if process.ProcessState.ExitCode() != 1 || !strings.Contains(stderr.String(), "stopped after 1 of") || strings.Contains(stdout.String(), `"failed"`) {
		t.Errorf("%s: %s%s", process.ProcessState, &stderr, &stdout)
	}
}
