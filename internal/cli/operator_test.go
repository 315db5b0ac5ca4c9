package cli

import (
	"fmt"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
)

func TestTheOperatorRelinksAndDeletesGames(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	h := startServing(t, folder)
	kept, dropped := h.startGame(3600, 1, 8), h.startGame(3600, 1)
	before := mt.Must(call[online.Table](h, "GET "+kept.path+"/table", kept.host, nil))
	refuses := func(want string, args ...string) {
		t.Helper()
		if output, err := tenka(append(args, "--data", folder)...); err == nil || !strings.Contains(output, want) {
			t.Errorf("%v: got %v, %s; want %q", args, err, output, want)
		}
	}
	refuses("already serving", "delete", dropped.id)
	refuses("already serving", "host-link", kept.id)
	h.kill()
	refuses("nothing was deleted", "delete", kept.id, "unknown")
	refuses("no online game", "host-link", "unknown")
	refuses("not a URL", "host-link", kept.id, "--url", "tenka.example")

	if output := mt.Must(tenka("delete", "--data", folder, dropped.id, dropped.id)); output != dropped.id+"\n" {
		t.Errorf("delete printed %q", output)
	}
	link := mt.Must(tenka("host-link", "--data", folder, kept.id, "--url", "https://tenka.example/"))
	secret, linked := strings.CutPrefix(strings.TrimSpace(link), "https://tenka.example/#/join/"+kept.id+"/")
	if !linked {
		t.Fatalf("host-link printed %q", link)
	}

	h = startServing(t, folder)
	after := mt.Must(call[online.Table](h, "GET "+kept.path+"/table", secret, nil))
	if !after.You.Host || after.Deadline != before.Deadline {
		t.Errorf("the new link is shown %+v", after)
	}
	for _, c := range []struct{ path, secret, want string }{
		{kept.path, kept.seats[1], "<nil>"},
		{kept.path, after.Invitation, "<nil>"},
		{kept.path, kept.host, "401 bad_secret"},
		{kept.path, before.Invitation, "401 bad_secret"},
		{dropped.path, dropped.host, "401 bad_secret"},
	} {
		if _, err := call[online.Table](h, "GET "+c.path+"/table", c.secret, nil); fmt.Sprint(err) != c.want {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
