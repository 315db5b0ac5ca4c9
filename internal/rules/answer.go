package rules

import "github.com/tenka/tenka/internal/realm"

// CheckAnswer says why the rules would refuse an answer to a prompt. The Reason is realm.Allowed if they would accept it.
// The game must be waiting at that prompt. It changes nothing.
func (g *Game) CheckAnswer(p realm.Prompt, a realm.Answer) realm.Refusal {
	return g.checkAnswer(&p, &a)
}

// checkAnswer takes pointers because prompts and answers are large, and copying them slows the simulator.
func (g *Game) checkAnswer(p *realm.Prompt, a *realm.Answer) realm.Refusal {
	if a.Prompt == p.Kind {
		switch p.Kind {
		case realm.AskOrder:
			var o order
			o.init(g, TurnOf(*p), a)
			o.run(checkOnly)
			return o.refusal
		case realm.AskBid, realm.AskPrice:
			return realm.Range{0, p.Gold}.Check("gold", a.Gold)
		case realm.AskAppease, realm.AskMarriage, realm.AskPact, realm.AskPay:
			return realm.Refusal{} // both yes and no are legal
		case realm.AskDeploy, realm.AskUnit:
			return g.Battle.CheckAnswer(p, a)
		}
	}
	return realm.Refusal{Reason: realm.Malformed, Field: "prompt"}
}

// ask repeats a prompt until the player gives a legal answer.
func (g *Game) ask(p realm.Prompt) (answer realm.Answer) {
	for {
		answer = g.Player.Decide(p)
		if g.Accepts(g.checkAnswer(&p, &answer)) {
			return answer
		}
	}
}
