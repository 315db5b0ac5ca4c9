package cli

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
)

// mockBrowser says its address, waits for a word, writes to its standard output as browsers do, and says that it still runs.
const mockBrowser = `#!/bin/sh
exec 3>"$PIPES/from" 4<"$PIPES/to"
echo "$1" >&3
read word <&4
echo a warning && echo running >&3
`

func TestCtrlCLeavesTheBrowserOpen(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "xdg-open"), []byte(mockBrowser), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, pipe := range []string{"from", "to"} {
		if err := syscall.Mkfifo(filepath.Join(folder, pipe), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	process := exec.CommandContext(t.Context(), "tenka", "--listen", "127.0.0.1:0", "--data", t.TempDir())
	process.Env = append(os.Environ(), "PIPES="+folder, "PATH="+folder+":"+os.Getenv("PATH"))
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // as a shell starts a job
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	from := mt.Must(os.Open(filepath.Join(folder, "from")))
	defer from.Close()
	to := mt.Must(os.OpenFile(filepath.Join(folder, "to"), os.O_WRONLY, 0))
	defer to.Close()
	said := bufio.NewScanner(from)
	if !said.Scan() || !strings.HasPrefix(said.Text(), "http://127.0.0.1:") {
		t.Fatalf("the browser was given %q", said.Text())
	}

	// A terminal sends Ctrl-C to the job's whole group.
	if err := syscall.Kill(-process.Process.Pid, syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	if err := process.Wait(); err != nil {
		t.Fatal(err)
	}
	if fmt.Fprintln(to); !said.Scan() || said.Text() != "running" {
		t.Error("the browser ended with Tenka")
	}
}
