package main

import (
	"errors"
	"testing"
)

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = "\x0a\x01\x00"
)

// Source of truth: the WebAssembly specification, "Binary Format", "Data Section".
func TestJoinedSegmentsFillMemoryAlike(t *testing.T) {
	// "c" at 5, then "ab" at 1.
	const apart = header + codeSection + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	const joined = header + codeSection + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06" + "\x00ab\x00\x00c"
	if got, err := joinDataSegments([]byte(apart)); err != nil || string(got) != joined {
		t.Errorf("got %q and %v, want %q", got, err, joined)
	}
}

func TestAnUnknownModuleIsRefused(t *testing.T) {
	for name, module := range map[string]string{
		"cut short":         header + "\x0b\x0e\x02",
		"a passive segment": header + "\x0b\x07\x01" + "\x01\x04ab\x01c",
	} {
		if _, err := joinDataSegments([]byte(module)); !errors.Is(err, errUnknownWasm) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
