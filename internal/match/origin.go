package match

import (
	"errors"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// Origin is where a game from the original begins, in place of a set-up.
type Origin struct {
	State realm.StateForm `json:"state"`
	// Names are those of the new lords so far.
	Names []scenario.Name `json:"names"`
}

// begin puts the game before its first step: set up, or as the original left it.
func (m *Match) begin() error {
	origin, dice := m.Setup.Origin, realm.NewDice(m.Setup.Seed)
	if origin == nil {
		m.game.Load(&m.Scenario.Base, dice)
		m.game.SetUp(m.Setup.Choices)
		return nil
	}
	state, err := origin.State.State(m.game.Land)
	if err != nil {
		return err
	}
	if state.SeatCount != len(m.Setup.Seats) || state.Risen > len(origin.Names) {
		return errors.New("the state is damaged: its seats or lords are not those of its set-up")
	}
	m.game.Load(state, dice)
	m.head.Names = origin.Names
	return nil
}

// FromSave returns the record of a game that plays on from an NES save, in a scenario with the save's fiefs.
// A save holds no dice, so they start at the seed. For a memory dump taken mid-turn,
// it is the first seed from there under which the merchant is present or absent as in the dump.
func FromSave(save *cartridge.Save, land *scenario.Scenario, seed uint64) (*Record, error) {
	w := realm.World{State: save.State, Land: &land.Land}
	if w.SeatCount == 0 {
		return nil, cartridge.Errorf(cartridge.CauseNoPlayer, "no player is left alive in this game, so there is nothing to resume; tenka inspect still shows it")
	}
	setup := Setup{
		Scenario: land.Source, Rules: "nes", House: []string{}, Choices: rules.Choices{Difficulty: w.Difficulty, Watch: w.Watch},
		Origin: &Origin{w.Form(w.Land), save.Names},
	}
	for _, lord := range w.Seats[:w.SeatCount] {
		setup.Seats = append(setup.Seats, rules.Seat{Fief: w.Holdings(lord).First(), Abilities: w.Lords[lord].Abilities})
	}
	const maxSeeds = 200 // the merchant comes on 30% of turns or more
	merchant := save.Merchant || land.Land.MerchantTowns.Has(save.OnTurn)
	for setup.Seed = seed; ; setup.Seed++ {
		m, progress, err := New(setup)
		if err != nil {
			return nil, err
		}
		if p := m.prompt; save.OnTurn == realm.None || p.Fief != save.OnTurn || p.Merchant == merchant || setup.Seed-seed == maxSeeds {
			record := &Record{Setup: setup}
			record.Apply(progress)
			return record, nil
		}
	}
}
