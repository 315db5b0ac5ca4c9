package realm

import "github.com/tenka/tenka/internal/hex"

// Troop is one unit on the field. With no men it does not exist.
type Troop struct {
	Cell hex.Cell `json:"cell"`
	Men  int      `json:"men"`
}

// Force is what anyone watching can see of one side.
type Force struct {
	Stores
	Units [5]Troop `json:"units"`
}

// BattleOpened begins a hex battle. The units have their men, and no cells yet.
type BattleOpened struct {
	Kind    WarKind   `json:"kind"`
	Source  int       `json:"source"`
	Target  int       `json:"target"`
	Field   string    `json:"field"`
	From    string    `json:"from" enum:"north,south,east,west,within"`
	Persons [2]Person `json:"persons"`
	Led     [2]bool   `json:"led"`
	Stores  [2]Stores `json:"stores"`
	Units   [2][5]int `json:"units"`
	// RiceDays is missing from the events of earlier releases.
	RiceDays [2]int `json:"rice_days,omitzero" required:"false" doc:"The days that each side's rice lasts"`
}

// Deployed places a unit.
type Deployed struct {
	Side Side     `json:"side"`
	Unit int      `json:"unit"`
	Cell hex.Cell `json:"cell"`
}

// DayEnded shows both sides after deployment (day 0), after a day, or as the battle ends.
type DayEnded struct {
	Day    int      `json:"day"`
	Forces [2]Force `json:"hosts"`
	// RiceDays is missing from the events of earlier releases.
	RiceDays [2]int `json:"rice_days,omitzero" required:"false" doc:"The further days that each side's rice lasts"`
}

// CastleHeld says that an attacker on the castle has halved the defenders' morale.
type CastleHeld struct{}

// UnitMoved is one step.
type UnitMoved struct {
	Side Side     `json:"side"`
	Unit int      `json:"unit"`
	Cell hex.Cell `json:"cell"`
}

// Clashed is one attack. Losses and Men are the striker's, then the target's.
type Clashed struct {
	Side   Side   `json:"side"`
	Unit   int    `json:"unit"`
	Target int    `json:"target"`
	Odds   int    `json:"odds"`
	Losses [2]int `json:"losses"`
	Men    [2]int `json:"men"`
	InTown bool   `json:"in_town"`
}

// Bribed is an offer of gold to an enemy unit.
type Bribed struct {
	Side   Side   `json:"side"`
	Target int    `json:"target"`
	Gold   int    `json:"gold"`
	Result string `json:"result" enum:"failed,shaken,deserted"`
	Men    int    `json:"men"`
}

// Fled says that a side has left the field.
type Fled struct {
	Side Side `json:"side"`
}

// BattleClosed ends a hex battle.
type BattleClosed struct {
	Winner Side   `json:"winner"`
	Ending Ending `json:"ending"`
	Days   int    `json:"days"`
}
