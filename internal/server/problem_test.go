package server_test

import (
	"io"
	"os"
	"testing"
	"testing/iotest"

	mt "github.com/tenka/tenka/internal/match/matchtest"
)

func TestABodyOfTheWrongTypeOrTooSlowIsRefused(t *testing.T) {
	c := newClient(t)
	form := request("POST /games", newGame(mt.Echigo))
	form.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	c.fails("415 bad_request", form)

	slow := request("POST /games", newGame(mt.Echigo))
	slow.Body = io.NopCloser(iotest.ErrReader(os.ErrDeadlineExceeded))
	if got := c.fails("408 bad_request", slow); got.Cause != "slow" {
		t.Errorf("got %+v", got)
	}
}

func TestARefusedFileHasACause(t *testing.T) {
	c, game := newClient(t), mt.Rich(t).Export("")
	for want, file := range map[string]string{
		"save_state": "FCSX and so on", "blank": string(make([]byte, 8192)), "cut_short": string(game[:len(game)/2]), "archive": "Rar!\x1a\x07 and so on",
		"newer": `{"kind": "tenka-game", "format": 99}`, "damaged_game": `{"kind": "tenka-game"}`, "not_a_game": `{"kind": "list"}`,
	} {
		if got := c.fails("422 bad_file", request("POST /imports", []byte(file))); got.Cause != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}
