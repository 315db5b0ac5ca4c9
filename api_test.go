package tenka_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

const (
	module  = "github.com/tenka/tenka"
	apiFile = "testdata/api.txt"
)

var update = flag.Bool("update", false, "add what is new to "+apiFile)

// listAPI returns a sorted line for each exported name, field and method. A type of another package is written with its whole path.
func listAPI(t *testing.T) []string {
	t.Helper()
	compiled := run(t, exec.Command("go", "list", "-pgo=off", "-export", "-f", "{{.Export}}", "."))
	open := func(string) (io.ReadCloser, error) { return os.Open(strings.TrimSpace(compiled)) }
	pkg := must(importer.ForCompiler(token.NewFileSet(), "gc", open).Import(module))
	describe := func(typ types.Type) string { return types.TypeString(typ, types.RelativeTo(pkg)) }
	var lines []string
	add := func(format string, args ...any) { lines = append(lines, fmt.Sprintf(format, args...)) }
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			add("const %s %s = %s", name, describe(object.Type()), object.Val())
		case *types.TypeName:
			fields, isStruct := object.Type().Underlying().(*types.Struct)
			if !isStruct || object.IsAlias() {
				add("%s", types.ObjectString(object, types.RelativeTo(pkg)))
			} else {
				add("type %s struct, comparable: %t", name, types.Comparable(fields))
				for field := range fields.Fields() {
					if field.Exported() || field.Embedded() {
						add("field %s.%s %s%s", name, field.Name(), describe(field.Type()), map[bool]string{true: ", embedded"}[field.Embedded()])
					}
				}
			}
			for method := range types.NewMethodSet(types.NewPointer(object.Type())).Methods() {
				if method.Obj().Exported() {
					add("%s", types.ObjectString(method.Obj(), types.RelativeTo(pkg)))
				}
			}
		default:
			add("%s", types.ObjectString(object, types.RelativeTo(pkg)))
		}
	}
	slices.Sort(lines)
	return lines
}

// Source of truth: testdata/api.txt, which is what has been released. Never remove or edit a line of it.
func TestTheAPIOnlyGrows(t *testing.T) {
	t.Parallel()
	current, released := listAPI(t), strings.Split(strings.TrimSpace(string(must(os.ReadFile(apiFile)))), "\n")
	for _, line := range released {
		if line != "" && !slices.Contains(current, line) {
			t.Errorf("a released part of the API is gone or changed: %s", line)
		}
	}
	for _, line := range current {
		// With no internal type in it, the list is everything that a caller can reach.
		if strings.Contains(line, module+"/") {
			t.Errorf("this publishes an internal type, with all its fields and methods: %s", line)
		}
		if !*update && !slices.Contains(released, line) {
			t.Errorf("this is new, and can never be taken back; if you mean it, run go test -run API -update: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(apiFile, []byte(strings.Join(current, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// Source of truth: the engine's own lists.
func TestEveryConstantIsAWordOfTheEngine(t *testing.T) {
	t.Parallel()
	known := map[string]any{
		"Order": realm.Orders, "Action": realm.Actions, "Whom": realm.Whoms, "Mission": realm.Missions,
		"Policy": realm.PolicyNames, "PromptKind": realm.PromptKinds, "Builtin": bot.Names,
	}
	for _, line := range listAPI(t) {
		var name, kind, word string
		if _, err := fmt.Sscanf(line, "const %s %s = %q", &name, &kind, &word); err != nil {
			continue
		}
		if words := strings.Fields(strings.Trim(fmt.Sprint(known[kind]), "[]")); !slices.Contains(words, word) {
			t.Errorf("%s is %q, which is none of %v", name, word, words)
		}
	}
}

func TestABotIsGivenOnlyPlainData(t *testing.T) {
	var check func(typ reflect.Type, path string)
	check = func(typ reflect.Type, path string) {
		if from := typ.PkgPath(); from != "" && from != module {
			t.Errorf("%s is a type of %s", path, from)
		}
		switch typ.Kind() {
		case reflect.Bool, reflect.Int, reflect.Float64, reflect.String:
		case reflect.Pointer, reflect.Slice, reflect.Array:
			check(typ.Elem(), path)
		case reflect.Struct:
			for field := range typ.Fields() {
				if !field.IsExported() {
					t.Errorf("%s has the hidden field %s", path, field.Name)
				}
				check(field.Type, path+"."+field.Name)
			}
		default:
			t.Errorf("%s is a %s, which could lead anywhere", path, typ.Kind())
		}
	}
	for method := range reflect.TypeFor[tenka.Bot]().Methods() {
		for in := range method.Type.Ins() {
			check(in, in.String())
		}
	}
}
