//go:build !unix

package main

import "time"

var started = time.Now()

// processorTime is the wall time, where the system offers nothing better.
func processorTime() time.Duration { return time.Since(started) }
