package server

import (
	"embed"
	"io/fs"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// bundle is the built client. "make web" writes it, and it is committed so that Go alone can build Tenka.
//
//go:embed dist
var bundle embed.FS

var servePage = gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(r.URL.Path, "/assets/") { // named by their content
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	http.ServeFileFS(w, r, bundle, bundlePath(r))
}))

func bundlePath(r *http.Request) string {
	if r.URL.Path == "/" {
		return "dist/index.html"
	}
	return "dist" + r.URL.Path
}

// servePageOrProblem answers whatever no route does.
func (s *Server) servePageOrProblem(w http.ResponseWriter, r *http.Request) {
	if info, err := fs.Stat(bundle, bundlePath(r)); err == nil && !info.IsDir() && (r.Method == http.MethodGet || r.Method == http.MethodHead) {
		servePage.ServeHTTP(w, r)
		return
	}
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		other := r.Clone(r.Context())
		other.Method = method
		if _, pattern := s.mux.Handler(other); pattern != "/" {
			w.Header().Add("Allow", method)
		}
	}
	if allowed := w.Header().Values("Allow"); len(allowed) > 0 {
		newProblem(http.StatusMethodNotAllowed, "wrong_method", "this route takes "+strings.Join(allowed, " or ")).write(w)
		return
	}
	newProblem(http.StatusNotFound, "not_found", "there is nothing here; the game is at / and the API at "+apiRoot+"/openapi.json").write(w)
}
