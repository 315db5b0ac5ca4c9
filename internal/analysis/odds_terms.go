package analysis

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// SideFacts is what one side brings to the war, and the strength that this gives it.
type SideFacts struct {
	Fief  string `json:"fief"`
	Index int    `json:"index" doc:"The fief's number from 0"`
	realm.Stores
	realm.Quality
	realm.Abilities
	Mix    realm.Mix `json:"mix"`
	Led    bool      `json:"led"`
	Player bool      `json:"player"`
	Edge   int       `json:"edge" doc:"Its share of the 100 of battle.edge"`
	// Units is empty if the fief falls without a battle.
	Units []UnitStrength `json:"units"`
	Power rules.Power    `json:"power" doc:"Its strength off screen"`
}

// UnitStrength is one unit's strength against the enemy's command unit as the battle opens.
// The defender's command unit is in the castle, and all the others are in the open.
type UnitStrength struct {
	Unit  int          `json:"unit"`
	Men   int          `json:"men"`
	Terms battle.Terms `json:"terms"`
}

// EdgeTerm is one figure of battle.edge. Its weight goes to the higher side, and on a tie to the defender.
type EdgeTerm struct {
	Figure   string `json:"figure"`
	Attacker int    `json:"attacker"`
	Defender int    `json:"defender"`
	Weight   int    `json:"weight"`
	To       string `json:"to" enum:"attacker,defender"`
}

// openingRecorder keeps the event that opens a battle, which gives the men in each unit.
type openingRecorder struct{ realm.BattleOpened }

func (o *openingRecorder) Report(event realm.Event, _ realm.Set) {
	if opened, ok := event.(realm.BattleOpened); ok {
		o.BattleOpened = opened
	}
}

func (r *OddsResult) describe(o *OddsOptions, state *realm.State, attack realm.Attack) {
	g, opened := newBattleRunner(o), new(openingRecorder)
	g.Sink = opened
	g.Load(state, realm.NewDice(o.Seed))
	powers := g.Powers(&attack)
	g.FightOnField(attack)

	target := &state.Fiefs[attack.Target]
	stores, led := [2]realm.Stores{attack.Army, target.Stores()}, [2]bool{attack.Led, target.Capital}
	var mights [2]battle.Modifiers
	for side := range mights {
		f := &state.Fiefs[attack.FiefOf(realm.Side(side))]
		mights[side] = battle.Modifiers{Figures: battle.FiguresOf(state, f), Led: led[side], Human: f.IsPlayers()}
	}
	battle.Compare(&g.World, &mights[realm.Attacker], &mights[realm.Defender])

	field := &g.Land.Fields[attack.Target]
	for side, facts := range []*SideFacts{&r.Attacker, &r.Defender} {
		i, m := attack.FiefOf(realm.Side(side)), &mights[side]
		*facts = SideFacts{
			Fief: o.Scenario.Fiefs[i].Name, Index: i, Stores: stores[side], Quality: m.Quality, Abilities: m.Abilities,
			Mix: state.Fiefs[i].Mix, Led: m.Led, Player: m.Human, Edge: m.Edge, Power: powers[side], Units: []UnitStrength{},
		}
		for u, men := range opened.Units[side] {
			fighter := battle.Fighter{Unit: u, Men: men}
			if facts == &r.Defender && u == realm.CommandUnit {
				fighter.Cover = field.Cover(field.Castle)
			}
			if men > 0 {
				facts.Units = append(facts.Units, UnitStrength{u, men, m.Strength(fighter, realm.CommandUnit, &[battle.Units]int{})})
			}
		}
	}
	r.Edge = edgeTerms(&mights[realm.Attacker].Figures, &mights[realm.Defender].Figures)
}

func eachFigure(f *battle.Figures) []*int {
	abilities := f.Each()
	return append(abilities[:], &f.Morale, &f.Skill, &f.Arms)
}

// edgeTerms asks battle.Edge about one figure at a time, so that the weights live only in the engine.
func edgeTerms(attacker, defender *battle.Figures) (terms []EdgeTerm) {
	for i, name := range append(realm.AbilityNames[:], "morale", "skill", "arms") {
		var ours, theirs battle.Figures
		term := EdgeTerm{Figure: name, Attacker: *eachFigure(attacker)[i], Defender: *eachFigure(defender)[i], To: realm.Defender.String()}
		*eachFigure(&ours)[i] = 1
		term.Weight = battle.Edge(&ours, &theirs)
		*eachFigure(&ours)[i], *eachFigure(&theirs)[i] = term.Attacker, term.Defender
		if battle.Edge(&ours, &theirs) > 0 {
			term.To = realm.Attacker.String()
		}
		terms = append(terms, term)
	}
	return terms
}
