//go:build unix

package execbot

import (
	"os/exec"
	"syscall"
)

// startGroup starts a program in a process group of its own, and returns how to kill the group.
// The terminal's Ctrl-C then reaches Tenka alone, and is not mistaken for a crash.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	// The only error is that none of them is left.
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}
