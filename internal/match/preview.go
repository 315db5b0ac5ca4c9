package match

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// Preview shows what an order would do in one of a seat's fiefs, as that fief stands now.
func (m *Match) Preview(seat, fief int, a realm.Answer) (view.Preview, error) {
	turn, err := m.turnAllowing(seat, fief, a)
	if err != nil {
		return view.Preview{}, err
	}
	guesser := m.Guesser(seat)
	defer guesser.Release()
	return strategist.Preview(guesser, turn, a), nil
}

// SuggestArmy replaces the men and rice of a War order with a sensible army's. It returns any other order as it is.
func (m *Match) SuggestArmy(seat, fief int, a realm.Answer) (realm.Answer, error) {
	if a.Order != realm.War {
		return a, nil
	}
	a.Men, a.Rice = 1, 1
	if _, err := m.turnAllowing(seat, fief, a); err != nil {
		return a, err
	}
	guesser := m.Guesser(seat)
	defer guesser.Release()
	return strategist.SuggestArmy(guesser, fief, a), nil
}

// turnAllowing returns the turn of one of a seat's fiefs, if an order could be given in it.
func (m *Match) turnAllowing(seat, fief int, a realm.Answer) (rules.Turn, error) {
	turn, _, err := m.turnOf(seat, fief)
	if err != nil {
		return turn, err
	}
	return turn, m.checkOrder(turn, a)
}

// oddsOf returns the odds to be stored with an answer, which are nil unless it is a War order that the rules allow.
func (r *run) oddsOf(p realm.Prompt, a realm.Answer) *realm.WarOdds {
	if p.Kind != realm.AskOrder || a.Order != realm.War || r.game.CheckAnswer(p, a).Reason != realm.Allowed {
		return nil
	}
	r.yield()
	guesser := r.seatInPlay(r.game.SeatOf(p.Lord)).Guesser()
	defer guesser.Release()
	war := guesser.Preview(rules.TurnOf(p), a).War
	if war == nil {
		return nil
	}
	return &realm.WarOdds{Win: war.Win, WinSteward: strategist.WinChance(guesser, p.Fief, a)}
}
