package server_test

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// execSQL runs a statement on the server's database, behind its back.
func (c *client) execSQL(statement string) {
	db := mt.Must(sql.Open("sqlite", filepath.Join(c.folder, "tenka.db")))
	defer db.Close()
	mt.Must(db.Exec(statement))
}

func TestAFaultSaysNothingWasChangedOnlyIfThatIsSo(t *testing.T) {
	c := newClient(t)
	game := c.upload(mt.Rich(t))
	c.play(game, object{"answer": pass})
	revision := c.position(game).Revision

	// The move is stored, and then the earlier events cannot be read for its answer.
	c.execSQL(`ALTER TABLE events RENAME COLUMN year TO spoilt`)
	problem := c.fails("500 unconfirmed", request("POST "+game+"/moves?from=0", object{"revision": revision, "answer": pass}))
	if c.position(game).Revision != revision+1 || strings.Contains(problem.Detail, "nothing was changed") {
		t.Errorf("it is at revision %d, after %q", c.position(game).Revision, problem.Detail)
	}

	c.execSQL(`DROP TABLE seasons`)
	problem = c.fails("500 internal", request("POST "+game+"/undo", object{"revision": revision + 1}))
	if c.position(game).Revision != revision+1 || !strings.Contains(problem.Detail, "nothing was changed") || strings.Contains(problem.Detail, "disk") {
		t.Errorf("it is at revision %d, after %q", c.position(game).Revision, problem.Detail)
	}
}

func TestAStoredGameThatCannotGoOnIsCalledDamaged(t *testing.T) {
	h := newHost(t, withImports)
	p := h.seat(mt.Rich(t).EditStep(func(s *realm.State) { s.Order[s.Turn+1], s.Fiefs[mt.Owari].Policy = mt.Owari, realm.Direct }), 0)
	p.refuses("422 damaged", p.seats[0], "POST /moves", object{"revision": p.position(0).Revision, "answer": pass})
}
