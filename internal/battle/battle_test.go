package battle

import (
	"testing"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// The fiefs of the test's land. Each of the first two has the lord of its number, and the refuge is the defender's.
const (
	source = iota
	target
	refuge
)

// newTestBattle returns a battle between two players of 100 men in five even units, on a plain.
// The command units are adjacent, and the defender's unit 4 is gone.
func newTestBattle(t *testing.T, arrange func(w *realm.World, attack *realm.Attack)) *Battle {
	t.Helper()
	field, err := hex.ParseField("..........T/.........../.....C...../.........../...........")
	if err != nil {
		t.Fatal(err)
	}
	w := &realm.World{Land: &realm.Land{FiefCount: 3, LordCount: 3}}
	w.Difficulty, w.Land.Fields[target], w.Land.Neighbours[target] = 1, field, realm.SetOf(source, refuge)
	for i, owner := range []int{source, target, target} {
		w.Fiefs[i] = realm.Fief{Values: realm.Values{Men: 100, Gold: 130, Rice: 100}, Owner: owner, Policy: realm.Direct, Mix: realm.EvenMix}
	}
	w.Fiefs[target].Capital = true
	attack := realm.Attack{Kind: realm.Invasion, Source: source, Target: target, Army: realm.Stores{Men: 100, Gold: 100, Rice: 100}}
	arrange(w, &attack)

	b := new(Battle)
	b.setUp(w, attack)
	for side := range b.Armies {
		a := &b.Armies[side]
		a.split()
		for u := range Units {
			a.place(u, hex.At(4+side+(4*side-2)*min(u, 1), (u+2)%5))
		}
	}
	b.Armies[realm.Defender].loseMen(4, 20)
	return b
}

func unchanged(*realm.World, *realm.Attack) {}

// Source of truth: the table of battle.turn, with its order of refusals, and pc98.regent.
func TestRefusals(t *testing.T) {
	move := func(c hex.Cell) realm.Answer { return realm.Answer{Action: realm.UnitMove, Cell: c} }
	attack := func(e int) realm.Answer { return realm.Answer{Action: realm.UnitAttack, Target: e} }
	bribe := func(e, gold int) realm.Answer { return realm.Answer{Action: realm.UnitBribe, Target: e, Gold: gold} }
	flee := func(to int) realm.Answer { return realm.Answer{Action: realm.UnitFlee, To: to} }
	riot := func(_ *realm.World, a *realm.Attack) { a.Kind, a.Source = realm.Riot, realm.None }
	vacant := func(w *realm.World, _ *realm.Attack) { w.Fiefs[refuge].Policy = realm.Vacant }
	resting := func(w *realm.World, _ *realm.Attack) { w.Lords[target].Rest = 1 }
	regent := func(w *realm.World, _ *realm.Attack) { w.Lords[target].Rest, w.Rules.Regent = 1, true }
	const attacker, defender = realm.Attacker, realm.Defender
	tests := []struct {
		name    string
		arrange func(*realm.World, *realm.Attack)
		side    realm.Side
		unit    int
		answer  realm.Answer
		want    realm.Reason
	}{
		{"a free neighbour", unchanged, defender, 0, move(hex.At(5, 1)), realm.Allowed},
		{"an enemy's cell", unchanged, defender, 0, move(hex.At(4, 2)), realm.BadCell},
		{"a friend's cell", unchanged, defender, 1, move(hex.At(7, 4)), realm.BadCell},
		{"two cells away", unchanged, defender, 0, move(hex.At(5, 0)), realm.BadCell},
		{"off the field", unchanged, defender, 2, move(hex.Nowhere), realm.BadCell},
		{"no cell at all", unchanged, defender, 0, move(hex.At(5, 1) + 64), realm.BadCell},
		{"an adjacent enemy", unchanged, defender, 0, attack(0), realm.Allowed},
		{"a distant enemy", unchanged, defender, 0, attack(1), realm.BadTarget},
		{"no enemy", unchanged, defender, 0, attack(realm.None), realm.BadTarget},
		{"all the spare gold", unchanged, defender, 0, bribe(3, 50), realm.Allowed},
		{"more than that", unchanged, defender, 0, bribe(3, 51), realm.BadAmount},
		{"no gold offered", unchanged, defender, 0, bribe(3, 0), realm.BadAmount},
		{"no gold to spare", unchanged, attacker, 0, bribe(3, 1), realm.NoGold},
		{"a missing unit comes before the gold", unchanged, attacker, 0, bribe(4, 1), realm.BadTarget},
		{"only the commander bribes", unchanged, defender, 1, bribe(9, 0), realm.NotCommander},
		{"rebels take no bribe", riot, defender, 1, bribe(9, 0), realm.NotInvasion},
		{"to a refuge", unchanged, defender, 0, flee(refuge), realm.Allowed},
		{"back to the source", unchanged, attacker, 0, flee(source), realm.Allowed},
		{"to the enemy", unchanged, defender, 0, flee(source), realm.BadTarget},
		{"only the commander flees", vacant, defender, 1, flee(refuge), realm.NotCommander},
		{"a vacant fief is no refuge", vacant, defender, 0, flee(refuge), realm.NoRefuge},
		{"a resting lord may flee", resting, defender, 0, flee(refuge), realm.Allowed},
		{"but not under pc98.regent", regent, defender, 0, flee(refuge), realm.NoRefuge},
		{"a pass", unchanged, attacker, 3, realm.Answer{Action: realm.UnitPass}, realm.Allowed},
		{"an unknown action", unchanged, attacker, 3, realm.Answer{Action: "charge"}, realm.Malformed},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			choices := newTestBattle(t, tt.arrange).Choices(tt.side, tt.unit)
			if got := choices.Check(&tt.answer).Reason; got != tt.want {
				t.Errorf("the reason is %q, want %q", got, tt.want)
			}
		})
	}
}

