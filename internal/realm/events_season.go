package realm

// SeasonBegan opens a turnover.
type SeasonBegan struct {
	Year   int `json:"year"`
	Season int `json:"season"`
}

// AuctionWon says who got a vacant fief.
type AuctionWon struct {
	Fief   int    `json:"fief"`
	Person Person `json:"person"`
}

// AuctionPaid tells the winner of an auction what he paid.
type AuctionPaid struct {
	Fief int `json:"fief"`
	Gold int `json:"gold"`
}

// SpringWear tells a player what spring took from a fief's loyalty, wealth and morale.
type SpringWear struct {
	Fief int `json:"fief"`
	Loss int `json:"loss"`
}

// Harvested is a player's account of one fief's harvest.
type Harvested struct {
	Fief     int `json:"fief"`
	Gold     int `json:"gold"`
	Rice     int `json:"rice"`
	Repaid   int `json:"repaid"`
	Upkeep   int `json:"upkeep"`
	Deserted int `json:"deserted"`
}

// Disaster announces a typhoon or a plague, or that riots or revolts have broken out.
type Disaster struct {
	Kind string `json:"kind" enum:"typhoon,plague,riot,revolt"`
}

// Struck tells a player what a typhoon or a plague did to a fief.
type Struck struct {
	Fief   int    `json:"fief"`
	Kind   string `json:"kind" enum:"typhoon,plague"`
	Before Values `json:"before"`
	After  Values `json:"after"`
}

// Rising is a riot or a revolt away from a player's capital.
type Rising struct {
	Fief      int     `json:"fief"`
	Kind      WarKind `json:"kind"`
	Rebels    int     `json:"rebels"`
	Loyal     int     `json:"loyal"`
	Prevailed bool    `json:"prevailed"`
}

// Unrest tells a player which figure made his fief rise.
type Unrest struct {
	Fief int     `json:"fief"`
	Kind WarKind `json:"kind"`
	Why  string  `json:"why" enum:"loyalty,tax,morale,charm,chance"`
}

// Appeased says whether paying rioters calmed them.
type Appeased struct {
	Fief   int  `json:"fief"`
	Gold   int  `json:"gold"`
	Calmed bool `json:"calmed"`
}

// Raided tells a player that someone has sent ninja against his capital.
type Raided struct {
	Fief int `json:"fief"`
}

// FellSick tells a player that his lord is ill.
type FellSick struct {
	Person Person `json:"person"`
}

// Treachery marks the stages of Honno-ji.
type Treachery struct {
	Stage   string `json:"stage" enum:"begun,failed,succeeded"`
	Lord    Person `json:"lord"`
	Traitor Person `json:"traitor"`
	Heir    Person `json:"heir"`
}

// LordDied announces a death.
type LordDied struct {
	Person Person `json:"person"`
	Fief   int    `json:"fief"`
	Cause  Cause  `json:"cause"`
}

// LordRose announces a new lord.
type LordRose struct {
	Person Person `json:"person"`
	Fief   int    `json:"fief"`
}

// Vacated says that a fief has lost its lord.
type Vacated struct {
	Fief int `json:"fief"`
}

// GameEnded closes a game. The winner is Nobody if every player has died or quit.
type GameEnded struct {
	Winner Person `json:"winner"`
	Year   int    `json:"year"`
}
