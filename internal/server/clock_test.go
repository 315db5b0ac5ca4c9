package server_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/service"
)

// clock is the time on a table's running clock, and the seats that have stand-ins.
type clock struct {
	secondsLeft int64
	away        []int
}

func (p *testTable) expectClock(want clock) {
	p.t.Helper()
	synctest.Wait()
	table := p.table(p.invitation)
	got := clock{max(0, table.Deadline-table.Now) / 1000, p.position(0).StoodIn}
	if got.secondsLeft != want.secondsLeft || !slices.Equal(got.away, want.away) {
		p.t.Fatalf("got %+v, want %+v", got, want)
	}
}

func TestTheCaretakerAnswersUntilThePlayerReturns(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 60)
		time.Sleep(20 * time.Second)
		p.expectClock(clock{secondsLeft: 40})
		p.answer(1, order("watch", object{"on": false})) // a free order buys no time
		time.Sleep(39 * time.Second)
		p.expectClock(clock{secondsLeft: 1})
		late := p.position(1).Revision
		time.Sleep(time.Second)
		p.expectClock(clock{secondsLeft: 60, away: []int{1}})
		for range 3 {
			if at := decode[service.Position](p.do(p.seats[0], "POST /moves", object{"revision": p.position(0).Revision, "auto": "steward-peace"})); at.Awaited != 0 {
				t.Fatalf("seat %d is awaited", at.Awaited)
			}
		}
		p.refuses("409 stale", p.seats[1], "POST /moves", object{"revision": late, "answer": pass})
		p.expectClock(clock{secondsLeft: 60})
	})
}

func TestAGameStopsWhenEveryoneIsAway(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 60)
		p.refuses("403 not_your_seat", p.hostSecret, "POST /stand-in", nil)
		p.do(p.seats[1], "POST /stand-in", nil)
		time.Sleep(time.Minute)
		p.expectClock(clock{secondsLeft: 0, away: []int{0, 1}})
		stopped := p.position(0)
		time.Sleep(1000 * time.Hour)
		p.expectClock(clock{secondsLeft: 0, away: []int{0, 1}})
		if now := p.position(0); now.Revision != stopped.Revision || now.View.Year > 1561 {
			t.Errorf("it ran on to revision %d in %d", now.Revision, now.View.Year)
		}
		if back := decode[service.Position](p.do(p.seats[1], "DELETE /stand-in", nil)); back.Awaited != 1 {
			t.Errorf("seat %d is awaited", back.Awaited)
		}
		p.expectClock(clock{secondsLeft: 60, away: []int{0}})
	})
}

func TestNothingIsPlayedWhileAGameIsPaused(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		p := newHost(t, withImports).seat(twoSeats(t), 60)
		p.do(p.seats[1], "POST /stand-in", nil)
		p.do(p.seats[0], "POST /stand-in", nil)
		p.do(p.hostSecret, "PATCH /table", object{"paused": true})
		stopped := p.table(p.hostSecret)
		other := 1 - stopped.Awaited

		p.do(p.seats[other], "DELETE /stand-in", nil)
		time.Sleep(time.Hour)
		p.expectClock(clock{secondsLeft: 0, away: []int{stopped.Awaited}})
		if now := p.table(p.hostSecret); now.Revision != stopped.Revision {
			t.Fatalf("it played on from revision %d to %d", stopped.Revision, now.Revision)
		}

		if now := decode[online.Table](p.do(p.hostSecret, "PATCH /table", object{"paused": false})); now.Awaited != other {
			t.Errorf("after resuming, seat %d is awaited, and not the one that came back", now.Awaited)
		}
		p.expectClock(clock{secondsLeft: 60, away: []int{stopped.Awaited}})
	})
}

func TestAClockSurvivesRestartsAndPauses(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		const hour, day = 3600, 24 * 3600
		p := newHost(t, withImports).seat(twoSeats(t), 2*day)
		restart := func(down time.Duration) {
			p.stop()
			time.Sleep(down)
			p.start()
		}
		restart(24 * time.Hour)
		p.expectClock(clock{secondsLeft: day})

		p.refuses("403 host_only", p.seats[1], "PATCH /table", object{"paused": true})
		p.do(p.hostSecret, "PATCH /table", object{"paused": true})
		restart(100 * time.Hour)
		time.Sleep(100 * time.Hour)
		p.expectClock(clock{secondsLeft: 0})
		p.refuses("409 paused", p.seats[1], "POST /moves", object{"revision": 1, "answer": pass})
		p.do(p.hostSecret, "PATCH /table", object{"paused": false})
		p.expectClock(clock{secondsLeft: day})

		restart(0) // and nobody looks at the game until its time is up
		time.Sleep(25 * time.Hour)
		p.expectClock(clock{secondsLeft: 2*day - hour, away: []int{1}})

		p.do(p.hostSecret, "PATCH /table", object{"clock": hour})
		p.expectClock(clock{secondsLeft: hour, away: []int{1}})
		restart(2 * time.Hour) // it ran out while nobody could answer
		p.expectClock(clock{secondsLeft: 60, away: []int{1}})
		time.Sleep(59 * time.Second)
		p.expectClock(clock{secondsLeft: 1, away: []int{1}})
		time.Sleep(time.Second)
		p.expectClock(clock{secondsLeft: 0, away: []int{0, 1}})

		p.do(p.seats[0], "DELETE /stand-in", nil)
		p.do(p.hostSecret, "PATCH /table", object{"clock": 0})
		time.Sleep(1000 * time.Hour)
		p.expectClock(clock{secondsLeft: 0, away: []int{1}})
	})
}
