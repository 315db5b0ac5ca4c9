package realm

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"
)

// The API's schema and the menu are made from these lists, so a constant that is left out would be missing there.
func TestEachListHoldsEveryConstantOfItsType(t *testing.T) {
	declared := stringConstants(t)
	for _, list := range []any{Orders, Whoms, Missions, Actions, Results, PromptKinds, Reasons, WarKinds, Endings, Motives} {
		values := reflect.ValueOf(list)
		var listed []string
		for _, value := range values.Seq2() {
			listed = append(listed, fmt.Sprint(value))
		}
		slices.Sort(listed)
		name := values.Type().Elem().Name()
		if want := slices.Sorted(slices.Values(declared[name])); !slices.Equal(listed, want) {
			t.Errorf("the list of %s holds\n%v, but its constants are\n%v", name, listed, want)
		}
	}
}

// stringConstants returns the values of the package's string constants that are not empty, by the name of their type.
func stringConstants(t *testing.T) map[string][]string {
	paths, err := filepath.Glob("*.go")
	if err != nil {
		t.Fatal(err)
	}
	constants := map[string][]string{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			typeName, named := spec.Type.(*ast.Ident)
			literal, isLiteral := spec.Values[0].(*ast.BasicLit)
			if !named || !isLiteral {
				continue
			}
			if value, err := strconv.Unquote(literal.Value); err == nil && value != "" {
				constants[typeName.Name] = append(constants[typeName.Name], value)
			}
		}
	}
	return constants
}
