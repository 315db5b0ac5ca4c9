package match

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tenka/tenka/internal/cartridge"
)

// MaxUnpacked is the size, in bytes, of the largest exported game that is read.
// A century on 50 fiefs with every battle watched is under half of it.
const MaxUnpacked = 128 << 20

// unpack returns a file's JSON. It measures it first and keeps nothing, so that refusing it takes no memory.
func unpack(r io.Reader) ([]byte, error) {
	packed, err := io.ReadAll(io.LimitReader(r, cartridge.MaxBytes+1))
	if err != nil {
		return nil, unreadable(err)
	}
	if len(packed) > cartridge.MaxBytes {
		return nil, cartridge.Errorf(cartridge.CauseTooLarge, "the file is over %d MB, which no game is as Tenka exports it; choose another", cartridge.MaxBytes>>20)
	}
	var g gauge
	if err := copyJSON(&g, packed); g.err != nil {
		return nil, g.err
	} else if err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, g.size+bytes.MinRead))
	err = copyJSON(data, packed)
	return data.Bytes(), err
}

func unreadable(err error) error {
	return cartridge.Errorf(cartridge.CauseCutShort, "the file cannot be read to its end (%w); export or copy it again", err)
}

func copyJSON(to io.Writer, packed []byte) (err error) {
	var r io.Reader = bytes.NewReader(packed)
	if bytes.HasPrefix(packed, []byte{0x1f, 0x8b}) {
		if r, err = gzip.NewReader(r); err != nil {
			return damaged(err)
		}
	}
	// An editor may have added a byte order mark, or saved it as UTF-16.
	if _, err := io.Copy(to, transform.NewReader(r, unicode.BOMOverride(transform.Nop))); err != nil {
		return unreadable(err)
	}
	return nil
}

// The limits of a game's JSON. Decoding gives each entry of a list a whole struct, so the
// entries of a long one must fill their share of the file, as answers, events and seasons do.
const (
	maxDepth     = 32
	longList     = 4096
	minEntrySize = 20
	// maxRun bounds the bytes between two brackets or commas. The longest is the scenario.
	maxRun = 4 << 20
)

// gauge is a writer that fails once the JSON that it is given is past a limit.
type gauge struct {
	size, objects, lastMark int
	inText, escaped         bool
	// open holds where each open list or object began, and its commas so far.
	open []struct{ at, commas int }
	err  error
}

var errHollow = damaged(errors.New("it has long stretches that hold nothing"))

func (g *gauge) Write(chunk []byte) (int, error) {
	for i, b := range chunk {
		switch {
		case g.escaped:
			g.escaped = false
		case g.inText:
			g.escaped, g.inText = b == '\\', b != '"'
		case b == '"':
			g.inText = true
		case b == ',' || b == '{' || b == '[' || b == '}' || b == ']':
			if g.err = g.mark(b, g.size+i); g.err != nil {
				return i, g.err
			}
		}
	}
	if g.size += len(chunk); g.size > MaxUnpacked {
		g.err = cartridge.Errorf(cartridge.CauseTooLarge, "the file unpacks to more than %d MB, which no game does; choose another", MaxUnpacked>>20)
	} else if g.size-g.lastMark > maxRun {
		g.err = errHollow
	}
	return len(chunk), g.err
}

func (g *gauge) mark(b byte, at int) error {
	g.lastMark = at
	switch last := len(g.open) - 1; {
	case b == '{' || b == '[':
		if g.open = append(g.open, struct{ at, commas int }{at, 0}); len(g.open) > maxDepth {
			return damaged(fmt.Errorf("it is nested more than %d deep", maxDepth))
		}
		if b == '{' {
			g.objects++
		}
	case last < 0:
	case b == ',':
		if g.open[last].commas++; g.open[last].commas > longList+(at-g.open[last].at)/minEntrySize {
			return errHollow
		}
	default:
		g.open = g.open[:last]
	}
	if g.objects > longList+at/minEntrySize {
		return errHollow
	}
	return nil
}
