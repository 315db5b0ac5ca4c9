package server

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/cartridge"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sharecode"
)

// sources returns the text of the files that match some patterns, but for tests.
func sources(patterns ...string) (texts []string) {
	for _, pattern := range patterns {
		for _, path := range mt.Must(filepath.Glob(pattern)) {
			if !strings.Contains(path, "test.") {
				texts = append(texts, string(mt.Must(os.ReadFile(path))))
			}
		}
	}
	return texts
}

// codesInSource finds each code that is written in a call which makes an error, or in the service's table of them.
func codesInSource() (codes []string) {
	const pattern = `(?:newProblem\([\w.]+, |Errorf\((?:service\.)?[A-Z]\w+, |invalid\(|Code: )"(\w+)"|badFile\("(\w+)"`
	for _, found := range regexp.MustCompile(pattern).FindAllStringSubmatch(strings.Join(sources("*.go", "../online/*.go", "../push/*.go", "../service/*.go"), ""), -1) {
		codes = append(codes, cmp.Or(found[1], "bad_file."+found[2]))
	}
	return codes
}

// The page's own tests hold that each sentence is in both languages.
func TestThePageHasASentenceForEveryProblem(t *testing.T) {
	codes := codesInSource()
	for _, known := range []string{"not_found", "bad_seed", "paused", "table_full", "no_cartridge", "no_rewind", "bad_file.partial_snes"} {
		if !slices.Contains(codes, known) {
			t.Fatalf("the search of the source missed %s", known)
		}
	}
	for _, reason := range enumValues[reflect.TypeFor[realm.Reason]()] {
		codes = append(codes, fmt.Sprint(reason))
	}
	for _, cause := range []naming.Cause{naming.Blank, naming.TooLong, naming.Character, naming.Taken, naming.Reserved} {
		codes = append(codes, "bad_name."+problemOf(&naming.Error{Cause: cause}).Cause)
	}
	for _, cause := range sharecode.Causes {
		codes = append(codes, "bad_code."+string(cause))
	}
	for _, cause := range cartridge.Causes {
		codes = append(codes, "bad_file."+cause)
	}

	catalogue := strings.Join(sources("../../web/src/model/i18n/*.ts"), "")
	for _, code := range slices.Compact(slices.Sorted(slices.Values(codes))) {
		if !regexp.MustCompile(`"(problem|reason)\.` + regexp.QuoteMeta(code) + `":`).MatchString(catalogue) {
			t.Errorf("web/src/model/i18n has no sentence problem.%s", code)
		}
	}
}
