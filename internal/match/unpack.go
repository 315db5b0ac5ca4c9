package match

import (
	"bytes"
	"cmp"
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

// unpack returns a file's JSON. A first pass checks the limits and stores nothing, so a refused file takes no memory.
func unpack(r io.Reader) ([]byte, error) {
	packed, err := io.ReadAll(io.LimitReader(r, cartridge.MaxBytes+1))
	if err != nil {
		return nil, unreadable(err)
	}
	if len(packed) > cartridge.MaxBytes {
		return nil, cartridge.Errorf(cartridge.CauseTooLarge, "the file is over %d MB, which no game is as Tenka exports it; choose another", cartridge.MaxBytes>>20)
	}
	var limiter jsonLimiter
	err = copyJSON(&limiter, packed)
	if err = cmp.Or(limiter.err, err); err != nil {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, limiter.size+bytes.MinRead))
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

// The limits of a game's JSON. Decoding allocates a whole struct even for an entry like {}, so the entries
// of a long list must average minEntrySize bytes. Real answers, events and seasons are longer than that.
const (
	maxDepth        = 32
	maxShortEntries = 4096
	minEntrySize    = 20
	// maxValueSize limits the bytes between two brackets or commas. The longest value is the scenario's text.
	maxValueSize = 4 << 20
)

// jsonLimiter is a writer that fails once the JSON written to it exceeds a limit.
type jsonLimiter struct {
	size, objects, lastDelimiter int
	inString, escaped            bool
	// open holds where each open list or object began, and its commas so far.
	open []struct{ at, commas int }
	err  error
}

var errPadded = damaged(errors.New("it has long stretches that hold nothing"))

func (l *jsonLimiter) Write(chunk []byte) (int, error) {
	for i, b := range chunk {
		switch {
		case l.escaped:
			l.escaped = false
		case l.inString:
			l.escaped, l.inString = b == '\\', b != '"'
		case b == '"':
			l.inString = true
		case b == ',' || b == '{' || b == '[' || b == '}' || b == ']':
			l.err = l.delimiter(b, l.size+i)
			if l.err != nil {
				return i, l.err
			}
		}
	}
	l.size += len(chunk)
	if l.size > MaxUnpacked {
		l.err = cartridge.Errorf(cartridge.CauseTooLarge, "the file unpacks to more than %d MB, which no game does; choose another", MaxUnpacked>>20)
	} else if l.size-l.lastDelimiter > maxValueSize {
		l.err = errPadded
	}
	return len(chunk), l.err
}

// delimiter counts a bracket or a comma at an offset.
func (l *jsonLimiter) delimiter(b byte, at int) error {
	l.lastDelimiter = at
	switch last := len(l.open) - 1; {
	case b == '{' || b == '[':
		l.open = append(l.open, struct{ at, commas int }{at, 0})
		if len(l.open) > maxDepth {
			return damaged(fmt.Errorf("it is nested more than %d deep", maxDepth))
		}
		if b == '{' {
			l.objects++
		}
	case last < 0:
	case b == ',':
		l.open[last].commas++
		if l.open[last].commas > maxShortEntries+(at-l.open[last].at)/minEntrySize {
			return errPadded
		}
	default:
		l.open = l.open[:last]
	}
	if l.objects > maxShortEntries+at/minEntrySize {
		return errPadded
	}
	return nil
}
