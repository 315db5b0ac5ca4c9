// Command site writes the game that needs no server: the committed client, and the engine as WebAssembly.
//
// Run it at the root of the checkout, with the folder to write: go run ./internal/site dist/site
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const (
	clientFolder = "internal/server/dist"
	// maxEngineBytes keeps a first visit within 8 seconds on a line of 10 Mbit/s.
	maxEngineBytes = 4_000_000
	// contentPolicy stands in for the header that a plain web host does not send.
	contentPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; base-uri 'none'; form-action 'self'; object-src 'none'"
)

// hotPackages take most of a move's time. The others are compiled without inlining, which makes them smaller.
var hotPackages = strings.Fields(`internal/... math math/bits iter cmp sync/... unicode/utf8
	./internal/hex ./internal/realm ./internal/battle ./internal/rules ./internal/view ./internal/strategist`)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./internal/site FOLDER")
	}
	if err := build(os.Args[1]); err != nil {
		log.Fatal("no site was written: ", err)
	}
}

// site holds each file's content by its path.
type site map[string][]byte

func build(folder string) error {
	files, err := readClient()
	if err != nil {
		return fmt.Errorf("%w; run this at the root of the checkout", err)
	}
	engine, runtime, err := compileEngine()
	if err != nil {
		return err
	}
	if len(engine) > maxEngineBytes {
		return fmt.Errorf("the engine is %d bytes gzipped, and may be %d; look for a new dependency of cmd/tenka-web", len(engine), maxEngineBytes)
	}
	files.addEngine(engine, runtime)
	files.addOfflineList()
	fmt.Printf("%s: %d files, with an engine of %.2f MB gzipped\n", folder, len(files), float64(len(engine))/1e6)
	return files.write(folder)
}

func readClient() (site, error) {
	files, client := site{}, os.DirFS(clientFolder)
	return files, fs.WalkDir(client, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(client, name)
		}
		return err
	})
}

func goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}

// compileEngine returns the gzipped WebAssembly, and the script of the same Go version that runs it.
func compileEngine() (engine, runtime []byte, err error) {
	folder, err := os.MkdirTemp("", "tenka-site")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(folder)
	compiled := filepath.Join(folder, "engine.wasm")
	// Without the commit's id in it, the engine is fetched again only when it has changed.
	args := []string{"build", "-trimpath", "-buildvcs=false", "-tags=nethttpomithttp2", "-ldflags=-s -w", "-gcflags=all=-l", "-o", compiled}
	for _, pattern := range hotPackages {
		args = append(args, "-gcflags="+pattern+"=") // the last pattern that matches counts
	}
	if _, err := goCommand(append(args, "./cmd/tenka-web")...); err != nil {
		return nil, nil, err
	}
	root, rootErr := goCommand("env", "GOROOT")
	runtime, runtimeErr := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	wasm, wasmErr := os.ReadFile(compiled)
	wasm, joinErr := joinDataSegments(wasm)

	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // it fails only for an unknown level
	_, err = w.Write(wasm)
	err = errors.Join(rootErr, runtimeErr, wasmErr, joinErr, err, w.Close())
	return packed.Bytes(), runtime, err
}

func digest(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }

// addEngine adds the engine, and tells the page where it is. The page unpacks it, since a host may not compress.
// It is not named .gz, because some hosts would then have the browser unpack it first.
func (s site) addEngine(engine, runtime []byte) {
	enginePath, runtimePath := "assets/engine-"+digest(engine)+".bin", "assets/go-"+digest(runtime)+".js"
	s[enginePath], s[runtimePath] = engine, runtime
	tags := fmt.Sprintf(`<meta http-equiv="Content-Security-Policy" content="%s" />
    <meta name="tenka-engine" content="%s" data-bytes="%d" data-runtime="%s" />
    <title>`, html.EscapeString(contentPolicy), enginePath, len(engine), runtimePath)
	s["index.html"] = bytes.Replace(s["index.html"], []byte("<title>"), []byte(tags), 1)
}

// addOfflineList lists every file for the service worker. A browser finds a new version by this list changing.
func (s site) addOfflineList() {
	var list strings.Builder
	for _, name := range slices.Sorted(maps.Keys(s)) {
		revision := strconv.Quote(digest(s[name]))
		if strings.HasPrefix(name, "assets/") {
			revision = "null" // named by its content, so the browser's cached copy will do
		}
		fmt.Fprintf(&list, "  { url: %q, revision: %s },\n", name, revision)
	}
	s["offline-files.js"] = fmt.Appendf(nil, "self.offlineFiles = [\n%s];\n", &list)
}

// write replaces an earlier site, and refuses to empty a folder that holds anything else.
func (s site) write(folder string) error {
	entries, _ := os.ReadDir(folder) // a missing folder is made
	if _, err := os.Stat(filepath.Join(folder, "offline-files.js")); err != nil && len(entries) > 0 {
		return fmt.Errorf("%s holds something other than a site; name another folder", folder)
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for name, content := range s {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
