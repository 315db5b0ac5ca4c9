package view

import (
	"slices"
	"sync"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
)

// BattleForecast looks ahead from each action of the unit that is asked, until its side's next turn.
// It assumes that the side's remaining units pass.
type BattleForecast struct {
	Options []UnitOption `json:"options" doc:"Passing, then each move, then each attack"`
	Routes  []RouteStep  `json:"routes" doc:"The way to every cell that the unit can march to, and to every enemy"`
	// Computer is false against any seat, whose moves cannot be known.
	Computer bool `json:"computer" doc:"The enemy is the computer, so the options have its reply"`
	CanFlee  bool `json:"can_flee" doc:"The side has a refuge, to which the command unit can flee on its own move"`
}

// UnitOption is what can follow one action.
type UnitOption struct {
	Answer       realm.Answer `json:"answer"`
	Cell         hex.Cell     `json:"cell" doc:"Where the unit then stands"`
	Contact      bool         `json:"contact" doc:"An enemy is then beside it"`
	Worst        int          `json:"worst" doc:"The most men that it can lose in the enemy's turn, by attacks and bribes, beyond the most that its own attack costs"`
	CommandWorst int          `json:"command_worst" doc:"The same for the command unit"`

	Risk   DefeatRisk   `json:"risk" enum:"none,possible,expected" doc:"Whether the battle can be lost before the side's next turn, or will be if nothing else changes"`
	Wins   bool         `json:"wins" doc:"If nothing else changes, the battle is won before the side's next turn"`
	Ending realm.Ending `json:"ending,omitempty" doc:"How it is then lost or won"`

	Reply []ReplyStep `json:"reply" doc:"What the computer then does. Units that pass are left out"`
	// Doubt says why the reply, the expected risk and the win may turn out otherwise.
	Doubt string `json:"doubt,omitempty" enum:"bribe,rebels" doc:"The reply differs if a bribe works, or if the rebels are weaker than they can be. Without this, it is exact"`
}

// DefeatRisk is how near an action brings defeat.
type DefeatRisk string

// The risks.
const (
	NoRisk       DefeatRisk = "none"
	PossibleLoss DefeatRisk = "possible"
	ExpectedLoss DefeatRisk = "expected"
)

// ReplyStep is one enemy unit's action.
type ReplyStep struct {
	Unit   int          `json:"unit"`
	Action realm.Action `json:"action"`
	Cell   hex.Cell     `json:"cell" doc:"Where it moves or strikes. For a flight, where it stands"`
	Target int          `json:"target" doc:"The unit that it attacks, or -1"`
	Losses [2]int       `json:"losses" doc:"The striker's, then the target's"`
}

// Forecast returns the forecast for a prompt that is put to this seat, or nil unless it asks for a unit's action.
func (s Seat) Forecast(p realm.Prompt) *BattleForecast {
	if p.Kind != realm.AskUnit {
		return nil
	}
	f := newForecaster(s, p)
	defer forecasterPool.Put(f)
	b := &f.start
	choices := b.Choices(p.Side, p.Unit)
	forecast := &BattleForecast{Routes: routes(b, p.Side, p.Unit), Computer: f.computer, CanFlee: choices.Refuges != 0}
	add := func(a realm.Answer) {
		a.Prompt = realm.AskUnit
		forecast.Options = append(forecast.Options, f.option(a))
	}
	add(realm.Answer{Action: realm.UnitPass})
	for _, cell := range choices.Moves.List() {
		add(realm.Answer{Action: realm.UnitMove, Cell: cell})
	}
	for target := range choices.Attacks.All() {
		add(realm.Answer{Action: realm.UnitAttack, Target: target})
	}
	return forecast
}

// forecaster plays copies of a battle in a world of its own, with dice that are not the game's.
type forecaster struct {
	world    realm.World
	start    battle.Battle
	side     realm.Side
	unit     int
	computer bool
	// strongest is the most skill and arms that rebels can have.
	strongest int
}

var forecasterPool = sync.Pool{New: func() any { return new(forecaster) }}

