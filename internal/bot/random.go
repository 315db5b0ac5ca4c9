package bot

import (
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// randomBot gives a random legal answer to every prompt, but never quits or changes watch.
type randomBot struct{ ownDice }

func (b *randomBot) roll(n int) int { return b.dice.Roll(n, "bot.random") }

func (b *randomBot) coin() bool { return b.roll(2) == 1 }

func (b *randomBot) within(r realm.Range) int { return r[0] + b.roll(r[1]-r[0]+1) }

// among returns a random member of a set that is not empty.
func (b *randomBot) among(set realm.Set) int {
	for range b.roll(set.Len()) {
		set.Remove(set.First())
	}
	return set.First()
}

func (b *randomBot) Decide(g *rules.Game, p realm.Prompt) realm.Answer {
	switch p.Kind {
	case realm.AskOrder:
		for { // Pass is always legal, so this ends.
			if a, legal := b.order(g, rules.TurnOf(p)); legal {
				return a
			}
		}
	case realm.AskBid, realm.AskPrice:
		return realm.Answer{Prompt: p.Kind, Gold: b.within(realm.Range{0, p.Gold})}
	case realm.AskDeploy:
		return realm.Answer{Prompt: p.Kind, Cell: hex.Cell(b.among(realm.Set(g.Battle.LegalCells(p.Side))))}
	case realm.AskUnit:
		return b.action(g, p)
	default:
		return realm.Answer{Prompt: p.Kind, Accept: b.coin()}
	}
}

// order draws one order and fills it in from the limits that its checks give. These are the
// checks that Game.Menu is made from, but a whole menu would cost more than a whole season.
func (b *randomBot) order(g *rules.Game, t rules.Turn) (a realm.Answer, legal bool) {
	spec := &realm.OrderSpecs[b.roll(len(realm.OrderSpecs))]
	a = realm.Answer{Prompt: realm.AskOrder, Order: spec.Order, To: realm.None}
	switch {
	case a.Order == realm.Quit, a.Order == realm.Watch:
		return a, false
	case spec.Takes.Has(realm.FieldLead):
		a.Lead = b.coin()
	case spec.Takes.Has(realm.FieldWhom):
		a.Whom, a.InRice = [...]realm.Whom{realm.ToPeasants, realm.ToMen}[b.roll(2)], b.coin()
	case spec.Takes.Has(realm.FieldMission):
		a.Mission = realm.Missions[b.roll(len(realm.Missions))]
	case spec.Takes.Has(realm.FieldPolicy):
		a.Policy = realm.Policy(b.within(realm.Range{int(realm.Direct), int(realm.Farming)}))
	case spec.Takes.Has(realm.FieldMix):
		for range 20 {
			a.Mix[b.roll(len(a.Mix))] += 5
		}
	}
	// Each round fills in the one part that the checks refused: at most a target and two amounts.
	for range 4 {
		switch refusal, limits := g.CheckOrder(t, a); refusal.Reason {
		case realm.Allowed:
			return a, true
		case realm.BadTarget:
			a.To = b.among(limits.Targets)
		case realm.BadAmount:
			for _, amount := range limits.Amounts {
				if amount.Field == refusal.Field || refusal.Field == "" {
					rules.SetAmount(&a, amount.Field, b.within(amount.Range))
				}
			}
		default:
			return a, false
		}
	}
	return a, false
}

func (b *randomBot) action(g *rules.Game, p realm.Prompt) realm.Answer {
	for c := g.Battle.Choices(p.Side, p.Unit); ; {
		switch kind := b.roll(5); {
		case kind == 0 && c.Moves != 0:
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitMove, Cell: hex.Cell(b.among(realm.Set(c.Moves)))}
		case kind == 1 && c.Attacks != 0:
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitAttack, Target: b.among(c.Attacks)}
		case kind == 2 && c.BribeClosed == realm.Allowed && c.Bribes != 0:
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitBribe, Target: b.among(c.Bribes), Gold: b.within(c.BribeGold)}
		case kind == 3 && c.FleeClosed == realm.Allowed:
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitFlee, To: b.among(c.Refuges)}
		case kind == 4:
			return realm.Answer{Prompt: p.Kind, Action: realm.UnitPass}
		}
	}
}
