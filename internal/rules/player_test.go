package rules

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// randomPlayer gives random legal answers for every seat, with arbitrary ones, mostly illegal, mixed in.
// It fails the test if a legal answer is refused, or if a refusal changes anything.
type randomPlayer struct {
	t    testingT
	game *Game
	dice realm.Dice
	// wildness is the percentage of answers that are made up with no regard for the rules.
	wildness int
	// seen counts the prompts, orders and actions that came up.
	seen map[string]int

	last    realm.Answer
	wild    bool
	before  position
	prompts int
}

// position is everything that a refused answer must leave alone.
type position struct {
	state  realm.State
	dice   uint64
	battle battle.Battle
}

func positionOf(g *Game) position { return position{g.State, g.Dice.State, g.Battle} }

func newRandomPlayer(t testingT, g *Game, seed uint64) *randomPlayer {
	return &randomPlayer{t: t, game: g, dice: realm.NewDice(^seed), seen: map[string]int{}}
}

func seatedChoices(difficulty int, fiefs ...int) Choices {
	c := Choices{Difficulty: difficulty}
	for _, i := range fiefs {
		c.Seats = append(c.Seats, Seat{i, realm.EvenAbilities(100)})
	}
	return c
}

func (p *randomPlayer) roll(n int) int           { return p.dice.Roll(n, "") }
func (p *randomPlayer) within(r realm.Range) int { return r[0] + p.roll(r[1]-r[0]+1) }
func pick[T any](p *randomPlayer, list []T) T    { return list[p.roll(len(list))] }

func (p *randomPlayer) Decide(prompt realm.Prompt) realm.Answer {
	const hung = 200_000
	p.prompts++
	if p.prompts > hung {
		p.t.Fatalf("the game still asks %+v after %d prompts", prompt, hung)
	}
	if p.game.SeatOf(prompt.Lord) == realm.None {
		p.t.Fatalf("%+v is put to a lord whom nobody plays", prompt)
	}
	p.wild = p.roll(100) < p.wildness
	if p.wild {
		p.before, p.last = positionOf(p.game), p.wildAnswer(prompt)
		return p.last
	}
	p.last = p.legalAnswer(prompt)
	p.seen[string(prompt.Kind)+" "+string(p.last.Order)+string(p.last.Action)]++
	return p.last
}

func (p *randomPlayer) Refused(refusal realm.Refusal) {
	p.seen["refusal"]++
	if !p.wild {
		p.t.Fatalf("the legal answer %+v was refused: %+v", p.last, refusal)
	}
	if positionOf(p.game) != p.before {
		p.t.Fatalf("the refused answer %+v changed the game or drew a roll", p.last)
	}
}

func (p *randomPlayer) wildAnswer(prompt realm.Prompt) realm.Answer {
	number := func() int {
		return pick(p, []int{-1 << 63, -1, 0, 0, 1, p.roll(5), p.roll(70), p.roll(3000), 1<<63 - 1})
	}
	a := realm.Answer{
		Prompt: pick(p, []realm.PromptKind{prompt.Kind, prompt.Kind, prompt.Kind, realm.AskBid, ""}),
		Order:  pick(p, append([]realm.Order{"dance"}, realm.Orders...)),
		Action: pick(p, []realm.Action{realm.UnitMove, realm.UnitAttack, realm.UnitBribe, realm.UnitFlee, ""}),
		To:     number(), Cell: hex.Cell(p.roll(256)), Target: number(),
		Gold: number(), Rice: number(), Men: number(), Arms: number(), Ninja: number(), Rate: number(), Seasons: number(),
		Mix:     realm.Mix{number(), number(), number(), number(), number()},
		Whom:    pick(p, []realm.Whom{realm.ToMen, realm.ToPeasants, ""}),
		Mission: pick(p, append([]realm.Mission{""}, realm.Missions...)),
		Policy:  realm.Policy(p.roll(9)), Lead: p.roll(2) == 0, InRice: p.roll(2) == 0,
	}
	if a.Order == realm.Quit {
		a.Order = "" // it is never refused, and would cut most games short
	}
	return a
}

func (p *randomPlayer) legalAnswer(prompt realm.Prompt) realm.Answer {
	switch prompt.Kind {
	case realm.AskOrder:
		return p.order(TurnOf(prompt))
	case realm.AskDeploy, realm.AskUnit:
		return p.command(prompt)
	default:
		return realm.Answer{Prompt: prompt.Kind, Accept: p.roll(2) == 0, Gold: p.roll(min(prompt.Gold, 200) + 1)}
	}
}

func (p *randomPlayer) order(turn Turn) realm.Answer {
	var open []Option
	for _, option := range p.game.Menu(turn) {
		if option.Closed == realm.Allowed && (option.Order != realm.Quit || p.roll(8) == 0) {
			open = append(open, option)
		}
	}
	for {
		option := pick(p, open)
		a, amounts := option.Answer(), option.Amounts
		if len(option.Targets) > 0 {
			target := pick(p, option.Targets)
			a.To, amounts = target.To, target.Amounts
			if target.Closed != realm.Allowed {
				continue
			}
			a.Lead = option.LeadClosed == realm.Allowed && p.roll(3) == 0
		}
		for _, amount := range amounts {
			if amount.AtMost != "" {
				amount.Range[1] = min(amount.Range[1], a.Men)
			}
			SetAmount(&a, amount.Field, max(p.within(amount.Range), p.within(amount.Range)))
		}
		a.On, a.Mix = p.roll(2) == 0, pick(p, []realm.Mix{{100}, {1, 99}, {40, 30, 20, 0, 10}, {1, 0, 0, 0, 99}})
		if !changesNothing(&p.game.Fiefs[turn.Fief], a) {
			return a
		}
	}
}

// changesNothing knows the three orders that can be refused with every amount in range.
func changesNothing(f *realm.Fief, a realm.Answer) bool {
	return a.Order == realm.Tax && a.Rate == f.Tax || a.Order == realm.Assign && a.Mix == f.Mix ||
		a.Order == realm.Send && a.Gold+a.Rice == 0
}

// command takes the computer's advice half the time, and otherwise acts at random.
func (p *randomPlayer) command(prompt realm.Prompt) realm.Answer {
	b := &p.game.Battle
	if p.roll(2) == 0 {
		before := positionOf(p.game)
		advice := b.Advise(prompt, &p.dice)
		if positionOf(p.game) != before {
			p.t.Fatalf("advice on %+v changed the game", prompt)
		}
		return advice
	}
	a := realm.Answer{Prompt: prompt.Kind}
	if prompt.Kind == realm.AskDeploy {
		a.Cell = pick(p, b.LegalCells(prompt.Side).List())
		return a
	}
	switch c := b.Choices(prompt.Side, prompt.Unit); {
	case c.FleeClosed == realm.Allowed && p.roll(10) == 0:
		a.Action, a.To = realm.UnitFlee, pick(p, c.Refuges.List())
	case c.BribeClosed == realm.Allowed && p.roll(3) == 0:
		a.Action, a.Target, a.Gold = realm.UnitBribe, pick(p, c.Bribes.List()), p.within(c.BribeGold)
	case c.Attacks != 0:
		a.Action, a.Target = realm.UnitAttack, pick(p, c.Attacks.List())
	case c.Moves != 0:
		a.Action, a.Cell = realm.UnitMove, pick(p, c.Moves.List())
	default:
		a.Action = realm.UnitPass
	}
	return a
}
