package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/tenka/tenka"

// layers lists the packages as docs/architecture.md does. The public package is "tenka".
var layers = strings.Fields(`
	cmd examples cli execbot site profile server push sqlite memory keyvalue online service records winrate tenka report study review analysis challenge puzzle match bot strategist value
	view cartridge conformance rules battle scenario realm hex fair spelling naming sharecode`)

// layerOf returns a package's place in the list, which its subpackages share, or -1.
func layerOf(path string) int {
	path = strings.TrimPrefix(strings.TrimPrefix(path, module+"/"), "internal/")
	if path == module {
		path = "tenka"
	}
	top, _, _ := strings.Cut(path, "/")
	return slices.Index(layers, top)
}

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	output, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

func TestImportsPointDown(t *testing.T) {
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{if ne .Name "main"}}{{join .Imports " "}}{{end}}`, module+"/...") {
		paths := strings.Fields(line)
		if layerOf(paths[0]) < 0 {
			t.Errorf("%s is in no layer; add it here and to docs/architecture.md", paths[0])
		}
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, module) && layerOf(imported) < layerOf(paths[0]) {
				t.Errorf("%s imports %s, which lies above it", paths[0], imported)
			}
		}
	}
}

// That it builds for the browser is shown by the site, which "make test" builds.
func TestTheServiceReachesNoNetworkDatabaseOrProcess(t *testing.T) {
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	reached := goList(t, "-deps", module+"/internal/service", module+"/internal/memory")
	if !slices.Contains(reached, module+"/internal/rules") {
		t.Fatalf("the list of packages lacks the rules: %v", reached)
	}
	for _, forbidden := range []string{"net/http", "database/sql", "os/exec"} {
		if slices.Contains(reached, forbidden) {
			t.Errorf("the service reaches %s", forbidden)
		}
	}
}
