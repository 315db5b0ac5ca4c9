package execbot

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// Some fiefs of the 17-fief game.
const echigo, mino, owari = 1, 8, 16

var ignoreEffort = cmpopts.IgnoreFields(analysis.SimResult{}, "Seconds", "Workers", "Stopped")

// faulty seats testdata/faulty.py in Echigo for some games of a year, and returns the folder of what it is sent.
func faulty(t *testing.T, fault string, games int) (analysis.SimOptions, string) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Fatalf("this test runs the example bot, which needs python3 on the PATH: %v", err)
	}
	folder := t.TempDir()
	timeout := time.Minute
	if fault == "hang" {
		timeout = 2 * time.Second
	}
	start := analysis.Start{
		Scenario: mt.Must(scenario.Builtin("17")), Difficulty: 2, Abilities: analysis.DefaultAbilities,
		Rules: mt.Must(realm.ParseRules("nes", []string{"truce"})), // so that it lives to the fall
		Seats: []analysis.Seat{programSeat(echigo, "exec:python3 testdata/faulty.py "+fault+` "`+folder+`"`, timeout)},
	}
	return analysis.SimOptions{Start: start, Run: analysis.Run{Games: games, Seed: 5, Workers: 1}, Years: 1}, folder
}

func programSeat(fief int, name string, timeout time.Duration) analysis.Seat {
	return analysis.Seat{Fief: fief, Bot: name, New: mt.Must(NewFactory(name, Options{Timeout: timeout, Stderr: os.Stderr}))}
}

// Source of truth: the faults in testdata/faulty.py, and docs/bots.md.
func TestAProgramsFailureEndsOneGame(t *testing.T) {
	for fault, want := range map[string][2]string{
		"illegal":   {bot.IllegalAnswer, `"rate" must be from 1 to 100`},
		"misspelt":  {bot.IllegalAnswer, `unknown field "gild"`},
		"fraction":  {bot.IllegalAnswer, "whole numbers"},
		"off-topic": {bot.IllegalAnswer, `malformed, in "prompt"`},
		"chatter":   {bot.BadJSON, `"thinking \x1b[2J"`},
		"long":      {bot.LongLine, "64 KB"},
		"crash":     {bot.Crash, "exit status 3"},
		"hang":      {bot.Timeout, "within 2s"},
		"dither":    {bot.EndlessTurn, "over 1000"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			o, folder := faulty(t, fault, 3)
			r := mt.Must(analysis.Simulate(t.Context(), o))
			if clan := r.Clans[echigo]; r.Games != 3 || r.Failed != 1 || clan.Failed != 1 || clan.Survived != 2 || len(clan.Causes) > 0 || r.Seasons != 4+3+4 {
				t.Fatalf("%d of %d games failed, in %d seasons, and Echigo has %+v", r.Failed, r.Games, r.Seasons, clan)
			}
			got := r.Failures[0]
			place := bot.Failure{Game: 1, Year: 1560, Season: 2, Prompt: "order", Fief: "Echigo", Cause: want[0], Detail: got.Detail}
			if got != place || !strings.Contains(got.Detail, want[1]) {
				t.Errorf("got %+v, want %q", got, want)
			}
			if processes := mt.Must(filepath.Glob(filepath.Join(folder, "*[0-9]"))); len(processes) != 2 {
				t.Errorf("the processes were %v, want one before the failure and one after", processes)
			}
		})
	}
}

func TestWorkersChangeNothingForAProgram(t *testing.T) {
	for fault, fails := range map[string]bool{"crash": true, "no-goodbye": true, "one-game": false} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			o, _ := faulty(t, fault, 6)
			o.Seats = append(o.Seats, analysis.Seat{Fief: owari, Bot: bot.Random})
			want := mt.Must(analysis.Simulate(t.Context(), o))
			o.Workers = 3
			if diff := cmp.Diff(want, mt.Must(analysis.Simulate(t.Context(), o)), ignoreEffort); diff != "" || want.Failed > 0 != fails {
				t.Errorf("%d games failed: %s", want.Failed, diff)
			}
		})
	}
}

func TestAProgramRunsOnlyWhereItIsAllowed(t *testing.T) {
	o, folder := faulty(t, "none", 1)
	outsideSim := o.Start.Validate()
	o.Seats[0].New = nil
	_, withoutFactory := analysis.Simulate(t.Context(), o)
	for _, err := range []error{outsideSim, withoutFactory, o.Start.Validate()} {
		if fault, ok := errors.AsType[*analysis.OptionError](err); !ok || !strings.Contains(fault.Error(), "only tenka sim") {
			t.Errorf("got %v, want a refusal", err)
		}
	}
	if _, err := bot.New(o.Seats[0].Bot, 0); err == nil || len(mt.Must(os.ReadDir(folder))) > 0 {
		t.Error("the program was taken for a bot")
	}
}

