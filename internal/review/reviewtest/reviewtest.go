// Package reviewtest plays the strategist's games, with a blunder planted in them or without, to measure the review on.
package reviewtest

import (
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/review"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/strategist"
)

// Blunder is a kind of answer that any player would call one. Answer returns it, if the prompt allows it.
type Blunder struct {
	Name   string
	Answer func(g *rules.Game, p realm.Prompt) (a realm.Answer, fits bool)
}

// Blunders lists the kinds that are planted.
var Blunders = []Blunder{
	{"the main army marches on the strongest neighbour with 1 rice", func(g *rules.Game, p realm.Prompt) (realm.Answer, bool) {
		f, target := &g.Fiefs[p.Fief], strongest(g, g.Enemies(p.Fief))
		a := realm.Answer{Order: realm.War, To: target, Men: g.MaxArmy(f), Rice: 1}
		return a, hasMainArmy(g, p) && target != realm.None && 2*a.Men >= f.Men && a.Men >= 30
	}},
	{"the main army's fief is taxed at 100%", func(g *rules.Game, p realm.Prompt) (realm.Answer, bool) {
		return realm.Answer{Order: realm.Tax, Rate: 100}, hasMainArmy(g, p)
	}},
	{"the main army's rice is all given away at the front", func(g *rules.Game, p realm.Prompt) (realm.Answer, bool) {
		a := realm.Answer{Order: realm.Give, Whom: realm.ToMen, Rice: g.Fiefs[p.Fief].Rice, InRice: true}
		return a, hasMainArmy(g, p) && g.Enemies(p.Fief) != 0 && a.Rice >= 30
	}},
	{"every man leaves the lord alone at the front", func(g *rules.Game, p realm.Prompt) (realm.Answer, bool) {
		f, to := &g.Fiefs[p.Fief], strongest(g, g.Friends(p.Fief))
		return realm.Answer{Order: realm.Move, To: to, Men: f.Men}, p.Kind == realm.AskOrder && f.Capital && to != realm.None && g.Enemies(p.Fief) != 0
	}},
	{"the main army flees from a battle that it is winning", func(g *rules.Game, p realm.Prompt) (realm.Answer, bool) {
		if p.Kind != realm.AskUnit {
			return realm.Answer{}, false
		}
		ours, theirs, home := &g.Battle.Armies[p.Side], &g.Battle.Armies[p.Side.Other()], strongest(g, g.Holdings(p.Lord))
		a := realm.Answer{Action: realm.UnitFlee, To: g.Battle.Choices(p.Side, p.Unit).Refuges.Last()}
		return a, ours.Men >= g.Fiefs[home].Men && ours.Men > theirs.Men
	}},
}

func strongest(g *rules.Game, fiefs realm.Set) int {
	found := realm.None
	for i := range fiefs.All() {
		if found == realm.None || g.Fiefs[i].Men > g.Fiefs[found].Men {
			found = i
		}
	}
	return found
}

func hasMainArmy(g *rules.Game, p realm.Prompt) bool {
	return p.Kind == realm.AskOrder && strongest(g, g.Holdings(p.Lord)) == p.Fief
}

// Setup returns a 17-fief game of at most 25 years, whose start and abilities are drawn from its seed.
func Setup(seed uint64, difficulty int) (match.Setup, error) {
	land, err := scenario.Builtin("17")
	if err != nil {
		return match.Setup{}, err
	}
	dice := realm.NewDice(^seed)
	seat := rules.Seat{Fief: dice.Roll(land.Land.FiefCount, "start"), Abilities: rules.RollAbilitiesTotalling(&dice, 450)}
	choices := rules.Choices{Difficulty: difficulty, Seats: []rules.Seat{seat}}
	return match.Setup{Scenario: land.Source, Rules: "nes", House: []string{}, Seed: seed, Seasons: 100, Choices: choices}, nil
}

// Game is a game that the strategist has played.
type Game struct {
	match.Record
	Won bool
	// Planted is the place of the blunder among the answers, or None.
	Planted int
}

// Play has the strategist play a game, with other dice of its own than the review's strategist has.
// If blunder is not nil, it is played at the first prompt that allows it, from the given season on.
func Play(setup match.Setup, blunder *Blunder, season int) (*Game, error) {
	g := &Game{Record: match.Record{Setup: setup}, Planted: realm.None}
	m, progress, err := match.New(setup)
	for ; err == nil; progress, err = m.Answer(g.choose(m, blunder, season)) {
		if g.Apply(progress); m.Finished() {
			g.Won = m.Game().Winner() != realm.Nobody
			return g, nil
		}
	}
	return nil, err
}

func (g *Game) choose(m *match.Match, blunder *Blunder, season int) realm.Answer {
	p, _ := m.Prompt()
	if blunder != nil && g.Planted == realm.None && m.Seasons() >= season {
		a, fits := blunder.Answer(m.Game(), p)
		if a.Prompt = p.Kind; fits && m.Game().CheckAnswer(p, a).Reason == realm.Allowed {
			g.Planted = len(g.Answers)
			return a
		}
	}
	return strategist.Decide(m.Seat(0), p, strategist.Options{Seed: g.Setup.Seed})
}

// Rank returns the planted blunder's place among a review's mistakes, counted from 1, or 0 if it is not there.
func (g *Game) Rank(r *review.Review) int {
	return 1 + slices.IndexFunc(r.Mistakes, func(m review.Mistake) bool { return m.At == g.Planted })
}
