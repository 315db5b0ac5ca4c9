package service_test

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/records"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/service/storetest"
)

// Source of truth: docs/strategist.md. This game unites the 17 fiefs from Yamashiro, at difficulty 1, in 9 seasons.
const wonPath = "../../web/e2e/positions/won.tenka"

func winsIn(t *testing.T, s *service.Service) string {
	t.Helper()
	var wins []string
	for _, w := range mt.Must(s.Records(t.Context())).Wins {
		fief := mt.Must(s.Scenario(w.Best.Scenario)).Fiefs[w.Best.Fief].Name
		wins = append(wins, fmt.Sprintf("%d×%s/%s/%d in %d %s", w.Count, w.Best.Scenario, fief, w.Best.Difficulty, w.Best.Seasons, w.Best.Aid))
	}
	return fmt.Sprint(wins)
}

func expectWins(t *testing.T, when string, s *service.Service, want string) {
	t.Helper()
	if got := winsIn(t, s); got != want {
		t.Errorf("%s, the wins are %s, want %s", when, got, want)
	}
}

const (
	unaidedWin = "[1×17/Yamashiro/1 in 9 unaided]"
	unknownWin = "[1×17/Yamashiro/1 in 9 unknown]"
)

func revisionOf(t *testing.T, s *service.Service, r service.Request) service.Revision {
	return service.Revision{Revision: mt.Must(s.Position(t.Context(), r)).Revision}
}

// winByHand starts that game afresh, and gives its answers one by one.
func winByHand(t *testing.T, s *service.Service) service.Request {
	game := mt.Must(match.ReadFile(wonPath))
	n := service.NewGame{Scenario: "17", Rules: "nes", Difficulty: 1, Players: game.Setup.Seats, Seed: strconv.FormatUint(game.Setup.Seed, 10)}
	r := storetest.AsOwner(mt.Must(s.Create(t.Context(), n)).ID)
	at := revisionOf(t, s, r)
	for _, given := range game.Answers {
		at.Revision = mt.Must(s.Move(t.Context(), r, service.Move{Revision: at, Answer: &given.Answer})).Revision
	}
	return r
}

// undoAndWinAgain takes the last answer of that game back, and repeats it.
func undoAndWinAgain(t *testing.T, s *service.Service, r service.Request) {
	answers := mt.Must(match.ReadFile(wonPath)).Answers
	mt.Must(s.Undo(t.Context(), r, revisionOf(t, s, r)))
	if mt.Must(s.Move(t.Context(), r, service.Move{Revision: revisionOf(t, s, r), Answer: &answers[len(answers)-1].Answer})).Result == nil {
		t.Fatal("the game is not over")
	}
}

