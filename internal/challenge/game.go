package challenge

import (
	"errors"
	"math"
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/sharecode"
)

// helps leaves out undo and reloads, which are counted.
var helps = []match.Help{match.HelpAdviser, match.HelpSteward, match.HelpAnalysis, match.HelpForesight}

const (
	// maxAnswerBytes bounds what a code's answers may unpack to.
	maxAnswerBytes = 128 << 10
	lastDiceBits   = 20
)

// Reasons why a game has no link, beside those of Check.
var (
	ErrNotOver    = errors.New("only a finished game can be shared as a link; play it to the end, or share the code of its start")
	ErrTooLong    = errors.New("the game is too long for a link; share its file instead")
	ErrNoReplay   = errors.New("the game's answers do not play it again from its start, so a link cannot hold it; share its file instead")
	ErrOtherRules = errors.New("the game was played under another version of the rules, and does not replay under these; ask for its file")
)

// Played is how a finished game went, as its sender tells it.
type Played struct {
	answers      []match.RecordedAnswer
	stats        match.PlayStats
	rulesVersion int
	// lastDice marks where the dice stood at the end. A replay that goes another way all but surely draws more or fewer.
	lastDice uint64
}

func lastDiceOf(record *match.Record) uint64 {
	return realm.Scramble(record.Head.Step.Dice) % (1 << lastDiceBits)
}

// GameCode returns the code that holds a finished game's start and answers. It has checked that the code replays.
func GameCode(record *match.Record) (string, error) {
	m, err := record.Open()
	if err == nil {
		err = Check(m)
	}
	switch {
	case err != nil:
		return "", err
	case !m.Finished():
		return "", ErrNotOver
	}
	w := sharecode.NewWriter(sharecode.Game, version)
	day, isDaily := DayOf(m)
	w.Bool(isDaily)
	if isDaily {
		writeDate(w, day.Date)
	} else {
		writeStart(w, m)
	}
	if err := writePlayed(w, record); err != nil {
		return "", ErrNoReplay
	}
	if !w.Fits() {
		return "", ErrTooLong
	}
	code, err := Read(w.String())
	if err == nil {
		_, err = code.Replay()
	}
	if refused, is := errors.AsType[*sharecode.Error](err); is && refused.Cause == sharecode.CauseTooLarge {
		return "", ErrTooLong
	} else if err != nil {
		return "", ErrNoReplay
	}
	return w.String(), nil
}

func writePlayed(w *sharecode.Writer, record *match.Record) error {
	stats := &record.Head.PlayStats
	count := func(n int64) { w.Number(int(min(max(0, n), math.MaxInt32))) }
	w.Number(rules.Version)
	w.Number(record.Setup.Seasons)
	count((stats.PlayedAt - stats.StartedAt) / 1000)
	count(int64(stats.Undos))
	count(int64(stats.Reloads))
	w.Bool(stats.HelpOf(record.Setup.HumanSeats()).Known)
	for seat := range record.Setup.Seats {
		mask := 0
		for bit, help := range helps {
			mask |= realm.Bit(stats.Has(seat, help)) << bit
		}
		w.Number(mask)
	}
	w.Bits(lastDiceOf(record), lastDiceBits)
	data, err := encodeAnswers(record.Answers)
	w.Packed(data)
	return err
}

func (r *reader) played(setup *match.Setup) (p *Played, err error) {
	p = &Played{rulesVersion: r.Number(math.MaxInt32)}
	setup.Seasons = r.Number(match.MaxSeasons)
	p.stats = match.PlayStats{
		PlayedAt: 1000 * int64(r.Number(math.MaxInt32)), Undos: r.Number(math.MaxInt32), Reloads: r.Number(math.MaxInt32),
		HelpKnown: r.Bool(), Shared: true,
	}
	for seat := range setup.Seats {
		for _, help := range someOf(r, helps) {
			p.stats.Note(realm.SetOf(seat), help)
		}
	}
	p.lastDice = r.Bits(lastDiceBits)
	p.answers, err = decodeAnswers(r.Packed(maxAnswerBytes))
	return p, err
}

// Replay plays a finished game's answers on this engine, and checks that they end it as they did for the sender.
func (c *Code) Replay() (*match.Record, error) {
	record, err := match.FromAnswers(c.Setup, c.Played.answers, c.Played.stats)
	var m *match.Match
	if err == nil {
		m, err = record.Open()
	}
	switch {
	case errors.Is(err, match.ErrPanic):
		return nil, err
	case err == nil && m.Finished() && lastDiceOf(record) == c.Played.lastDice:
		return record, nil
	case c.Played.rulesVersion > rules.Version:
		return nil, sharecode.Newer()
	case c.Played.rulesVersion < rules.Version:
		return nil, ErrOtherRules
	}
	return nil, sharecode.Damaged("its answers do not lead to its ending")
}

// Holds reports whether a record has the answers of a finished game's code. It does not compare their starts.
func (p *Played) Holds(record *match.Record) bool {
	ours, _ := encodeAnswers(p.answers) // they were decoded, so they are of known kinds
	theirs, err := encodeAnswers(record.Answers)
	return err == nil && slices.Equal(ours, theirs)
}
