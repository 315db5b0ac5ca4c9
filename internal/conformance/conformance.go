// Package conformance replays cases recorded from the original game through the engine.
//
// Start with [Verify]. The form of the cases is in docs/rules/01-state.md, and the
// cases themselves are under testdata.
package conformance

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// Failure is the first difference between a case and the engine.
type Failure struct {
	Line       int    `json:"line"`
	Case       string `json:"case"`
	Rule       string `json:"rule"`
	Difference string `json:"difference"`
}

func (f Failure) String() string {
	return fmt.Sprintf("line %d, %s [%s]: %s", f.Line, f.Case, f.Rule, f.Difference)
}

// Tally counts the cases of one file.
type Tally struct {
	Passed   int
	Failures []Failure
}

// maxLineLength is far above the longest recorded campaign, which is under 3 MB.
const maxLineLength = 256 << 20

// Verify replays every case in a stream of JSON lines, gzipped or not. It returns
// an error, with the tally so far, if the stream is damaged or holds no case.
func Verify(r io.Reader) (Tally, error) {
	var tally Tally
	lines, err := openLines(r)
	if err != nil {
		return tally, err
	}
	for number := 1; lines.Scan(); number++ {
		line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(line) == 0 {
			continue
		}
		failure, err := verifyLine(line)
		switch {
		case err != nil && lines.Err() != nil: // the line was cut short by the fault reported below
		case err != nil:
			return tally, fmt.Errorf("line %d is not a recorded case: %w", number, err)
		case failure == nil:
			tally.Passed++
		default:
			failure.Line = number
			tally.Failures = append(tally.Failures, *failure)
		}
	}
	if err := lines.Err(); err != nil {
		return tally, fmt.Errorf("the file is damaged or cut short (%w); copy it again", err)
	}
	if tally.Passed+len(tally.Failures) == 0 {
		return tally, errors.New("the file holds no cases; give a .jsonl or .jsonl.gz file with one case a line")
	}
	return tally, nil
}

func openLines(r io.Reader) (*bufio.Scanner, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if magic, _ := buffered.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, fmt.Errorf("the file is damaged (%w); copy it again", err)
		}
		r = unpacked
	}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLineLength)
	return lines, nil
}

// verifiable is a case of any kind.
type verifiable interface {
	// verify panics with a difference, and returns an error if the case itself is damaged.
	verify() error
}

// difference unwinds a case from wherever it is found.
type difference struct{ rule, text string }

func differ(rule, format string, args ...any) {
	panic(difference{rule, fmt.Sprintf(format, args...)})
}

func verifyLine(line []byte) (failure *Failure, err error) {
	c, id, err := readCase(line)
	if err != nil {
		return nil, err
	}
	defer func() {
		switch found := recover().(type) {
		case nil:
		case difference:
			failure = &Failure{Case: id, Rule: found.rule, Difference: found.text}
		default:
			failure = &Failure{Case: id, Rule: "engine", Difference: fmt.Sprint("the engine cannot play this case: ", found)}
		}
	}()
	return nil, c.verify()
}

// readCase tells the kinds of case apart by their keys, and insists on every key that its check needs.
func readCase(line []byte) (c verifiable, id string, err error) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(line, &keys); err != nil {
		return nil, "", err
	}
	var step string
	_ = json.Unmarshal(keys["step"], &step) // a missing step is dealt with below
	_ = json.Unmarshal(keys["id"], &id)     // only a label
	needed := []string{"state", "rolls", "changes"}
	switch c = new(playCase); {
	case keys["fn"] != nil:
		c, needed, id = new(arithmeticCase), []string{"args", "result"}, "arithmetic"
	case step == "" && keys["reason"] != nil:
		c, needed = new(refusalCase), []string{"state", "fief", "merchant", "order"}
	case step == "melee":
		c, needed = new(meleeCase), []string{"difficulty", "town", "striker", "attacker", "defender", "hits", "result"}
	case step == "setup":
		needed = append(needed, "players", "difficulty", "watch")
	case step == "turn":
		needed = append(needed, "fief")
	case step == "battle":
		needed = append(needed, "war", "outcome", "trace")
	case step == "campaign":
		needed = append(needed, "checkpoints")
	case step != "season":
		return nil, "", fmt.Errorf(`its "step" is %q, and should be setup, season, turn, battle, melee or campaign`, step)
	}
	for _, key := range needed {
		if keys[key] == nil || string(keys[key]) == "null" {
			return nil, "", fmt.Errorf("it has no %q", key)
		}
	}
	return c, id, json.Unmarshal(line, c)
}
