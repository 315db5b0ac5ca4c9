package bot

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// caretaker keeps each fief fed, calm and garrisoned, and starts no war. It reads only what
// its seat knows: its own fiefs and lord, the date and the prices.
type caretaker struct{ ownDice }

// tiePrice is what it asks of another player for a pact or a marriage. Peace suits it, so this is little.
const tiePrice = 20

func (b *caretaker) Decide(g *rules.Game, p realm.Prompt) realm.Answer {
	answer := realm.Answer{Prompt: p.Kind}
	switch p.Kind {
	case realm.AskOrder:
		s := orderChooser{game: g, turn: rules.TurnOf(p), Fief: &g.Fiefs[p.Fief]}
		return s.choose()
	case realm.AskDeploy, realm.AskUnit:
		return g.Battle.Advise(p, &b.dice)
	case realm.AskBid:
		answer.Gold = p.Gold / 3 // a second fief is somewhere to flee to
	case realm.AskAppease:
		trial := g.Fiefs[p.Fief]
		answer.Accept = g.PayRioters(&trial)
	case realm.AskMarriage, realm.AskPact:
		answer.Accept = true
	case realm.AskPay:
		answer.Accept = p.Gold <= g.Fiefs[p.Fief].Gold/2
	case realm.AskPrice:
		answer.Gold = min(tiePrice, p.Gold)
	}
	return answer
}
