package scenario

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

// The limits of a scenario file. One of 50 fiefs has 25 KB and about 2,000 marks.
const (
	MaxBytes = 1 << 20
	// maxMarks limits the characters that open a key, a list, an entry or a table. It bounds go-toml's time and recursion.
	maxMarks = 12_000
	// maxText is the most characters in a note or a battlefield, and maxName in any other text.
	maxName, maxText = 80, 600
)

var nestedList = regexp.MustCompile(`=\s*\[[^\]]*\[`)

// decode reads a file as far as its first fault of syntax or type, which is where go-toml stops.
func decode(source string) (f file, faults Faults) {
	marks := 0
	for _, mark := range []string{"=", "[", "{", ".", ","} {
		marks += strings.Count(source, mark)
	}
	if marks > maxMarks {
		return f, Faults{{1, fmt.Sprintf("it has over %d of the marks = [ { . and comma, far more keys or nesting than any scenario; check the file", maxMarks)}}
	}
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return f, Faults{{i + 1, "it is not UTF-8 text; save it as UTF-8"}}
		}
	}
	err := toml.Unmarshal([]byte(source), &f)
	if err == nil {
		trimStrings(reflect.ValueOf(&f))
		return f, nil
	}
	row := 1
	if located, is := errors.AsType[*toml.DecodeError](err); is {
		row, _ = located.Position()
	}
	// go-toml gives no position for a list within a list.
	if at := nestedList.FindStringIndex(source); row == 1 && at != nil && strings.Contains(err.Error(), "cannot decode TOML array") {
		row += strings.Count(source[:at[1]], "\n")
	}
	return f, Faults{{row, explain(strings.TrimSpace(lines[row-1]), strings.TrimPrefix(err.Error(), "toml: "))}}
}

func trimStrings(v reflect.Value) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.String:
		v.SetString(strings.TrimSpace(v.String()))
	case reflect.Slice:
		for _, item := range v.Seq2() {
			trimStrings(item)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			trimStrings(v.Field(i))
		}
	}
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// explain adds a next step to go-toml's reason for refusing a line.
func explain(line, reason string) string {
	switch {
	case strings.HasPrefix(reason, "cannot decode"), strings.HasPrefix(reason, "cannot store"): // these name Go types
		return fmt.Sprintf("%.60q is of the wrong kind; write names in quotes, numbers bare, lists in brackets, "+
			"[[fief]], [[pact]] and [[marriage]] with two brackets, and other tables with one", line)
	case strings.ContainsAny(line, "“”‘’"):
		return fmt.Sprintf(`%.60q cannot be read (%.100s); use straight quotes (")`, line, reason)
	}
	return fmt.Sprintf("%.60q cannot be read (%.100s); write each key once, with numbers bare, names in quotes and lists in brackets", line, reason)
}
