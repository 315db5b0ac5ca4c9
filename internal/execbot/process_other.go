//go:build unix && !linux

package execbot

import "syscall"

// dieWithParent works only on Linux. Here a program learns that Tenka was killed from the end of its input.
func dieWithParent(*syscall.SysProcAttr) {}
