package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	ct "github.com/tenka/tenka/internal/cartridge/cartridgetest"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/server"
)

func TestAFileOnAFullDiskIsRefusedWithNoPath(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	h := startServing(t, folder, "--imports")
	bring := func(fileSize uint64, file []byte) (status int, problem server.Problem) {
		if err := unix.Prlimit(h.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: fileSize, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
		response, err := h.client.Post(h.url+"api/v1/files", "application/octet-stream", bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		_ = json.NewDecoder(response.Body).Decode(&problem) // a success is no problem
		return response.StatusCode, problem
	}
	for kind, file := range map[string][]byte{
		"scenario": mt.Must(os.ReadFile("../scenario/testdata/isles.toml")), "cartridge": ct.WithHeader(ct.Program()), "game": mt.Rich(t).Export(""),
	} {
		if status, problem := bring(500, file); status != 507 || problem.Code != "disk_full" || strings.Contains(problem.Detail, folder) {
			t.Errorf("a %s gives %d %+v", kind, status, problem)
		}
		if drafts := mt.Must(filepath.Glob(filepath.Join(folder, "*", "draft-*"))); len(drafts) > 0 {
			t.Errorf("a %s leaves %v", kind, drafts)
		}
		if status, problem := bring(unix.RLIM_INFINITY, file); status != 200 {
			t.Errorf("with room, a %s gives %+v", kind, problem)
		}
	}

	backups := t.TempDir()
	output, err := exec.Command("sh", "-c", `ulimit -f 80 && exec tenka backup --data "$0" "$1"`, folder, filepath.Join(backups, "b.db")).CombinedOutput()
	if left := mt.Must(os.ReadDir(backups)); err == nil || !strings.Contains(string(output), "because the disk is full") || len(left) > 0 {
		t.Errorf("a backup says %q (%v), and leaves %v", output, err, left)
	}
}
