package match

import (
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// PastPrompt is a prompt that was put to a person.
type PastPrompt struct {
	At     int              `json:"at" doc:"The number of answers given before it"`
	Seat   int              `json:"seat"`
	Year   int              `json:"year"`
	Season int              `json:"season"`
	Kind   realm.PromptKind `json:"kind"`
	Fief   int              `json:"fief"`
}

// PastPrompts lists the prompts that were put to people, in order, with the one that waits.
// If a season's answers no longer fit a mended rule, it leaves out those from the first misfit on.
func (r *Record) PastPrompts() ([]PastPrompt, error) {
	m, err := r.Open()
	if err != nil {
		return nil, err
	}
	lister := &promptLister{record: r}
	lister.Land, lister.Rules, lister.Player = m.game.Land, m.game.Rules, lister
	for i := range r.Seasons {
		state, err := m.StateOf(&r.Seasons[i])
		if err != nil {
			return nil, fmt.Errorf("%w: season %d: %w", ErrDamaged, i, err)
		}
		lister.Load(state, realm.Dice{State: r.Seasons[i].Dice})
		lister.next, lister.end = r.Seasons[i].Counts.Answers, len(r.Answers)
		if i+1 < len(r.Seasons) {
			lister.end = min(lister.end, r.Seasons[i+1].Counts.Answers)
		}
		lister.listSeason()
	}
	if m.waiting {
		lister.list = append(lister.list, PastPrompt{len(r.Answers), m.Awaited(), m.game.Year, m.game.Season, m.prompt.Kind, m.prompt.Fief})
	}
	return lister.list, nil
}

// promptLister gives the recorded answers from next up to end again, and notes their prompts.
type promptLister struct {
	rules.Game
	record    *Record
	next, end int
	list      []PastPrompt
}

func (l *promptLister) listSeason() {
	defer func() {
		if found := recover(); found != nil && found != (unanswered{}) {
			panic(found)
		}
	}()
	// A stored season is the fiefs' turns, and the turnover after them.
	for steps := 0; steps <= l.Land.FiefCount && l.next < l.end && !l.Over; steps++ {
		l.Step()
	}
}

func (l *promptLister) Decide(p realm.Prompt) realm.Answer {
	if l.next >= l.end {
		panic(unanswered{})
	}
	if seat := l.SeatOf(p.Lord); l.record.Setup.HumanSeats().Has(seat) {
		l.list = append(l.list, PastPrompt{l.next, seat, l.Year, l.Season, p.Kind, p.Fief})
	}
	l.next++
	return l.record.Answers[l.next-1].Answer
}

func (*promptLister) Refused(realm.Refusal) { panic(unanswered{}) }

// ErrNoSuchPrompt is the error for a place in a game at which no person was asked anything.
var ErrNoSuchPrompt = errors.New("the game has no such prompt")

// AtPrompt returns the game as it stood at one of its PastPrompts or at its end, and the events up to there. The record is unchanged.
func (r *Record) AtPrompt(at int) (*Match, []Event, error) {
	m, err := r.Open()
	if err != nil || at == len(r.Answers) {
		return m, r.Events, err
	}
	season := r.seasonOf(at)
	if season == nil {
		return nil, nil, ErrNoSuchPrompt
	}
	progress, err := m.rerun(season, Head{Names: r.Head.Names}, r.Answers[season.Counts.Answers:at])
	switch {
	case errors.Is(err, ErrPanic):
		return nil, nil, err
	case err != nil || !m.waiting || m.head.Counts.Answers != at:
		return nil, nil, ErrNoSuchPrompt
	}
	kept := min(progress.Keep.Events, len(r.Events))
	return m, append(r.Events[:kept:kept], progress.Added.Events...), nil
}

// CanAnalyse reports whether playing ahead in the game is fair: it is over, or it is a solo game that can be undone.
func (m *Match) CanAnalyse() bool { return m.Finished() || m.CanRewind() }
