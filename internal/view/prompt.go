package view

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// Prompt is a question to the seat, with every legal answer and the reason for each closed one.
type Prompt struct {
	Kind  realm.PromptKind `json:"kind"`
	Fief  int              `json:"fief" doc:"The seat's fief that the question concerns"`
	Other int              `json:"other" doc:"The fief on offer, or the other party's, or -1"`
	Gold  int              `json:"gold" doc:"The price named, or the most that a bid or a price can be"`
	Tie   realm.Order      `json:"tie,omitempty" doc:"What the price is for: pact or marry"`

	Merchant bool           `json:"merchant,omitempty"`
	Menu     []rules.Option `json:"menu,omitempty"`
	// WouldCalm says whether paying the rioters would work.
	WouldCalm bool        `json:"would_calm,omitempty"`
	Unit      *UnitPrompt `json:"unit,omitempty"`
}

// UnitPrompt holds the choices of a unit that is to be deployed or commanded.
type UnitPrompt struct {
	Side        realm.Side   `json:"side"`
	Unit        int          `json:"unit"`
	Cells       []hex.Cell   `json:"cells" doc:"Where it may deploy or move"`
	Attacks     []Attack     `json:"attacks"`
	BribeClosed realm.Reason `json:"bribe_closed,omitempty"`
	Bribes      []Bribe      `json:"bribes"`
	BribeGold   realm.Range  `json:"bribe_gold"`
	FleeClosed  realm.Reason `json:"flee_closed,omitempty"`
	Refuges     []int        `json:"refuges"`
}

// Bribe is the prospect of bribing one enemy unit. Gold below the price can only shake morale.
type Bribe struct {
	Target      int         `json:"target"`
	Price       int         `json:"price"`
	ShakeChance float64     `json:"shake_chance"`
	BuyChance   float64     `json:"buy_chance"`
	Deserters   realm.Range `json:"deserters"`
}

// Prompt describes a prompt that is put to this seat.
func (s Seat) Prompt(p realm.Prompt) *Prompt {
	g := s.Game
	described := &Prompt{Kind: p.Kind, Fief: p.Fief, Other: p.Other, Gold: p.Gold, Tie: p.Tie, Merchant: p.Merchant}
	switch p.Kind {
	case realm.AskOrder:
		described.Menu = g.Menu(rules.TurnOf(p))
	case realm.AskAppease:
		fief := g.Fiefs[p.Fief]
		described.WouldCalm = g.PayRioters(&fief)
	case realm.AskDeploy, realm.AskUnit:
		described.Unit = s.unitPrompt(p)
	default:
	}
	return described
}

func (s Seat) unitPrompt(p realm.Prompt) *UnitPrompt {
	b := &s.Game.Battle
	u := &UnitPrompt{Side: p.Side, Unit: p.Unit, Attacks: []Attack{}, Bribes: []Bribe{}, Refuges: []int{}}
	if p.Kind == realm.AskDeploy {
		u.Cells = b.LegalCells(p.Side).List()
		return u
	}
	c := b.Choices(p.Side, p.Unit)
	u.Cells, u.BribeClosed, u.FleeClosed = c.Moves.List(), c.BribeClosed, c.FleeClosed
	for e := range c.Attacks.All() {
		u.Attacks = append(u.Attacks, s.previewAttack(p, e))
	}
	if c.FleeClosed == realm.Allowed {
		u.Refuges = c.Refuges.List()
	}
	if c.BribeClosed == realm.Allowed {
		u.BribeGold = c.BribeGold
		for e := range c.Bribes.All() {
			bribe := Bribe{Target: e, Price: b.Armies[p.Side.Other()].Units[e].Men}
			bribe.ShakeChance, _ = b.BribeOdds(p.Side, e, bribe.Price-1)
			bribe.BuyChance, bribe.Deserters = b.BribeOdds(p.Side, e, bribe.Price)
			u.Bribes = append(u.Bribes, bribe)
		}
	}
	return u
}
