package strategist

import (
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

const (
	// seasonsBetweenProposals is how seldom a fief asks a person for a tie. A refusal leaves no trace, so the date decides.
	seasonsBetweenProposals = 6
	// seasonsOfDistrust is how long a person who has invaded is paid nothing.
	seasonsOfDistrust = 20
	// seasonsOfDanger is about how long today's dangers last.
	seasonsOfDanger = 4
	// strongTie is the strength down to which a tie is not paid for again.
	strongTie = realm.PactStrength / 2
)

// considerTies weighs asking each neighbouring person for a pact or a marriage. The computer's prices are not worth paying.
func (pl *planner) considerTies() {
	i := pl.prompt.Fief
	if pl.options.Fiefs != 0 || (int(view.Today(&pl.State))+i)%seasonsBetweenProposals != 0 {
		return
	}
	for e := range pl.Enemies(i).All() {
		if !pl.Fiefs[e].IsPlayers() {
			continue
		}
		pl.considerTie(realm.Answer{Order: realm.Pact, To: e})
		if capital := pl.CapitalOf(pl.Fiefs[e].Owner); capital != realm.None {
			pl.considerTie(realm.Answer{Order: realm.Marry, To: capital})
		}
	}
}

// considerTie takes any price up to the fief's gold to be as likely as another.
func (pl *planner) considerTie(a realm.Answer) {
	if !pl.allows(a) {
		return
	}
	if most := pl.mostToPay(a.Order, a.To); most > 0 {
		gain := float64(most) / float64(pl.here().Gold) * (pl.tieWorth(a.Order, a.To) - float64(most/2))
		pl.addCandidate(gain, Advice{Answer: a, Reason: SeekPeace, Fief: a.To, Amount: most})
	}
}

// mostToPay returns the highest price that it pays for a tie with the lord of another fief. A person names his own price and
// can break the tie, so he gets half of the fief's gold at most, and nothing if the tie still holds or he has lately invaded.
func (pl *planner) mostToPay(tie realm.Order, other int) int {
	f, theirs := pl.here(), &pl.Fiefs[other]
	most := min(f.Gold, int(pl.tieWorth(tie, other)))
	if !theirs.IsPlayers() {
		return most
	}
	if pl.tieStrength(pl.prompt.Fief, other) >= strongTie || pl.hasInvaded(theirs.Owner) {
		return 0
	}
	return min(most, f.Gold/2)
}

// tieStrength returns the percentage of wars between two fiefs that their stronger tie prevents.
func (pl *planner) tieStrength(i, other int) int {
	return max(pl.Pacts.Between(i, other), pl.Marriages.Between(pl.Fiefs[i].Owner, pl.Fiefs[other].Owner))
}

// hasInvaded reports whether one of a lord's fiefs has lately marched on one that was ours.
func (pl *planner) hasInvaded(lord int) bool {
	theirs := pl.Holdings(lord)
	for _, war := range pl.seat.Memory.Wars {
		onUs := war.Men > 0 || pl.mine.Has(war.Target) && war.Winner == realm.Defender
		if onUs && theirs.Has(war.Source) && war.Date > view.Today(&pl.State)-seasonsOfDistrust {
			return true
		}
	}
	return false
}

// tieWorth is what a tie with the lord of another fief gains in safety, less what it costs in wars forgone.
func (pl *planner) tieWorth(tie realm.Order, other int) float64 {
	p, lord := pl.prompt, pl.Fiefs[other].Owner
	ours, theirs := realm.SetOf(p.Fief), realm.SetOf(other)
	ties, a, b, strength := &pl.Pacts, p.Fief, other, realm.PactStrength
	if tie == realm.Marry {
		ours, theirs = pl.mine, pl.Holdings(lord)
		ties, a, b, strength = &pl.Marriages, p.Lord, lord, realm.MarriageStrength
	}
	before, was := pl.worthOf(ours), ties.Between(a, b)
	ties.Set(a, b, strength)
	worth := float64(seasonsOfDanger * max(0, pl.worthOf(ours)-before))
	ties.Set(a, b, was)

	for i := range (ours & pl.mine).All() {
		for t := range (pl.Land.Neighbours[i] & theirs).All() {
			if f := &pl.Fiefs[i]; !pl.options.NoWar && float64(f.Men) > 2*pl.menNeeded(i, t, f.Capital) {
				worth -= float64(pl.fiefWorth() / 2)
			}
		}
	}
	return worth
}

// namePrice asks a third of what the other player seems to have, or more if the tie is a burden.
// It asks next to nothing for a tie that it needs, and refuses if he could not pay enough.
func (pl *planner) namePrice() {
	p, worth := pl.prompt, pl.tieWorth(pl.prompt.Tie, pl.prompt.Other)
	rivalGold := pl.Fiefs[p.Other].Gold
	price := min(max(1, rivalGold/3-int(worth)), p.Gold)
	if worth < 0 && price > rivalGold {
		pl.addCandidate(0, Advice{Reason: KeepFreeHand, Fief: p.Other})
	} else {
		pl.addCandidate(0, Advice{Answer: realm.Answer{Gold: price}, Reason: GoodDeal, Fief: p.Other, Amount: price})
	}
}
