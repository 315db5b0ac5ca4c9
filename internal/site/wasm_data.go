package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// These are from the WebAssembly specification, "Binary Format".
const (
	wasmHeaderBytes = 8
	dataSection     = 11
	// segmentStart begins an active segment of memory 0, whose offset follows as an i32.const. segmentOffsetEnd comes after that.
	segmentStart     = "\x00\x41"
	segmentOffsetEnd = 0x0b
)

var errUnknownWasm = errors.New("the compiler wrote a form of WebAssembly that internal/site/wasm_data.go does not know")

// joinDataSegments rewrites a module so that one segment fills its memory with the same bytes.
// Go's linker leaves out runs of zeros, which makes 100,000 segments. Their offsets compress far worse than the zeros do.
func joinDataSegments(module []byte) ([]byte, error) {
	in := bytes.NewBuffer(module)
	out := bytes.Clone(in.Next(wasmHeaderBytes))
	for in.Len() > 0 {
		id, _ := in.ReadByte() // there is one
		content, err := readSized(in)
		if err == nil && id == dataSection {
			content, err = joinedSection(bytes.NewBuffer(content))
		}
		if err != nil {
			return nil, errors.Join(errUnknownWasm, err)
		}
		out = appendSized(append(out, id), content)
	}
	return out, nil
}

func joinedSection(in *bytes.Buffer) ([]byte, error) {
	count, err := binary.ReadUvarint(in)
	if err != nil {
		return nil, err
	}
	var memory []byte
	for range count {
		start := string(in.Next(len(segmentStart)))
		offset, offsetErr := binary.ReadUvarint(in) // it is signed, but never negative
		end, endErr := in.ReadByte()
		content, contentErr := readSized(in)
		if err := errors.Join(offsetErr, endErr, contentErr); err != nil {
			return nil, err
		}
		if start != segmentStart || end != segmentOffsetEnd {
			return nil, errors.New("a data segment has no constant offset")
		}
		memory = append(memory, make([]byte, max(0, int(offset)+len(content)-len(memory)))...)
		copy(memory[offset:], content)
	}
	const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + string(rune(segmentOffsetEnd))
	return appendSized([]byte(oneSegmentAtZero), memory), nil
}

func readSized(in *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(in)
	if err == nil && size > uint64(in.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return in.Next(int(size)), err
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
