package sqlite

import "testing"

func TestWritesAskMacOSToEmptyTheDrivesCache(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if on, err := one(collect(t.Context(), s.writer, scanColumn[bool], `PRAGMA fullfsync`)); err != nil || !on {
		t.Errorf("fullfsync is %t (%v)", on, err)
	}
}
