package records_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/records"
)

func moment(text string) time.Time { return mt.Must(time.Parse("2006-01-02 15:04 -07", text)) }

// playDaily returns the rows of a date's challenge that is lost between two moments.
func playDaily(date, began, ended string) []records.Row {
	game := match.Summary{
		Finished: true, Outcome: match.Lost, Daily: &match.Daily{Date: date},
		Start: new(match.StartSummary), Help: new(match.HelpUsed), Players: []match.PlayerSummary{{}},
	}
	return records.EarnedBy(game, match.PlayStats{StartedAt: moment(began).UnixMilli(), PlayedAt: moment(ended).UnixMilli()})
}

func TestADayIsOnTimeByUTC(t *testing.T) {
	for _, test := range []struct {
		name, began, ended string
		want               bool
	}{
		{"on the day", "2026-12-31 00:00 +00", "2026-12-31 23:59 +00", true},
		{"the next morning in Japan", "2027-01-01 08:00 +09", "2027-01-01 08:30 +09", true},
		{"over midnight", "2026-12-31 23:55 +00", "2027-01-01 00:59 +00", true},
		{"put off until the next day", "2026-12-31 12:00 +00", "2027-01-01 01:00 +00", false},
		{"begun after midnight", "2027-01-01 00:01 +00", "2027-01-01 00:11 +00", false},
		{"a day early", "2026-12-30 12:00 +00", "2026-12-30 12:10 +00", false},
	} {
		if got := records.Summarize(playDaily("2026-12-31", test.began, test.ended), time.Time{}).Days[0].OnTime; got != test.want {
			t.Errorf("%s: on time is %t", test.name, got)
		}
	}
}

func TestStreaks(t *testing.T) {
	var rows []records.Row
	for _, date := range []string{"2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"} {
		rows = append(rows, playDaily(date, date+" 12:00 +00", date+" 12:10 +00")...)
	}
	// Neither of these changes a streak: the gap is filled late, and a day of the run is played again.
	rows = append(rows, playDaily("2026-12-29", "2026-12-30 13:00 +00", "2026-12-30 13:10 +00")...)
	rows = append(rows, playDaily("2026-12-30", "2027-01-01 13:00 +00", "2027-01-01 13:10 +00")...)
	for now, want := range map[string]int{"2027-01-01 20:00 +00": 3, "2027-01-02 23:59 +00": 3, "2027-01-03 08:59 +09": 3, "2027-01-03 00:00 +00": 0} {
		if got := records.Summarize(rows, moment(now)); got.Streak != want || got.BestStreak != 4 || len(got.Days) != 8 {
			t.Errorf("at %s the streak is %d, the best %d, of %d days", now, got.Streak, got.BestStreak, len(got.Days))
		}
	}
}

// testdata/format-1.jsonl is never written again.
func TestFormat1Opens(t *testing.T) {
	var rows []records.Row
	for line := range strings.Lines(string(mt.Must(os.ReadFile("testdata/format-1.jsonl")))) {
		row := mt.Must(records.Parse(line)).Row()
		if row.Value != strings.TrimSpace(line) {
			t.Errorf("a record would get a new key, and so be stored twice: %s became %s", line, row.Value)
		}
		rows = append(rows, row)
	}
	s := records.Summarize(rows, moment("2026-12-30 12:00 +00"))
	saito, day := s.Wins[0], s.Days[0]
	got := fmt.Sprintln(len(s.Wins), saito.Count, saito.Best.Seasons, saito.Best.Help, saito.Unaided.Seasons, s.Wins[1].Best.Aid, s.Wins[1].Unaided,
		day.VersusPar, day.OnTime, s.Streak, s.Solved, s.Kept[0].Name)
	if want := "2 2 21 [undo steward] 30 unknown <nil> better true 1 [{cover-1 hint 2026-12-30}] 桶狭間\n"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestABadRecordIsRefused(t *testing.T) {
	for _, line := range []string{
		``, `[]`, `{"format":1}`, `{"solved":{"puzzle":"a","help":"none","on":"2026-12-30"}}`,
		`{"format":2,"solved":{"puzzle":"a","help":"none","on":"2026-12-30"}}`,
		`{"format":1,"solved":{"puzzle":"<b>","help":"none","on":"2026-12-30"}}`,
		`{"format":1,"solved":{"puzzle":"a","help":"none","on":"2026-02-30"}}`,
		`{"format":1,"win":{"scenario":"17","difficulty":6,"seasons":9,"aid":"unaided"}}`,
		`{"format":1,"win":{"scenario":"17","difficulty":1,"seasons":9,"aid":"some"}}`,
		`{"format":1,"daily":{"date":"soon","aid":"unaided"}}`,
		`{"format":1,"kept":{"id":"another's","code":"P1"}}`,
	} {
		if _, err := records.Parse(line); err == nil {
			t.Errorf("%s is taken", line)
		}
	}
}
