//go:build unix && !linux

package bot

import "syscall"

// dieWithParent is Linux's alone. Here a program learns that Tenka was killed from the end of its input.
func dieWithParent(*syscall.SysProcAttr) {}