// Source of truth: battle.strength and pc98.leader, worked by hand for 20 men on each side.
// The attacker has 40, and 4 for the hit. The defender has 40, 8 for its edge, 54 for the castle and 4 for the hit.
func TestLeader(t *testing.T) {
	tests := []struct {
		name       string
		leader     bool
		difficulty int
		strengths  [2]int
		odds       int
	}{
		{"off, being led adds the men", false, 1, [2]int{44, 126}, 25},
		{"on, it doubles the rest", true, 1, [2]int{44, 212}, 17},
		{"the handicap of 70 comes last", true, 3, [2]int{30, 148}, 16},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			b := newTestBattle(t, func(w *realm.World, _ *realm.Attack) { w.Rules.Leader, w.Difficulty = tt.leader, tt.difficulty })
			melee, terms := b.PreviewAttack(realm.Attacker, 0, 0)
			if got := [2]int{terms[0].Total, terms[1].Total}; got != tt.strengths || melee.Odds != tt.odds {
				t.Errorf("strengths %v and odds %d, want %v and %d", got, melee.Odds, tt.strengths, tt.odds)
			}
			for _, s := range terms {
				if sum := s.Men + s.Edge + s.Led + s.Cover + s.Rank + s.Quality + s.Hits + s.Handicap; sum != s.Total {
					t.Errorf("the terms %+v sum to %d", s, sum)
				}
			}
		})
	}
}

// deployScript answers deploy prompts from a list, and counts the refusals.
type deployScript struct {
	cells   []hex.Cell
	refused int
}

func (p *deployScript) Decide(prompt realm.Prompt) realm.Answer {
	cell := p.cells[0]
	p.cells = p.cells[1:]
	return realm.Answer{Prompt: prompt.Kind, Cell: cell}
}

func (p *deployScript) Refused(realm.Refusal) { p.refused++ }

// Source of truth: battle.deploy. This attacker comes from the west, and has a unit on [2,0].
func TestDeploymentRefusesIllegalCells(t *testing.T) {
	legal := hex.At(3, 0)
	p := &deployScript{cells: []hex.Cell{hex.At(4, 0), hex.At(2, 0), hex.Nowhere, legal + 64, legal}}
	b := newTestBattle(t, func(w *realm.World, _ *realm.Attack) { w.Player = p })
	if got := b.ask(realm.AskDeploy, &b.Armies[realm.Attacker], 0).Cell; got != legal || p.refused != 4 {
		t.Errorf("the unit went to cell %d after %d refusals, want %d after 4", got, p.refused, legal)
	}
}

func TestRoundPctIsTheBooksPct(t *testing.T) {
	for _, percent := range []int{0, hex.TownCover, hex.ForestCover, hex.CastleCover, 40, 20 * Units} {
		for men := range 10_000 {
			if got, want := roundPct(men, percent), men/10*(percent/10)+men/10*(percent%10)/10+men%10*percent/100; got != want {
				t.Fatalf("roundPct(%d, %d) = %d, want %d", men, percent, got, want)
			}
		}
	}
}
