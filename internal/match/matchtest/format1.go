package matchtest

import (
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
)

// CheckFormat1 checks the game that is kept, as a file and as a database, in the first released format.
// It stands mid-battle, with a spy's report of Owari and a standing order to train.
func CheckFormat1(t testing.TB, name string, record *match.Record) {
	t.Helper()
	g := Open(t, record)
	v := g.Seat(0).View()
	if want := (match.Counts{Answers: 145, Events: 283, Seasons: 15}); name != "天下 \"one\"" || record.Head.Counts != want || record.CheckCounts() != nil {
		t.Errorf("%q has the history %+v, want %+v", name, record.Head.Counts, want)
	}
	if g.Asked().Kind != realm.AskUnit || v.Battle == nil || v.Battle.Day != 2 {
		t.Fatalf("it waits at %+v, and not on the second day of a battle", g.Asked())
	}
	if got := v.Fiefs[Owari]; got.Dates[0] != 4*1560 || got.Values.Men != 166 {
		t.Errorf("Owari is remembered as %+v", got)
	}
	if got := JSON(record.Head.Standing); got != `{"15":{"prompt":"order","order":"train"}}` {
		t.Errorf("the standing orders are %s", got)
	}
	if moments, err := g.Timeline(0, record.Seasons); err != nil || len(moments) != len(record.Seasons)+1 {
		t.Errorf("the timeline has %d moments, or %v", len(moments), err)
	}
	g.Keep(g.Undo(record))
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	if !g.PlayUntil(Bot(bot.Caretaker, 1), 500, func(realm.Prompt) bool { return g.Game().Year > v.Year+1 }) && !g.Finished() {
		t.Errorf("it plays on neither for a year nor to its end: %s", JSON(g.Summary()))
	}
}
