package conformance

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Source of truth: the cases recorded from the original. The counts are the files' lines.
func TestRecordedCases(t *testing.T) {
	counts := map[string]int{
		"arithmetic": 455, "battle": 698, "campaign": 26, "computer": 790, "melee": 450,
		"orders": 589, "refusals": 240, "season": 461, "setup": 66,
	}
	for kind, want := range counts {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			result, err := Verify(bytes.NewReader(recorded(t, kind)))
			if err != nil {
				t.Fatal(err)
			}
			for _, failure := range result.Failures[:min(8, len(result.Failures))] {
				t.Error(failure)
			}
			if result.Passed != want {
				t.Errorf("%d cases passed, want %d", result.Passed, want)
			}
		})
	}
}

func recorded(t *testing.T, kind string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", kind+".jsonl.gz"))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// altered returns the first case of a kind that matches a pattern, with that match replaced.
func altered(t *testing.T, kind, pattern, replacement string) string {
	t.Helper()
	unpacked, err := gzip.NewReader(bytes.NewReader(recorded(t, kind)))
	if err != nil {
		t.Fatal(err)
	}
	lines, re := bufio.NewScanner(unpacked), regexp.MustCompile(pattern)
	lines.Buffer(nil, maxLineLength)
	for lines.Scan() {
		line := lines.Text()
		if at := re.FindStringSubmatchIndex(line); at != nil {
			return line[:at[0]] + string(re.ExpandString(nil, replacement, line, at)) + line[at[1]:]
		}
	}
	t.Fatalf("no %s case matches %s", kind, pattern)
	return ""
}

func TestEveryRecordedThingIsChecked(t *testing.T) {
	tests := []struct{ name, kind, pattern, replacement, want string }{
		{"arithmetic", "arithmetic", `"result":(\d+)`, `"result":1$1`, "pct[11 19] is 1, recorded 11"},
		{"melee", "melee", `"odds":\d+`, `"odds":101`, "result.odds"},
		{"reason", "refusals", `"reason":"no_gold"`, `"reason":"no_rice"`, `the reason is "no_gold"`},
		{"a roll's range", "computer", `\[100,(\d+),"turn.merchant"\]`, `[101,$1,"turn.merchant"]`, "[turn.merchant]: roll 1 is roll(100)"},
		{"a roll's rule", "setup", `"setup.koku"`, `"setup.mix"`, "recorded roll(20) in setup.mix"},
		{"a roll left over", "setup", `"setup.koku"\]\]`, `"setup.koku"],[2,0,"lord.new"]]`, "[lord.new]: the number of rolls"},
		{"a roll missing", "setup", `,\[20,\d+,"setup.koku"\]\]`, `]`, "were recorded"},
		{"an answer left over", "computer", `"answers":\[\]`, `"answers":[{"prompt":"order","order":"pass"}]`, "the number of prompts"},
		{"a prompt's kind", "orders", `"prompt":"pay"`, `"prompt":"appease"`, `is "pay", recorded "appease"`},
		{"a price", "orders", `"price":(\d+)`, `"price":1$1`, "the price in prompt"},
		{"a range", "orders", `"gold":\[1,`, `"gold":[0,`, "limits.gold.0 is 1, recorded 0"},
		{"targets", "orders", `"limits":\{"to":\[`, `"limits":{"to":[0,`, "limits.to"},
		{"a result", "orders", `"result":"caught"`, `"result":"seen"`, "the result of view"},
		{"an outcome", "battle", `"winner":"defender"`, `"winner":"attacker"`, "outcome.winner"},
		{"a trace", "battle", `"day":1,"attacker":\{"gold":`, `"day":1,"attacker":{"gold":9`, "trace.1.attacker.gold"},
		{"a change", "season", `("fiefs.\d+.gold"):(\d)`, `$1:9$2`, ".gold is"},
		{"a change left out", "season", `"lords.\d+.luck":\d+,`, ``, ".luck is"},
		{"a checkpoint's count", "campaign", `\{"rolls":(\d+),`, `{"rolls":1$1,`, "by checkpoint 1"},
		{"a checkpoint's change", "campaign", `("checkpoints":.*?"lords.\d+.luck"):`, `$1:9`, "at checkpoint 1"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			result, err := Verify(strings.NewReader(altered(t, tt.kind, tt.pattern, tt.replacement)))
			if err != nil || len(result.Failures) != 1 || !strings.Contains(result.Failures[0].String(), tt.want) {
				t.Errorf("got %+v, %v; want one failure that says %q", result, err, tt.want)
			}
		})
	}
}

func TestAByteOrderMarkChoosesTheEncoding(t *testing.T) {
	line := altered(t, "arithmetic", "^", "") + "\r\n"
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		file := transform.NewReader(strings.NewReader(line), e.NewEncoder())
		if result, err := Verify(file); err != nil || result.Passed != 1 {
			t.Errorf("%v: got %+v, %v; want one pass", e, result, err)
		}
	}
}

func TestDamagedFilesAreErrors(t *testing.T) {
	whole := string(recorded(t, "melee"))
	tests := []struct{ name, file, want string }{
		{"empty", "", "no cases"},
		{"blank lines", "\n\r\n", "no cases"},
		{"cut short", whole[:len(whole)/2], "cut short"},
		{"bad checksum", whole[:len(whole)-8] + "12345678", "damaged"},
		{"not JSON", "hello\n", "line 1"},
		{"UTF-16, unmarked", "{\x00}\x00", "give a UTF-8 file"},
		{"no kind", "{}\n", `"step"`},
		{"no result", `{"fn":"pct","args":[0,0]}`, `no "result"`},
		{"unknown function", `{"fn":"max","args":[1],"result":1}`, "no function"},
		{"no changes", altered(t, "setup", `"changes"`, `"other"`), `no "changes"`},
		{"unknown change", altered(t, "setup", `"changes":\{`, `"changes":{"fiefs.99.gold":1,`), "does not have"},
		{"impossible owner", altered(t, "season", `"owner":\d+`, `"owner":77`), "owner is 77"},
		{"impossible roll", altered(t, "setup", `\[10,\d,`, `[10,10,`), "a value under n"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			if _, err := Verify(strings.NewReader(tt.file)); err == nil || !strings.Contains(err.Error(), tt.want) {
				t.Errorf("got error %v, want one that says %q", err, tt.want)
			}
		})
	}
}
