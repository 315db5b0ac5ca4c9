package scenario

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// The limits of a scenario file. One of 50 fiefs has 25 KB and about 2,000 marks.
const (
	MaxBytes = 1 << 20
	// maxMarks counts the characters that open a key, a list, an entry or a table, and so bounds their nesting too.
	maxMarks = 12_000
)

// Text undoes what editors do to a file: UTF-16, a byte order mark, other line ends, hard spaces and split macrons.
func Text(source string) string {
	little := strings.HasPrefix(source, "\xff\xfe") || len(source) > 1 && source[0] != 0 && source[1] == 0
	if big := strings.HasPrefix(source, "\xfe\xff") || len(source) > 1 && source[0] == 0 && source[1] != 0; little || big {
		source, _ = unicode.UTF16(unicode.Endianness(little), unicode.UseBOM).NewDecoder().String(source) // it replaces what is malformed
	}
	source = strings.TrimRight(source, "\x1a") // DOS ends a text so
	return norm.NFC.String(strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(source))
}

var telltale = regexp.MustCompile(`(?im)^\s*(format\s*=|\[\[\s*fief)`)

// Resembles reports whether a file was meant as a scenario, right or wrong.
func Resembles(content []byte) bool {
	return telltale.MatchString(Text(string(content[:min(len(content), 16<<10)])))
}

// readTOML returns a text's tables, or else its faults of syntax.
func readTOML(source string) (tables map[string]any, faults Faults) {
	marks := 0
	for _, mark := range []string{"=", "[", "{", ".", ","} {
		marks += strings.Count(source, mark)
	}
	if marks > maxMarks {
		return nil, Faults{{1, fmt.Sprintf("it has over %d of the marks = [ { . and comma, far more keys or nesting than any scenario; check the file", maxMarks)}}
	}
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return nil, Faults{{i + 1, "it is not UTF-8 or UTF-16 text; save it as UTF-8"}}
		}
	}
	// The parser takes time with the square of the keys, so a file with very many is read only once.
	const maxTries, manyKeys = 10, 3000
	for try := 0; try == 0 || try < maxTries && strings.Count(source, "=") < manyKeys; try++ {
		tables = nil
		err := toml.Unmarshal([]byte(strings.Join(lines, "\n")), &tables)
		if err == nil {
			break
		}
		row := 1
		if fault, located := errors.AsType[*toml.DecodeError](err); located {
			row, _ = fault.Position()
			row = min(max(row, 1), len(lines))
		}
		line := lines[row-1]
		faults = append(faults, Fault{row, fmt.Sprintf("%.60q cannot be read (%.100s); %s", strings.TrimSpace(line), strings.TrimPrefix(err.Error(), "toml: "), syntaxHint(line))})
		// The parser stops at a fault. It can go on without a line that stands alone.
		if !strings.Contains(line, "=") || strings.Contains(line, `"""`) || strings.Count(line, "[") != strings.Count(line, "]") {
			break
		}
		lines[row-1] = ""
	}
	return tables, faults
}

func syntaxHint(line string) string {
	if strings.ContainsAny(line, "“”‘’") {
		return `use straight quotes (")`
	}
	return "write each key once, with figures bare, names in quotes and lists in brackets"
}

// key is the path to a value, such as fief.3.lord.age.
type key string

func (k key) at(part any) key { return key(strings.TrimPrefix(fmt.Sprint(k, ".", part), ".")) }

// lineIndex holds the line of each key that begins one.
type lineIndex map[key]int

// indexLines reads a text that is known to be sound TOML.
func indexLines(source string) lineIndex {
	index, lengths := lineIndex{}, map[key]int{}
	var parser unstable.Parser
	var table key
	line, counted := 1, 0
	for parser.Reset([]byte(source)); parser.NextExpression(); {
		node, path := parser.Expression(), key("")
		if node.Kind == unstable.KeyValue {
			path = table
		}
		for parts := node.Key(); parts.Next(); {
			offset := max(counted, int(parts.Node().Raw.Offset))
			line, counted = line+strings.Count(source[counted:offset], "\n"), offset
			path = path.at(strings.ToLower(string(parts.Node().Data)))
			if node.Kind == unstable.ArrayTable && parts.IsLast() {
				lengths[path]++
			}
			if n := lengths[path]; n > 0 {
				path = path.at(strconv.Itoa(n - 1))
			}
			if index[path] == 0 {
				index[path] = line
			}
			if len(path) > maxText {
				break
			}
		}
		if node.Kind != unstable.KeyValue {
			table = path
		}
	}
	return index
}

// lineOf returns the line of a key, or else of the nearest table around it.
func (index lineIndex) lineOf(k key) int {
	for k != "" && index[k] == 0 {
		k = k[:max(0, strings.LastIndex(string(k), "."))]
	}
	return max(1, index[k])
}