func newForecaster(s Seat, p realm.Prompt) *forecaster {
	g, f := s.Game, forecasterPool.Get().(*forecaster)
	// A battle reads no more of its world than this. Whether a lord rests is hidden, so none does.
	f.world.Land, f.world.Rules, f.world.Difficulty = g.Land, g.Rules, g.Difficulty
	for i := range g.InPlay() {
		f.world.Fiefs[i] = realm.Fief{Owner: g.Fiefs[i].Owner, Policy: g.Fiefs[i].Policy}
	}
	f.start, f.side, f.unit, f.strongest = g.Battle.In(&f.world), p.Side, p.Unit, g.MaxRebelSkill()
	f.computer = !g.Battle.Armies[p.Side.Other()].Human
	return f
}

// after returns the battle as the enemy's turn begins.
func (f *forecaster) after(a realm.Answer, rebelSkill int) battle.Battle {
	b := f.start
	assumeRebels(&f.world, &b, rebelSkill)
	b.Act(f.side, f.unit, a)
	b.EndTurn(f.side)
	return b
}

func (f *forecaster) option(a realm.Answer) UnitOption {
	b := f.after(a, f.strongest)
	ours := &b.Armies[f.side]
	cell := ours.Units[f.unit].Cell
	o := UnitOption{Answer: a, Cell: cell, Contact: cell.Around()&b.Armies[f.side.Other()].Cells != 0, Risk: NoRisk}
	f.world.Script = highest
	o.Worst, o.CommandWorst = b.WorstLoss(f.side, f.unit), b.WorstLoss(f.side, realm.CommandUnit)
	if b.InProgress && o.CommandWorst == ours.Units[realm.CommandUnit].Men {
		o.Risk, o.Ending = PossibleLoss, realm.CommanderFell
	}

	expected := f.reply(b, lowest)
	o.Reply = expected.steps
	switch {
	case expected.ending != "" && expected.winner != f.side:
		o.Risk, o.Ending = ExpectedLoss, expected.ending
	case expected.ending != "" && (f.computer || o.Risk == NoRisk):
		o.Wins = true
		if o.Risk == NoRisk {
			o.Ending = expected.ending
		}
	}
	switch {
	case f.computer && f.reply(b, highest).bribed:
		o.Doubt = "bribe"
	case b.ByRebels() && !expected.equals(f.reply(f.after(a, 0), lowest)):
		o.Doubt = "rebels"
	}
	return o
}

// reply is the enemy's turn and its consequence. Without an ending, the battle goes on.
type reply struct {
	steps  []ReplyStep
	bribed bool
	winner realm.Side
	ending realm.Ending
}

func (r reply) equals(other reply) bool {
	return slices.Equal(r.steps, other.steps) && r.winner == other.winner && r.ending == other.ending
}

// reply plays on until our next turn. A seat's units pass. With the lowest rolls, the computer offers no bribe.
func (f *forecaster) reply(b battle.Battle, rolls extremeRolls) reply {
	r, enemy := reply{steps: []ReplyStep{}}, f.side.Other()
	if f.computer {
		f.world.Script, f.world.Sink = rolls, sinkFunc(func(event realm.Event) {
			switch e := event.(type) {
			case realm.UnitMoved:
				r.steps = append(r.steps, ReplyStep{Unit: e.Unit, Action: realm.UnitMove, Cell: e.Cell, Target: realm.None})
			case realm.Clashed:
				r.steps = append(r.steps, ReplyStep{e.Unit, realm.UnitAttack, b.Armies[f.side].Units[e.Target].Cell, e.Target, e.Losses})
			case realm.Fled:
				cell := b.Armies[enemy].Units[realm.CommandUnit].Cell
				r.steps = append(r.steps, ReplyStep{Unit: realm.CommandUnit, Action: realm.UnitFlee, Cell: cell, Target: realm.None})
			case realm.Bribed:
				r.bribed = e.Result != "failed"
			}
		})
		b.ComputerTurn(enemy)
		f.world.Sink = nil
	}
	b.EndTurn(enemy)
	if !b.InProgress {
		r.winner, r.ending = b.Result()
	}
	return r
}
