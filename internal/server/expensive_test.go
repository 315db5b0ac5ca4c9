package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/tenka/tenka/internal/fair"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/sqlite"
)

// In a bubble no time passes while a test works, so a job that holds the one core keeps it.
func TestExpensiveRequestsWaitForACoreAndABacklogIsRefused(t *testing.T) {
	games := mt.Must(sqlite.Open(t.Context(), t.TempDir()))
	defer games.Close()
	id := mt.Must(games.Create(t.Context(), "", false, mt.Rich(t).Record)).ID
	for _, path := range []string{"/games/" + id + "/outlook", "/games/" + id + "/advice", "/scenarios/17/starts"} {
		synctest.Test(t, func(t *testing.T) {
			s := New(games)
			s.hall.Cores = fair.NewPool(1)
			get := func(ctx context.Context, path string) *httptest.ResponseRecorder {
				w := httptest.NewRecorder()
				s.ServeHTTP(w, httptest.NewRequestWithContext(ctx, http.MethodGet, "http://127.0.0.1"+apiRoot+path, nil))
				return w
			}
			other := fair.Begin(s.hall.Cores.Attach(t.Context(), "another visitor"))
			if err := other.Yield(); err != nil {
				t.Fatal(err)
			}
			defer other.End()

			ctx, hangUp := context.WithCancel(t.Context())
			var waiting sync.WaitGroup
			for range maxCallersJobs {
				waiting.Go(func() {
					if w := get(ctx, path); w.Code != http.StatusRequestTimeout {
						t.Errorf("%s: one whose page has gone got %d", path, w.Code)
					}
				})
				synctest.Wait()
			}
			if w := get(t.Context(), path); !strings.Contains(w.Body.String(), `"busy"`) {
				t.Errorf("%s: one too many got %d", path, w.Code)
			}
			if w := get(t.Context(), "/games/"+id); w.Code != http.StatusOK {
				t.Errorf("%s: meanwhile, a position got %d", path, w.Code)
			}
			hangUp()
			waiting.Wait()
		})
	}
}
