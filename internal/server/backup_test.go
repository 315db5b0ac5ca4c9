package server_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/sqlite"
)

// The file is a backup of a hosted server of the first release, and is never written again.
// What is expected of it is what that server was sent, and the secrets that it gave out.
func TestTheFirstBackupOpens(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h := newHost(t, nil)
		h.stop()
		h.folder = t.TempDir()
		if err := os.WriteFile(filepath.Join(h.folder, sqlite.FileName), mt.Must(os.ReadFile("testdata/backup-1.db")), 0o600); err != nil {
			t.Fatal(err)
		}
		h.start()
		defer h.stop()

		p := &testTable{
			host: h, id: "lbt7swbrfj", hostSecret: "WSLQUP734D5HSP3ALQZCCVPCTK", invitation: "SEXD4ZNUHOB6GNW4IGSZ5O5EYM",
			seats: []string{"6SXCWSMWA5WAS2G6RBVHCA3CA7", "RLNS4OSVUJGXTUX4ASQICHFDSU", "XWIH4SKYAX4G3NP7O3JV65IE5Y"},
		}
		table := p.table(p.hostSecret)
		if table.Name != "Friday" || table.Invitation != p.invitation || table.Settings.Difficulty != 2 || !table.Paused ||
			table.Clock != 86400 || table.Left != 86399989 || table.Seats[1].Name != "Hōjō" || !table.Seats[2].StoodIn {
			t.Errorf("the table is %s", mt.JSON(table))
		}
		for secret, want := range map[string][]string{p.seats[1]: {"to all", "to Hōjō"}, p.invitation: {"to all"}} {
			if got := p.follow(secret, "").chatUntilQuiet(); !slices.Equal(got, want) {
				t.Errorf("the chat is %q, want %q", got, want)
			}
		}
		if plans := p.position(1).Plans; len(plans) != 1 || plans[0].Fief != 2 || plans[0].Answer.Gold != 7 {
			t.Errorf("the plans are %+v", plans)
		}
		p.do(p.hostSecret, "PATCH /table", object{"paused": false})
		p.answer(0, pass)

		// The lobby's scenario was imported.
		lobby := &testTable{host: h, id: "dzsreb3klt", hostSecret: "B6MV7PWEEIEKGULVYHQVOT44JQ"}
		if began := decode[online.Table](lobby.do(lobby.hostSecret, "POST /start", nil)); began.Settings.Scenario != "isles" || began.Seats[0].Name != "Waiting" {
			t.Errorf("the lobby began as %s", mt.JSON(began))
		}
	})
}