func deleteGames(t *testing.T, s *service.Service) {
	for _, entry := range mt.Must(s.List(t.Context())) {
		if err := s.Delete(t.Context(), storetest.AsOwner(entry.ID)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAWinIsEarnedOnceAndOutlivesItsGame(t *testing.T) {
	s := service.New(memory.New(), service.Options{})
	r := winByHand(t, s)
	expectWins(t, "once it is won", s, unaidedWin)
	_, file, _ := s.Export(t.Context(), r)
	undoAndWinAgain(t, s, r)
	mt.Must(s.Copy(t.Context(), r, service.CopyRequest{AsSave: true}))
	expectWins(t, "after an undo and a copy", s, unaidedWin)
	deleteGames(t, s)
	expectWins(t, "with no games left", s, unaidedWin)

	friend := service.New(memory.New(), service.Options{})
	imported := storetest.AsOwner(mt.Must(friend.ImportGame(t.Context(), service.Owner, file)).ID)
	undoAndWinAgain(t, friend, imported)
	mt.Must(friend.Copy(t.Context(), imported, service.CopyRequest{}))
	restore(t, friend, backUp(t, friend))
	deleteGames(t, friend)
	expectWins(t, "for a friend who was sent the file", friend, "[]")
	if err := friend.ClaimGame(t.Context(), storetest.AsOwner(mt.Must(friend.ImportGame(t.Context(), service.Owner, file)).ID)); err != nil {
		t.Fatal(err)
	}
	expectWins(t, "once the file is claimed", friend, unaidedWin)
}

func TestAnEarlierReleasesWinAppears(t *testing.T) {
	for name, use := range map[string]func(*service.Service) *service.Service{
		"in its store":         func(s *service.Service) *service.Service { return s },
		"after it was deleted": func(s *service.Service) *service.Service { deleteGames(t, s); return s },
		"from a backup": func(s *service.Service) *service.Service {
			elsewhere := service.New(memory.New(), service.Options{})
			restore(t, elsewhere, backUp(t, s))
			return elsewhere
		},
	} {
		store := memory.New()
		storetest.AddAsReleased(t, store, &mt.Must(match.ReadFile(wonPath)).Record, time.Now())
		expectWins(t, name, use(service.New(store, service.Options{})), unknownWin)
	}
}

func TestGuestsEarnNoRecords(t *testing.T) {
	store := memory.New()
	storetest.AddAsReleased(t, store, &mt.Must(match.ReadFile(wonPath)).Record, time.Now())
	s := service.New(store, service.Options{KeepsNoRecords: true})
	expectWins(t, "on a hosted server", s, "[]")
}

func puzzlesIn(t *testing.T, s *service.Service) string {
	all, text := mt.Must(s.Records(t.Context())), ""
	for _, solved := range all.Solved {
		text += fmt.Sprint(solved.Puzzle, ":", solved.Help, " ")
	}
	for _, kept := range all.Kept {
		text += fmt.Sprint(kept.Code, ":", kept.Name, " ")
	}
	return text
}

// withPuzzles returns a service whose clock starts at a day of 2027, with cover-1 solved and a puzzle kept.
func withPuzzles(t *testing.T, day int, help records.PuzzleHelp, name, code string) *service.Service {
	s := service.New(memory.New(), service.Options{Now: func() time.Time { return time.Date(2027, 1, day, 0, 0, 0, 0, time.UTC) }})
	if err := s.MarkSolved(t.Context(), "cover-1", help); err != nil {
		t.Fatal(err)
	}
	mt.Must(s.KeepPuzzle(t.Context(), name, code))
	return s
}

func TestBackupsMergeRecordsBothWays(t *testing.T) {
	phone, desk := withPuzzles(t, 1, records.Hint, "ford", "P1"), withPuzzles(t, 2, records.Solution, "siege", "P2")
	fromPhone, fromDesk := backUp(t, phone), backUp(t, desk)
	for _, want := range []int{2, 0} {
		if got := [2]int{restore(t, phone, fromDesk).Records, restore(t, desk, fromPhone).Records}; got != [2]int{want, want} {
			t.Errorf("%v records were added, want %d", got, want)
		}
	}
	if want := "cover-1:hint P2:siege P1:ford "; puzzlesIn(t, phone) != want || puzzlesIn(t, desk) != want {
		t.Errorf("got %s and %s", puzzlesIn(t, phone), puzzlesIn(t, desk))
	}

	mt.Must(desk.KeepPuzzle(t.Context(), "the ford", "P1"))
	mt.Must(desk.KeepPuzzle(t.Context(), "", "P1"))
	restore(t, desk, fromPhone)
	if err := desk.ForgetPuzzle(t.Context(), records.KeptID("P2")); err != nil || puzzlesIn(t, desk) != "cover-1:hint P1:the ford " {
		t.Errorf("after renaming one and forgetting the other, got %s, or %v", puzzlesIn(t, desk), err)
	}
}

// testdata/records-1.tenka-backup holds that win but not its game, and the first of those puzzles. It is never written again.
func TestABackupsRecordsOpenAndDamageStopsNoGame(t *testing.T) {
	s := service.New(memory.New(), service.Options{})
	restore(t, s, mt.Must(os.ReadFile("testdata/records-1.tenka-backup")))
	if got := winsIn(t, s) + puzzlesIn(t, s); got != unaidedWin+"cover-1:hint P1:ford " {
		t.Errorf("got %s", got)
	}

	mt.Must(s.Create(t.Context(), newGame()))
	damaged := bytes.Replace(backUp(t, s), []byte(`"seasons":9`), []byte(`"seasons":1`), 1)
	if got := restore(t, service.New(memory.New(), service.Options{}), damaged); got != (service.Restored{Added: 1, RecordsDamaged: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestADailyChallengeCountsOnItsDayAndNotForAFriend(t *testing.T) {
	now := time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
	s := service.New(memory.New(), service.Options{Now: func() time.Time { return now }})
	var r service.Request
	for _, date := range []string{"2027-01-01", "2027-01-02"} {
		r = storetest.AsOwner(mt.Must(s.OpenCode(t.Context(), service.OpenCodeRequest{Code: mt.Must(s.Daily(date)).Code})).ID)
		for at := mt.Must(s.Position(t.Context(), r)); at.Result == nil; {
			at = mt.Must(s.Move(t.Context(), r, service.Move{Revision: service.Revision{Revision: at.Revision}, Auto: match.StewardActs}))
		}
	}
	got := mt.Must(s.Records(t.Context()))
	if len(got.Days) != 2 || got.Days[0].OnTime || got.Streak != 1 || got.Days[1].Aid != records.Aided || len(got.Wins) > 0 {
		t.Errorf("got %+v", got)
	}

	friend := service.New(memory.New(), service.Options{Now: func() time.Time { return now }})
	shared := mt.Must(friend.OpenCode(t.Context(), service.OpenCodeRequest{Code: mt.Must(s.Link(t.Context(), r)).Code}))
	if err := friend.ClaimGame(t.Context(), storetest.AsOwner(shared.ID)); err != nil || len(mt.Must(friend.Records(t.Context())).Days) > 0 {
		t.Errorf("a shared game has been counted, or %v", err)
	}
}
