package server

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sqlite"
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

// codesInSource finds each code that is written in a call which makes a problem.
func codesInSource() (codes []string) {
	placeOfCode := map[string]int{"newProblem": 1, "invalid": 0, "refuse": 1}
	for _, text := range sources("*.go", "../online/*.go") {
		for node := range ast.Preorder(mt.Must(parser.ParseFile(token.NewFileSet(), "", text, 0))) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall {
				continue
			}
			if at, makesProblem := placeOfCode[fmt.Sprint(call.Fun)]; makesProblem && at < len(call.Args) {
				if code, isWritten := call.Args[at].(*ast.BasicLit); isWritten {
					codes = append(codes, mt.Must(strconv.Unquote(code.Value)))
				}
			}
		}
	}
	return codes
}

// The page's own tests hold that each sentence is in both languages.
func TestThePageHasASentenceForEveryProblem(t *testing.T) {
	codes := codesInSource()
	for _, known := range []string{"not_found", "bad_seed", "paused"} {
		if !slices.Contains(codes, known) {
			t.Fatalf("the search of the source missed %s", known)
		}
	}
	for _, known := range knownErrors {
		codes = append(codes, known.code)
	}
	for _, reason := range enumValues[reflect.TypeFor[realm.Reason]()] {
		codes = append(codes, fmt.Sprint(reason))
	}
	for _, cause := range []naming.Cause{naming.Blank, naming.TooLong, naming.Character, naming.Taken, naming.Reserved} {
		codes = append(codes, "bad_name."+problemOf(&naming.Error{Cause: cause}).Cause)
	}
	fileErrors := []error{sqlite.TooManyScenariosError{}, sqlite.TooManyScenariosError{Hosted: true}}
	for _, known := range fileCauses {
		fileErrors = append(fileErrors, errors.New(known.phrase))
	}
	for _, err := range fileErrors {
		codes = append(codes, "bad_file."+problemOf(invalid("bad_file", err)).Cause)
	}

	catalogue := strings.Join(sources("../../web/src/i18n/*.ts"), "")
	for _, code := range slices.Compact(slices.Sorted(slices.Values(codes))) {
		if !regexp.MustCompile(`"(problem|reason)\.` + regexp.QuoteMeta(code) + `":`).MatchString(catalogue) {
			t.Errorf("web/src/i18n has no sentence problem.%s", code)
		}
	}
}

func TestTheFileReadersStillUseThePhrasesThatGiveACause(t *testing.T) {
	readers := strings.Join(sources("../cartridge/*.go", "../match/*.go", "../scenario/*.go", "../sqlite/*.go"), "")
	for _, known := range fileCauses {
		if !strings.Contains(readers, known.phrase) {
			t.Errorf("no reader says %q any more; mend fileCauses", known.phrase)
		}
	}
}
