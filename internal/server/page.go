//go:build !js

package server

import (
	"cmp"
	"embed"
	"io/fs"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/tenka/tenka/internal/service"
)

// bundle is the built client. "make web" writes it, and it is committed so that Go alone can build Tenka.
//
//go:embed dist
var bundle embed.FS

func folder(files embed.FS, name string) fs.FS {
	sub, _ := fs.Sub(files, name) // it fails only for a malformed name
	return sub
}

// New returns a server for one screen: the [API], and the page that uses it.
func New(games *service.Service) *Server {
	s := newServer(Server{games: games, gate: localGate{games}})
	s.addTableRoutes(nil) // for the API's description: the gate refuses them
	s.servePage = pageHandler(folder(bundle, "dist"), "/")
	return s
}

// pageHandler serves some files under a path that ends in a slash.
func pageHandler(files fs.FS, root string) func(http.ResponseWriter, *http.Request) bool {
	// Its zstd is tuned for speed, and makes the first load larger than gzip does.
	compress, _ := gzhttp.NewWrapper(gzhttp.EnableZstd(false)) // it fails only for a bad option
	serve := http.StripPrefix(root, compress(http.FileServerFS(files)))
	return func(w http.ResponseWriter, r *http.Request) bool {
		name, isUnder := strings.CutPrefix(r.URL.Path, root)
		if info, err := fs.Stat(files, cmp.Or(name, "index.html")); !isUnder || err != nil || info.IsDir() {
			return false
		}
		if strings.HasPrefix(name, "assets/") { // named by their content
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		}
		serve.ServeHTTP(w, r)
		return true
	}
}
