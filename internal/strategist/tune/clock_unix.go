//go:build unix

package main

import (
	"syscall"
	"time"
)

// processorTime is the time that the program has run for, without its waits for a busy machine.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
