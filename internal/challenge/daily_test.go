package challenge

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
)

func dayAt(index int) Day { return DailyFor(FirstDay.AddDate(0, 0, index)) }

// Source of truth: a separate program that follows docs/challenges.md.
func TestTheDailyCodeHoldsTheDateInUTC(t *testing.T) {
	const want = "D13Y-P7WY-QN"
	tokyo := time.Date(2027, time.February, 1, 8, 59, 0, 0, time.FixedZone("", 9*60*60))
	if got := DailyFor(tokyo).Describe(); got.Code != want || got.Date != "2027-01-31" {
		t.Errorf("got %s of %s, want %s", got.Code, got.Date, want)
	}
}

func TestEveryDateHasAChallengeWhoseCodeStartsIt(t *testing.T) {
	for _, date := range []string{"0000-01-01", "1560-06-12", "2026-11-30", "2028-02-29", "2100-01-01", "9999-12-31"} {
		g := mt.New(t, mt.Must(Read(DailyCode(mt.Must(ParseDate(date))))).Setup)
		if day, is := DayOf(g.Match); !is || day.Describe().Date != date || g.Finished() {
			t.Errorf("%s gives %v", date, day)
		}
	}
}

// A date's start and goal are released. If this fails, the table or the lords' dice have changed: only par may.
func TestTheDailyStartsNeverChange(t *testing.T) {
	sum := sha256.New()
	for i := range Days() {
		setup := dayAt(i).Setup()
		if err := setup.Check(); err != nil {
			t.Fatalf("row %d: %v", i+1, err)
		}
		fmt.Fprintln(sum, setup.Daily.Date, dayAt(i).Scenario, setup.Rules, setup.House, setup.Seed, mt.JSON(setup.Choices), mt.JSON(setup.Goal))
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "4737d65140f03283" {
		t.Errorf("the starts hash to %s", got)
	}
}

// After a change to the strategist, renew the pars as docs/challenges.md says.
func TestTheStrategistMakesParAndPlainPlayFails(t *testing.T) {
	for i := 0; i < Days(); i += 157 {
		day := dayAt(i)
		for _, name := range []string{bot.Pass, bot.Caretaker} {
			if playToEnd(t, day.Setup(), mt.Bot(name, 1)).Outcome() != match.Lost {
				t.Errorf("%s does not lose %s", name, day)
			}
		}
		if day.Try == Unmatched {
			continue
		}
		model := mt.Open(t, mt.Must(PlayModel(t.Context(), day.Setup(), day.Try, func(*match.Match) bool { return true })))
		if model.Outcome() != match.Won || model.Score() != day.Par {
			t.Errorf("the strategist has %s %s with %+v", model.Outcome(), day, model.Score())
		}
	}
}

func TestAFileCannotClaimADateForAnotherStart(t *testing.T) {
	setup := dayAt(0).Setup()
	setup.Difficulty = 1 + setup.Difficulty%5
	if code := mt.Must(StartCode(mt.New(t, setup).Match)); code[0] != 'S' {
		t.Errorf("it has the code %s", code)
	}
}
