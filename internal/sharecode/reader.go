package sharecode

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
)

// Reader reads what a Writer wrote. After an error it gives zeros, and Close returns that error.
type Reader struct {
	Kind    Kind
	Version int

	symbols []byte
	// at counts the bits read so far.
	at  int
	err error
}

// Read finds the code in a text, and checks it. The text may be a link or a message that holds the code.
// Letter case, spaces, dashes and full-width letters make no difference, and O, I and L are read as 0, 1 and 1.
func Read(text string) (*Reader, error) {
	symbols, err := find(text)
	if err != nil {
		return nil, err
	}
	return &Reader{Kind: Kind(alphabet[symbols[0]]), Version: int(symbols[1]), symbols: symbols[headLength:]}, nil
}

// Expect refuses a code of another kind, or of a version after the latest.
func (r *Reader) Expect(kind Kind, latest int) error {
	switch {
	case kindNames[r.Kind] == "" || r.Kind == kind && r.Version > latest:
		return Newer()
	case r.Kind != kind:
		return &Error{CauseOtherKind, fmt.Sprintf("this is the code of %s, and not of %s; paste it on the start page", kindNames[r.Kind], kindNames[kind])}
	case r.Version == 0:
		return Damaged("it has no version")
	}
	return nil
}

func (r *Reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *Reader) bitsLeft() int { return len(r.symbols)*symbolBits - r.at }

// Bits reads a value of n bits.
func (r *Reader) Bits(n int) (value uint64) {
	if n > r.bitsLeft() {
		r.fail(Damaged("it ends too soon"))
	}
	for ; n > 0 && r.err == nil; n-- {
		value = value<<1 | uint64(r.symbols[r.at/symbolBits]>>(symbolBits-1-r.at%symbolBits)&1)
		r.at++
	}
	return value
}

// Bool reads one bit.
func (r *Reader) Bool() bool { return r.Bits(1) == 1 }

// Number reads a number from 0 to most.
func (r *Reader) Number(most int) int {
	const maxWidth = 62
	width := 0
	for r.err == nil && width < maxWidth && !r.Bool() {
		width++
	}
	n := (1<<width | r.Bits(width)) - 1
	if n > uint64(most) || width == maxWidth {
		r.fail(Damaged("a number in it is out of range"))
	}
	if r.err != nil {
		return 0
	}
	return int(n)
}

// Packed reads deflated bytes, and never unpacks more than maxBytes of them.
func (r *Reader) Packed(maxBytes int) []byte {
	packed := make([]byte, r.Number(r.bitsLeft()/8))
	for i := range packed {
		packed[i] = byte(r.Bits(8))
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(maxBytes)+1))
	switch {
	case len(data) > maxBytes:
		r.fail(TooLarge())
	case err != nil:
		r.fail(Damaged("it does not unpack"))
	}
	if r.err != nil {
		return nil
	}
	return data
}

// Close returns the first error, or one if anything but the last character's padding is left unread.
func (r *Reader) Close() error {
	if left := r.bitsLeft(); left >= symbolBits || r.Bits(left) != 0 {
		r.fail(Damaged("it goes on after its end"))
	}
	return r.err
}
