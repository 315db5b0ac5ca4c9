// Package records is what a player has achieved: wins, daily challenges and puzzles, and the puzzles that he keeps.
//
// A [Record] is one fact, stored as a [Row] whose key follows from its content. So storing one twice changes nothing, and two
// collections merge by taking both. [Summarize] gives the best of them. Rows are a released format, which docs/records.md describes.
package records

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/tenka/tenka/internal/match"
)

// Format is the version of a row's value. Every released one must keep opening.
const Format = 1

// MaxCode is the length of the longest code that a kept puzzle can have.
const MaxCode = 8000

// Record is one fact. Exactly one of its parts is set.
type Record struct {
	Format int         `json:"format"`
	Win    *Win        `json:"win,omitempty"`
	Daily  *Daily      `json:"daily,omitempty"`
	Solved *Solved     `json:"solved,omitempty"`
	Kept   *KeptPuzzle `json:"kept,omitempty"`
}

// Aid says whether a game was played with help.
type Aid string

// The values of Aid. Games from before help was recorded are unknown.
const (
	Unaided Aid = "unaided"
	Unknown Aid = "unknown"
	Aided   Aid = "aided"
)

// aids and puzzleHelps list their values from the best to the worst.
var (
	aids        = []Aid{Unaided, Unknown, Aided}
	puzzleHelps = []PuzzleHelp{NoHelp, Hint, Solution}
)

// Result is what is kept of any finished game.
type Result struct {
	Seasons int          `json:"seasons"`
	Aid     Aid          `json:"aid" enum:"unaided,unknown,aided"`
	Help    []match.Help `json:"help,omitempty" doc:"The kinds that are known to have been used"`
	On      string       `json:"on,omitempty" doc:"The day that it ended, in UTC, if that is known"`
}

// Win is a solo game in which the player united a built-in scenario.
type Win struct {
	Scenario   string   `json:"scenario"`
	Fief       int      `json:"fief" doc:"The house's capital"`
	Difficulty int      `json:"difficulty"`
	Rules      string   `json:"rules"`
	House      []string `json:"house,omitempty"`
	Game       string   `json:"game" doc:"The same for games with the same start and dice, which count as one win"`
	Result
}

// Daily is a daily challenge that was played to its end.
type Daily struct {
	Date      string `json:"date"`
	Won       bool   `json:"won"`
	OnTime    bool   `json:"on_time" doc:"It was played on its own day, and so counts for the streak"`
	Fiefs     int    `json:"fiefs" doc:"Held at the end"`
	VersusPar string `json:"versus_par,omitempty" enum:"better,equal,worse" doc:"Sent for a win"`
	Result
}

// PuzzleHelp is what a player saw of a puzzle before he solved it.
type PuzzleHelp string

// The values of PuzzleHelp.
const (
	NoHelp   PuzzleHelp = "none"
	Hint     PuzzleHelp = "hint"
	Solution PuzzleHelp = "solution"
)

// Solved is a puzzle that was solved.
type Solved struct {
	Puzzle string     `json:"puzzle"`
	Help   PuzzleHelp `json:"help" enum:"none,hint,solution"`
	On     string     `json:"on" doc:"The day, in UTC"`
}

// KeptPuzzle is a puzzle of the player's own. Unlike other records, it can be renamed and removed.
type KeptPuzzle struct {
	ID   string `json:"id" doc:"A hash of the code"`
	Name string `json:"name"`
	Code string `json:"code"`
	At   int64  `json:"at" doc:"When it was first kept, in Unix milliseconds"`
}

// Row is a record as a store holds it. The value is a line of JSON.
type Row struct{ Key, Value string }

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:10])
}

// KeptID returns the id of the kept puzzle with a code.
func KeptID(code string) string { return hash(code) }

// KeptKey returns the key of a kept puzzle's row.
func KeptKey(id string) string { return "kept/" + id }

// Row returns the record in its stored form.
func (r Record) Row() Row {
	r.Format = Format
	text, _ := json.Marshal(r) // it holds only strings, numbers and booleans
	if r.Kept != nil {
		return Row{KeptKey(r.Kept.ID), string(text)}
	}
	return Row{"result/" + hash(string(text)), string(text)}
}

// Parse reads and checks a row's value.
func Parse(value string) (r Record, err error) {
	if err := json.Unmarshal([]byte(value), &r); err != nil {
		return r, err
	}
	if r.Format < 1 || r.Format > Format {
		return r, fmt.Errorf("the record has format %d, and this Tenka reads up to %d", r.Format, Format)
	}
	return r, r.Check()
}

var validPuzzle = regexp.MustCompile(`^[A-Za-z0-9._-]{1,64}$`)

// Check says what is wrong with a record.
func (r Record) Check() error {
	parts := slices.DeleteFunc([]bool{r.Win != nil, r.Daily != nil, r.Solved != nil, r.Kept != nil}, func(isSet bool) bool { return !isSet })
	switch {
	case len(parts) != 1:
		return errors.New("a record is one win, daily challenge or puzzle")
	case r.Win != nil && (r.Win.Fief < 0 || r.Win.Difficulty < 1 || r.Win.Difficulty > 5 || !r.Win.isValid()):
		return errors.New("no game can have been won like this")
	case r.Daily != nil && (!isDate(r.Daily.Date) || !r.Daily.isValid() || !slices.Contains(versusPar, r.Daily.VersusPar)):
		return errors.New("no daily challenge can have ended like this")
	case r.Solved != nil && !validPuzzle.MatchString(r.Solved.Puzzle):
		return errors.New("a puzzle's id is up to 64 letters, digits, dots and dashes")
	case r.Solved != nil && (!slices.Contains(puzzleHelps, r.Solved.Help) || !isDate(r.Solved.On)):
		return errors.New("a puzzle is solved on a day, with the help none, hint or solution")
	case r.Kept != nil && (r.Kept.Code == "" || len(r.Kept.Code) > MaxCode || r.Kept.ID != KeptID(r.Kept.Code)):
		return fmt.Errorf("a kept puzzle needs its code, of up to %d characters", MaxCode)
	}
	return nil
}

func (r Result) isValid() bool {
	return r.Seasons >= 0 && slices.Contains(aids, r.Aid) && (r.On == "" || isDate(r.On))
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

// DateOf returns a moment's day, in UTC.
func DateOf(moment time.Time) string { return moment.UTC().Format(time.DateOnly) }
