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

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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

// Result counts the cases of one file.
type Result struct {
	Passed   int
	Failures []Failure
}

// maxLineLength is far above the longest recorded campaign, which is under 3 MB.
const maxLineLength = 256 << 20

// Verify replays every case in a stream of JSON lines, gzipped or not. It returns
// an error, with the result so far, if the stream is damaged or holds no case.
func Verify(r io.Reader) (Result, error) {
	var result Result
	lines, err := openLines(r)
	if err != nil {
		return result, err
	}
	for number := 1; lines.Scan(); number++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		failure, err := verifyLine(line)
		switch {
		case err != nil && lines.Err() != nil: // the line was cut short by the fault reported below
		case err != nil:
			return result, fmt.Errorf("line %d is not a recorded case: %w", number, err)
		case failure == nil:
			result.Passed++
		default:
			failure.Line = number
			result.Failures = append(result.Failures, *failure)
		}
	}
	if err := lines.Err(); err != nil {
		return result, fmt.Errorf("the file is damaged or cut short (%w); copy it again", err)
	}
	if result.Passed+len(result.Failures) == 0 {
		return result, errors.New("the file holds no cases; give a .jsonl or .jsonl.gz file with one case a line")
	}
	return result, nil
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
	lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxLineLength)
	return lines, nil
}

// recordedCase is a case of any kind.
type recordedCase interface {
	// verify panics with a difference, and returns an error if the case itself is damaged.
	verify() error
}

// difference is the panic value that stops a case, from however deep in the engine.
type difference struct{ rule, text string }

func fail(rule, format string, args ...any) {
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

// readCase tells the kinds of case apart by their keys, and requires every key that its check needs.
func readCase(line []byte) (c recordedCase, id string, err error) {
	var keys map[string]json.RawMessage
	if err := json.Unmarshal(line, &keys); err != nil {
		return nil, "", fmt.Errorf("%w; give a UTF-8 file with one JSON object a line", err)
	}
	var step string
	_ = json.Unmarshal(keys["step"], &step) // a missing step is dealt with below
	_ = json.Unmarshal(keys["id"], &id)     // only a label
	needed := []string{"state", "rolls", "changes"}
	c = new(playCase)
	switch {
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
