package cartridge

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// The limits of archives. The entries are counted over every zip in a file.
const (
	MaxEntries = 64
	MaxNesting = 3
	// maxChunks is far more than RetroArch, at 128 KB a chunk, needs for MaxBytes.
	maxChunks = 4096
)

// limitError stops the reading of the whole file. Any other error skips only one entry of a zip.
type limitError struct{ error }

func (e limitError) Unwrap() error { return e.error }

func overLimit(format string, limit int) error {
	return limitError{Errorf(CauseArchive, format+"; unpack it yourself, and bring the one file", limit)}
}

// unpacker holds what is left of the limits while one file is read.
type unpacker struct{ bytesLeft, entriesLeft int }

func (u *unpacker) read(data []byte, depth int) (*File, error) {
	var wrapper string
	var unwrap func([]byte, int) (*File, error)
	switch start := string(data[:min(len(data), 8)]); {
	case strings.HasPrefix(start, "PK\x03\x04") || strings.HasPrefix(start, "PK\x05\x06"):
		wrapper, unwrap = "zip", u.readZip
	case strings.HasPrefix(start, "#RZIPv"):
		wrapper, unwrap = "rzip", u.readRZip
	case strings.HasPrefix(start, "\x1f\x8b") && isPackedGame(data):
		return &File{Kind: Game, Content: data}, nil
	case strings.HasPrefix(start, "\x1f\x8b"):
		wrapper, unwrap = "gzip", u.readGzip
	case strings.HasPrefix(start, "7z\xbc\xaf") || strings.HasPrefix(start, "Rar!"):
		return nil, Errorf(CauseArchive, "this is a 7z or RAR archive, and Tenka opens only zips; unpack it first")
	default:
		file, err := identify(data)
		if err == nil {
			file.Content = data
		}
		return file, err
	}
	if depth == MaxNesting {
		return nil, overLimit("it has archives within archives, more than %d deep", MaxNesting)
	}
	file, err := unwrap(data, depth+1)
	if err == nil {
		file.Wrappers = slices.Insert(file.Wrappers, 0, wrapper)
	}
	return file, err
}

func damagedArchive(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return Errorf(CauseArchive, "the archive is damaged: it is cut short; copy it again")
	}
	return Errorf(CauseArchive, "the archive is damaged, cut short or locked (%w); copy it again, or unpack it yourself", err)
}

// readLimited reads a packed stream, as far as the limit allows.
func (u *unpacker) readLimited(packed io.Reader, err error) ([]byte, error) {
	if err != nil {
		return nil, damagedArchive(err)
	}
	data, err := io.ReadAll(io.LimitReader(packed, int64(u.bytesLeft)+1))
	u.bytesLeft -= len(data)
	if u.bytesLeft < 0 || errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		return nil, overLimit("it unpacks to more than %d MB", MaxBytes>>20)
	}
	if err != nil {
		return nil, damagedArchive(err)
	}
	return data, nil
}

// isPackedGame looks only at the start, because an exported game has a higher limit of its own.
func isPackedGame(data []byte) bool {
	packed, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return false
	}
	start, _ := io.ReadAll(io.LimitReader(packed, 512)) // match.Read reports any damage
	return isGame(start)
}

func (u *unpacker) readGzip(data []byte, depth int) (*File, error) {
	content, err := u.readLimited(gzip.NewReader(bytes.NewReader(data)))
	if err != nil {
		return nil, err
	}
	return u.read(content, depth)
}

// readRZip is file.rzip.
func (u *unpacker) readRZip(data []byte, depth int) (*File, error) {
	const headerSize = 20
	if len(data) < headerSize {
		return nil, damagedArchive(io.ErrUnexpectedEOF)
	}
	var open func(chunk io.Reader) (io.Reader, error)
	switch string(data[6:8]) {
	case "\x01#":
		open = func(chunk io.Reader) (io.Reader, error) { return zlib.NewReader(chunk) }
	case "\x02#":
		// One decoder serves every chunk, so its window is allocated once.
		decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(MaxBytes))
		if err != nil {
			return nil, err
		}
		defer decoder.Close()
		open = func(chunk io.Reader) (io.Reader, error) { return decoder, decoder.Reset(chunk) }
	default:
		return nil, Errorf(CauseCompressed, "RetroArch compressed this in a way that Tenka does not know; turn its SaveRAM compression off, and save again")
	}
	var content []byte
	for rest, chunks := data[headerSize:], 0; len(rest) > 0; chunks++ {
		if chunks == maxChunks {
			return nil, overLimit("it has more than %d compressed chunks", maxChunks)
		}
		if len(rest) < 4 || uint64(binary.LittleEndian.Uint32(rest)) > uint64(len(rest)-4) {
			return nil, damagedArchive(io.ErrUnexpectedEOF)
		}
		end := 4 + int(binary.LittleEndian.Uint32(rest))
		chunk, err := u.readLimited(open(bytes.NewReader(rest[4:end])))
		if err != nil {
			return nil, err
		}
		content, rest = append(content, chunk...), rest[end:]
	}
	switch size := binary.LittleEndian.Uint64(data[12:]); {
	case size > uint64(len(content)):
		return nil, damagedArchive(io.ErrUnexpectedEOF)
	case size < uint64(len(content)):
		return nil, damagedArchive(errors.New("it is longer than it says"))
	}
	return u.read(content, depth)
}

// readZip returns the one entry that Tenka can read, and ignores unrelated ones.
func (u *unpacker) readZip(data []byte, depth int) (*File, error) {
	// The library would hold the whole directory in memory, so its entries are counted first.
	tooMany := overLimit("the zip has more than %d entries", MaxEntries)
	if bytes.Count(data, []byte("PK\x01\x02")) > 2*MaxEntries {
		return nil, tooMany
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written to those paths
		return nil, damagedArchive(err)
	}
	u.entriesLeft -= len(archive.File)
	if u.entriesLeft < 0 {
		return nil, tooMany
	}
	var found []*File
	var names []string
	failure := unrelated("nothing in the zip is one, so choose another")
	for _, entry := range archive.File {
		name := path.Base(entry.Name)
		if strings.HasPrefix(name, "BizState") {
			return nil, saveStateError("BizHawk")
		}
		if entry.FileInfo().IsDir() || strings.HasPrefix(name, "._") || entry.UncompressedSize64 == 0 && len(archive.File) > 1 {
			continue
		}
		content, err := u.readLimited(entry.Open())
		var file *File
		if err == nil {
			file, err = u.read(content, depth)
		}
		switch {
		case errors.As(err, new(limitError)):
			return nil, err
		case err == nil && !slices.ContainsFunc(found, func(other *File) bool { return bytes.Equal(other.Content, file.Content) }):
			found, names = append(found, file), append(names, fmt.Sprintf("%.80q", name))
		case err != nil && !errors.Is(err, errUnrelated):
			failure = fmt.Errorf("%.80q in the zip: %w", name, err)
		}
		if len(found) > 1 {
			return nil, Errorf(CauseArchive, "the zip holds both %s; unpack it, and bring one at a time", strings.Join(names, " and "))
		}
	}
	if found == nil {
		return nil, failure
	}
	return found[0], nil
}