type sentEvent struct {
	Year, Season int
	Kind         string
	Data         json.RawMessage
}

type sentMessage struct {
	Type, Outcome string
	Seat          int
	Seed          uint64
	Events        []sentEvent
	View, Prompt  json.RawMessage
	Scenario      *view.Scenario
}

// readSent returns the messages of each seat, from "start" on.
func readSent(t *testing.T, folder string) map[int][]sentMessage {
	t.Helper()
	bySeat := map[int][]sentMessage{}
	for _, file := range mt.Must(os.ReadDir(folder)) {
		for line := range bytes.Lines(mt.Must(os.ReadFile(filepath.Join(folder, file.Name())))) {
			var message sentMessage
			if err := json.Unmarshal(line, &message); err != nil {
				t.Fatal(err)
			}
			if message.Type != "hello" {
				bySeat[message.Seat] = append(bySeat[message.Seat], message)
			}
		}
	}
	return bySeat
}

// warOdds finds what is stored with a person's War order, and not with a bot's (docs/previews.md, "A war").
var warOdds = regexp.MustCompile(`,"odds":\{[^}]*}`)

// Source of truth: a match with the same answers, which is what the HTTP API sends a seat.
func TestAProgramIsToldWhatItsSeatIsAndNoMore(t *testing.T) {
	t.Parallel()
	o, folder := faulty(t, "spy", 1)
	o.Years, o.Seats = 8, append(o.Seats, programSeat(mino, o.Seats[0].Bot, time.Minute))
	var answers []realm.Answer
	o.EachGame = func(e *analysis.Ending) error { answers = e.Answers; return nil }
	if r := mt.Must(analysis.Simulate(t.Context(), o)); r.Failed > 0 {
		t.Fatal(r.Failures)
	}
	sent := readSent(t, folder)
	if a, b := sent[0][0], sent[1][0]; len(a.Scenario.Fiefs) != 17 || a.Seed == b.Seed || a.Seed == o.Seed {
		t.Fatalf("the seats start with %+v and %+v", a, b)
	}
	record := match.Record{Setup: o.MatchSetup(o.Seed)}
	record.Setup.Seasons = 4 * o.Years
	m, progress, err := match.New(record.Setup)
	if err != nil {
		t.Fatal(err)
	}
	var heard [2]int
	withheld, kinds := 0, map[realm.PromptKind]bool{}
	expect := func(number int, prompt *view.Prompt) {
		t.Helper()
		seat := m.Seat(number)
		seat.Finished = false
		sent[number] = sent[number][1:]
		got := sent[number][0]
		want := sentMessage{Type: "end", Outcome: got.Outcome, Seat: number, Seed: got.Seed, View: mt.Must(json.Marshal(seat.View())), Events: []sentEvent{}}
		if prompt != nil {
			want.Type, want.Outcome, want.Prompt = "prompt", "", mt.Must(json.Marshal(prompt))
		} else if got.Outcome != map[bool]string{true: "lost", false: "survived"}[m.Game().SeatsOut.Has(number)] {
			t.Errorf("seat %d is told that it %s", number, got.Outcome)
		}
		for _, e := range record.Events[heard[number]:] {
			if e.Seats&(1<<number) != 0 {
				want.Events = append(want.Events, sentEvent{e.Year, e.Season, e.Kind, warOdds.ReplaceAll(e.Data, nil)})
			} else {
				withheld++
			}
		}
		heard[number] = len(record.Events)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
		for i, fief := range seat.View().Fiefs {
			if !fief.Mine && (fief.Live || fief.Own != nil) {
				t.Fatalf("seat %d sees into fief %d", number, i)
			}
		}
	}
	for _, answer := range answers {
		record.Apply(progress)
		prompt, _ := m.Prompt()
		kinds[prompt.Kind] = true
		expect(m.Awaited(), m.Seat(m.Awaited()).Prompt(prompt))
		progress = mt.Must(m.Answer(answer))
	}
	record.Apply(progress)
	expect(0, nil)
	expect(1, nil)
	if !m.Finished() || withheld == 0 || !kinds[realm.AskUnit] {
		t.Errorf("the game should end, with secrets and a battle; it withheld %d events and asked %v", withheld, kinds)
	}
}
