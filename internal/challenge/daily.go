package challenge

import (
	"context"
	_ "embed"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sharecode"
	"github.com/tenka/tenka/internal/strategist"
)

// table has a heading, and then a row for each day from FirstDay on. Other dates go round it.
// Its length and its starts are released and never change. "go run ./internal/challenge/daily pars" renews the last three columns.
//
//go:embed daily.txt
var table string

var rows = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(table), "\n")[1:] })

// FirstDay is the date of the table's first row.
var FirstDay = time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC)

// Heading names the table's columns.
const Heading = "scenario difficulty fief seed goal target limit par_seasons par_fiefs try"

// Day is one daily challenge.
type Day struct {
	Date       time.Time
	Scenario   string
	Difficulty int
	Fief       int
	Seed       uint64
	Goal       match.Goal
	Par        match.Score
	// Try seeds the strategist's own dice, in the game that set par.
	Try int
}

// Unmatched is the Try of a day whose par an earlier strategist set, and whose goal today's does not meet.
const Unmatched = -1

// String returns the day as a row of the table.
func (d Day) String() string {
	return fmt.Sprintf("%s %d %d %d %s %d %d %d %d %d",
		d.Scenario, d.Difficulty, d.Fief, d.Seed, d.Goal.Kind, targetOf(&d.Goal), d.Goal.Seasons, d.Par.Seasons, d.Par.Fiefs, d.Try)
}

// Days returns the number of days after which the challenges come round again.
func Days() int { return len(rows()) }

// DailyFor returns the challenge of the date, in UTC, that a moment falls on.
func DailyFor(moment time.Time) Day {
	const daySeconds = 24 * 60 * 60
	year, month, day := moment.UTC().Date()
	d := Day{Date: time.Date(year, month, day, 0, 0, 0, 0, time.UTC)}
	index := int((d.Date.Unix()-FirstDay.Unix())/daySeconds) % Days()
	var target int
	_, err := fmt.Sscan(rows()[(index+Days())%Days()],
		&d.Scenario, &d.Difficulty, &d.Fief, &d.Seed, &d.Goal.Kind, &target, &d.Goal.Seasons, &d.Par.Seasons, &d.Par.Fiefs, &d.Try)
	if err != nil {
		panic(err) // a test reads every row
	}
	d.Goal = *NewGoal(d.Goal.Kind, target, d.Goal.Seasons)
	return d
}

// dailyTotal is what a daily lord's abilities come to at least: those of a player who rerolls a few times.
const dailyTotal = 450

func (d Day) land() *scenario.Scenario {
	land, err := scenario.Builtin(d.Scenario)
	if err != nil {
		panic(err) // a test starts every row
	}
	return land
}

// Setup returns the game of a day.
func (d Day) Setup() match.Setup {
	seat := rules.Seat{Fief: d.Fief, Abilities: RollLord(d.Seed, 0, dailyTotal)}
	return match.Setup{
		Scenario: d.land().Source, Rules: "nes", House: []string{"truce"}, Seed: d.Seed, SeedChosen: true,
		Choices: rules.Choices{Seats: []rules.Seat{seat}, Difficulty: d.Difficulty},
		Goal:    &d.Goal, Daily: &match.Daily{Date: d.Date.Format(time.DateOnly), Par: d.Par},
	}
}

// DayOf returns the daily challenge that a game is. A file may claim any date, so the start must be that day's.
func DayOf(m *match.Match) (day Day, is bool) {
	if m.Setup.Daily == nil || Check(m) != nil {
		return day, false
	}
	date, err := ParseDate(m.Setup.Daily.Date)
	day = DailyFor(date)
	got, want := &m.Setup, day.Setup()
	return day, err == nil && m.Scenario.Name == day.Scenario && got.Rules == want.Rules && slices.Equal(got.House, want.House) &&
		got.Seed == want.Seed && reflect.DeepEqual(got.Choices, want.Choices) && *got.Goal == day.Goal
}

// Description is what is shown of a daily challenge before it is played.
type Description struct {
	Code       string          `json:"code"`
	Date       string          `json:"date"`
	Scenario   string          `json:"scenario"`
	Rules      string          `json:"rules"`
	House      []string        `json:"house"`
	Difficulty int             `json:"difficulty"`
	Lord       scenario.Name   `json:"lord"`
	LordNumber int             `json:"lord_number" doc:"Also that of his capital"`
	Fief       scenario.Place  `json:"fief" doc:"His capital"`
	Goal       match.Goal      `json:"goal"`
	Target     *scenario.Place `json:"target,omitempty" doc:"The fief to take, if that is the goal"`
	Par        match.Score     `json:"par" doc:"The strategist's result"`
}

// Describe plays nothing, and so is quick.
func (d Day) Describe() Description {
	setup, land := d.Setup(), d.land()
	about := Description{
		Code: DailyCode(d.Date), Date: setup.Daily.Date, Scenario: d.Scenario, Rules: setup.Rules, House: setup.House,
		Difficulty: d.Difficulty, Lord: land.Lords[d.Fief], LordNumber: d.Fief, Fief: land.Fiefs[d.Fief], Goal: d.Goal, Par: d.Par,
	}
	if d.Goal.Kind == match.TakeFief {
		about.Target = &land.Fiefs[d.Goal.Fief]
	}
	return about
}

// RollLord returns a seed's lord after so many rerolls, with abilities that come to at least a total. His dice are not the game's.
func RollLord(seed uint64, rerolls, total int) realm.Abilities {
	dice := realm.NewDice(realm.Scramble(^seed) + uint64(rerolls))
	return rules.RollAbilitiesTotalling(&dice, total)
}

// ParseDate reads a date in the form YYYY-MM-DD.
func ParseDate(text string) (time.Time, error) {
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(text))
	if err != nil {
		return date, fmt.Errorf("%.40q is not a date; write it as YYYY-MM-DD, such as 2027-01-31", text)
	}
	return date, nil
}

// The widths of a date's fields, in bits.
const yearBits, monthBits, dayBits = 14, 4, 5

// DailyCode returns the code of a date's challenge, which holds only the date.
func DailyCode(date time.Time) string {
	w := sharecode.NewWriter(sharecode.Daily, version)
	writeDate(w, date)
	return w.String()
}

func writeDate(w *sharecode.Writer, date time.Time) {
	year, month, day := date.UTC().Date()
	w.Bits(uint64(year), yearBits)
	w.Bits(uint64(month), monthBits)
	w.Bits(uint64(day), dayBits)
}

func (r *reader) daily() (match.Setup, error) {
	date, err := ParseDate(fmt.Sprintf("%04d-%02d-%02d", r.Bits(yearBits), r.Bits(monthBits), r.Bits(dayBits)))
	if err != nil {
		return match.Setup{}, sharecode.Damaged("it holds no date")
	}
	return DailyFor(date).Setup(), nil
}

// PlayModel has the strategist play a solo game to its end, from what its seat knows. It is not told the goal.
// The try seeds its own dice. After each answer, goOn says whether to go on.
func PlayModel(ctx context.Context, setup match.Setup, try int, goOn func(*match.Match) bool) (*match.Record, error) {
	m, progress, err := match.New(setup)
	record := &match.Record{Setup: setup}
	for ; err == nil; err = ctx.Err() {
		record.Apply(progress)
		prompt, waiting := m.Prompt()
		if !goOn(m) || !waiting {
			return record, nil
		}
		answer := strategist.Decide(m.Seat(m.Awaited()), prompt, strategist.Options{Seed: uint64(max(0, try))})
		if progress, err = m.Answer(answer); err != nil {
			break
		}
	}
	return nil, err
}
