package sharecode

import (
	"bytes"
	"compress/flate"
	"math/bits"
	"slices"
	"strings"
)

// Writer builds a code.
type Writer struct {
	symbols []byte
	// free counts the bits of the last symbol that are not yet written.
	free int
}

// NewWriter begins a code. Versions count from 1 to 31.
func NewWriter(kind Kind, version int) *Writer {
	return &Writer{symbols: []byte{byte(symbolOf(byte(kind))), byte(version)}}
}

// Bits writes the low n bits of a value, the highest first.
func (w *Writer) Bits(value uint64, n int) {
	for i := n - 1; i >= 0; i-- {
		if w.free == 0 {
			w.symbols, w.free = append(w.symbols, 0), symbolBits
		}
		w.free--
		w.symbols[len(w.symbols)-1] |= byte(value>>i&1) << w.free
	}
}

// Bool writes one bit.
func (w *Writer) Bool(on bool) {
	if on {
		w.Bits(1, 1)
	} else {
		w.Bits(0, 1)
	}
}

// Number writes a number from 0 up as an exponential Golomb code: 0 takes one bit, 1 and 2 take three, and so on.
func (w *Writer) Number(n int) {
	width := bits.Len64(uint64(n) + 1)
	w.Bits(0, width-1)
	w.Bits(uint64(n)+1, width)
}

// Packed writes some bytes, deflated.
func (w *Writer) Packed(data []byte) {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestCompression) // it fails only for an unknown level
	_, _ = packer.Write(data)                                    // a buffer takes everything
	_ = packer.Close()
	w.Number(packed.Len())
	for _, b := range packed.Bytes() {
		w.Bits(uint64(b), 8)
	}
}

// Fits reports whether the code is short enough to be read.
func (w *Writer) Fits() bool { return len(w.symbols)+checkLength <= MaxLength }

// maxGrouped is the longest code that anyone would type, and so is worth its dashes.
const maxGrouped = 48

// String returns the finished code.
func (w *Writer) String() string {
	whole := Writer{symbols: slices.Clone(w.symbols)}
	whole.Bits(checksum(w.symbols), checkLength*symbolBits)
	var text strings.Builder
	for i, symbol := range whole.symbols {
		if i > 0 && i%4 == 0 && len(whole.symbols) <= maxGrouped {
			text.WriteByte('-')
		}
		text.WriteByte(alphabet[symbol])
	}
	return text.String()
}
