package match_test

import (
	"bytes"
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

func captureLog(t *testing.T) *bytes.Buffer {
	var log bytes.Buffer
	usual := slog.Default()
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	t.Cleanup(func() { slog.SetDefault(usual) })
	return &log
}

func faultyBot() { panic("a fault in a bot") }

func TestAPanicIsLoggedWithItsStackAndChangesNothing(t *testing.T) {
	log, g := captureLog(t), mt.Rich(t)
	before := gameJSON(g)
	g.Yield = faultyBot
	_, err := g.Play(match.Move{Auto: match.StewardActs})
	if !errors.Is(err, match.ErrPanic) || !strings.Contains(log.String(), "faultyBot") || gameJSON(g) != before {
		t.Errorf("got %v, and the log %q", err, log)
	}
}

func TestResumingDoesNotHideAPanicByDroppingAnswers(t *testing.T) {
	log, g := captureLog(t), mt.Rich(t)
	g.Give(realm.Answer{Prompt: realm.AskOrder, Order: realm.View, To: mt.Omi})
	// A scenario is parsed once and then shared, so the test uses one of its own, which it can damage while the game is open.
	g.Record.Setup.Scenario += "# spoilt\n"
	land := &mt.Open(t, g.Record).Scenario.Land
	land.Neighbours[mt.Yamashiro].Add(63)
	g.Record.Head.Pending[0].Answer = mt.Invade(&g.Game().Fiefs[mt.Yamashiro], mt.Omi)

	_, progress, err := match.Resume(g.Record.Setup, g.Record.Head)
	if !errors.Is(err, match.ErrPanic) || progress != nil || !strings.Contains(log.String(), "rules.(*Game).Step") {
		t.Errorf("got %v, the progress %v, and the log %q", err, progress != nil, log)
	}
}
