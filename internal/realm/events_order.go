package realm

// Ordered tells a player what his order did to the fief and its lord.
type Ordered struct {
	Fief       int       `json:"fief"`
	Answer     Answer    `json:"answer"`
	Result     Result    `json:"result"`
	Before     Values    `json:"before"`
	After      Values    `json:"after"`
	LordBefore Abilities `json:"lord_before"`
	LordAfter  Abilities `json:"lord_after"`
	// By is left empty by the rules, which do not know who answers for a player.
	By Delegate `json:"by,omitempty" enum:"steward,stand-in" doc:"Who chose the order, if the player left that to another"`
	// Odds is left empty by the rules too.
	Odds *WarOdds `json:"odds,omitempty" doc:"What a preview showed of a war as it was ordered. Bots' wars and older games have none"`
}

// WarOdds are the chances of winning a war.
type WarOdds struct {
	Win        float64 `json:"win" doc:"By the computer's own tactics"`
	WinSteward float64 `json:"win_steward" doc:"If the steward fights"`
}

// Delegate names a bot that gives a player's orders for him.
type Delegate string

// The delegates.
const (
	BySteward Delegate = "steward"
	ByStandIn Delegate = "stand-in"
)

// WatchSwitched says that a player has switched the watching of battles, which holds for everyone.
type WatchSwitched struct {
	Person Person `json:"person"`
	On     bool   `json:"on"`
}

// Sabotaged tells a player what his ninja took from one of a fief's values.
type Sabotaged struct {
	Fief  int    `json:"fief"`
	Value string `json:"value"`
	Loss  int    `json:"loss"`
}

// Viewed says that a player is shown a fief (order.screen).
type Viewed struct {
	Fief int `json:"fief"`
}

// TieMade tells both parties of a pact or a marriage. The payer is in Fief.
type TieMade struct {
	Tie   Order  `json:"tie"`
	Fief  int    `json:"fief"`
	Other int    `json:"other"`
	Payer Person `json:"payer"`
	Paid  Person `json:"paid"`
	Gold  int    `json:"gold"`
}

// Rested counts off one season of a player's rest.
type Rested struct {
	Fief   int `json:"fief"`
	Left   int `json:"left"`
	Health int `json:"health"`
}

// Resigned says that a player has left his lord to the computer.
type Resigned struct {
	Person Person `json:"person"`
}

// WarBegan announces an attack. Rebels have no source and no person.
type WarBegan struct {
	Kind     WarKind `json:"kind"`
	Source   int     `json:"source"`
	Target   int     `json:"target"`
	Attacker Person  `json:"attacker"`
	Defender Person  `json:"defender"`
}

// Targeted tells a player why a computer lord chose to attack him.
type Targeted struct {
	Fief     int    `json:"fief"`
	Attacker Person `json:"attacker"`
	Why      Motive `json:"why"`
}

// WarEnded says who won, and whether the losing lord was there and got away.
type WarEnded struct {
	Kind     WarKind `json:"kind"`
	Source   int     `json:"source"`
	Target   int     `json:"target"`
	Attacker Person  `json:"attacker"`
	Defender Person  `json:"defender"`
	Winner   Side    `json:"winner"`
	Ending   Ending  `json:"ending"`
	Escaped  bool    `json:"escaped"`
}

// FiefTaken says that a fief has passed to another lord.
type FiefTaken struct {
	Fief int    `json:"fief"`
	From Person `json:"from"`
	To   Person `json:"to"`
}

// Motive is the rule that made a computer lord attack.
type Motive string

// The motives.
const (
	Overwhelming Motive = "overwhelming" // attack.nerve: a margin above 60
	Reckless     Motive = "reckless"     // attack.nerve: a margin below 0
	Whim         Motive = "whim"         // attack.nerve: one chance in 100
	Pounce       Motive = "pounce"       // attack.pounce
	Vengeance    Motive = "grudge"       // attack.grudge
	Favoured     Motive = "standing"     // snes.standing
)

// Motives lists the motives.
var Motives = []Motive{Overwhelming, Reckless, Whim, Pounce, Vengeance, Favoured}
