package match

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/realm"
)

const fileKind = "tenka-game"

// File is an exported game: gzipped JSON.
type File struct {
	Kind   string `json:"kind"`
	Format int    `json:"format"`
	Name   string `json:"name,omitempty"`
	Record
}

// Write exports the record under a name.
func (r *Record) Write(w io.Writer, name string) error {
	packed := gzip.NewWriter(w)
	if err := json.NewEncoder(packed).Encode(File{Kind: fileKind, Format: Format, Name: name, Record: *r}); err != nil {
		return err
	}
	return packed.Close()
}

// Open returns the record's game at its prompt, and updates the record if a rule has changed since it was saved.
func (r *Record) Open() (*Match, error) {
	m, progress, err := Resume(r.Setup, r.Head)
	if progress != nil {
		r.Apply(progress)
	}
	return m, err
}

// ReadFile reads and checks an exported game. Its errors name the file.
func ReadFile(path string) (*File, error) {
	var file *File
	data, err := cartridge.Load(path)
	if err == nil {
		file, err = Read(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// Read reads and checks an exported game, gzipped or not.
func Read(r io.Reader) (*File, error) {
	data, err := unpack(r)
	if err != nil {
		return nil, err
	}
	var file File
	fileErr := json.Unmarshal(data, &file)
	header := struct {
		Kind   string
		Format int
	}{file.Kind, file.Format}
	if fileErr != nil { // it may be of another kind or a newer format
		err = json.Unmarshal(data, &header)
	}
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, cartridge.Errorf(cartridge.CauseEmpty, "the file is empty; export the game again")
	case err != nil && bytes.Contains(data[:min(len(data), 100)], []byte(fileKind)):
		return nil, damaged(err)
	case err != nil || header.Kind != fileKind:
		return nil, cartridge.Errorf(cartridge.CauseNotAGame, "this is not a Tenka game; choose a .tenka file that Tenka exported")
	case header.Format < 1:
		return nil, damaged(errors.New("it does not say its format"))
	case header.Format > Format:
		return nil, cartridge.Errorf(cartridge.CauseNewer, "the game has format %d, and this Tenka reads up to %d; update Tenka", header.Format, Format)
	case fileErr != nil:
		return nil, damaged(fileErr)
	}
	if err := file.check(); err != nil {
		return nil, damaged(err)
	}
	return &file, nil
}

func damaged(err error) error {
	return cartridge.Errorf(cartridge.CauseDamagedGame, "the game is damaged (%w); export it again, or use another copy", err)
}

func (c Counts) within(limit Counts) bool {
	return realm.Range{0, limit.Answers}.Holds(c.Answers) && realm.Range{0, limit.Events}.Holds(c.Events) &&
		realm.Range{1, limit.Seasons}.Holds(c.Seasons)
}

// CheckCounts checks that every index in the record is within its history.
func (r *Record) CheckCounts() error {
	counts := Counts{len(r.Answers), len(r.Events), len(r.Seasons)}
	if r.Head.Counts != counts || !r.Head.Step.Counts.within(counts) || r.Head.Step.Counts.Answers+len(r.Head.Pending) != counts.Answers {
		return errors.New("its history is not as long as it says")
	}
	for i := range r.Seasons {
		if at := r.Seasons[i].Counts; !at.within(counts) || at.Seasons != i+1 {
			return fmt.Errorf("season %d is out of place", i)
		}
	}
	return nil
}

func (r *Record) check() error {
	if err := r.CheckCounts(); err != nil {
		return err
	}
	if !slices.EqualFunc(r.Head.Pending, r.Answers[r.Head.Step.Counts.Answers:], func(a, b RecordedAnswer) bool { return a.Answer == b.Answer }) {
		return errors.New("its latest answers are not those of its history")
	}
	m, err := open(r.Setup)
	if err != nil {
		return err
	}
	m.head = r.Head
	for i := range r.Seasons {
		if err := m.checkPlayable(&r.Seasons[i]); err != nil {
			return fmt.Errorf("season %d: %w", i, err)
		}
	}
	if err := m.checkPlayable(&r.Head.Step); err != nil {
		return err
	}
	for i, event := range r.Events {
		kind := slices.IndexFunc(EventKinds, func(e realm.Event) bool { return e.EventKind() == event.Kind })
		if kind < 0 {
			return fmt.Errorf("event %d is of the unknown kind %q", i, event.Kind)
		}
		// Encoding it again adds missing fields and drops unknown ones.
		data := reflect.New(reflect.TypeOf(EventKinds[kind])).Interface()
		if err = json.Unmarshal(event.Data, data); err == nil {
			r.Events[i].Data, err = json.Marshal(data)
		}
		if err != nil {
			return fmt.Errorf("event %d: %w", i, err)
		}
	}
	_, err = r.Open()
	return err
}
