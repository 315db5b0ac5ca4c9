package realm

// RuleSet holds the switches and house rules of chapter 11. Its zero value is nes.
type RuleSet struct {
	OneResolver, Standing, LuckyFief                        bool
	Lifespan, Illness, Grudge, Leader, Kaga, Guards, Regent bool

	Truce, Open bool
	// NoAssassins closes that mission to every seat.
	NoAssassins bool
}

// baseRuleSet is the rule set that has every switch off.
const baseRuleSet = "nes"

// RuleSetNames lists the named rule sets.
var RuleSetNames = []string{baseRuleSet, "snes", "pc98"}

// Switch describes one field of a RuleSet: a switch or a house rule.
type Switch struct {
	Name string
	// RuleSet names the rule set that has the switch on. It is empty for a house rule.
	RuleSet string
	field   func(*RuleSet) *bool

	// The rest is what "tenka compare" says of a switch. House rules are not compared.

	// Section is the part of the comparison that lists it, and Topic is the rule that it changes.
	Section, Topic string
	// Off and On say what the rule is without the switch, and with it.
	Off, On string
	// NeedsPlayers says that the switch changes nothing in a game without players.
	NeedsPlayers bool
}

// Switches describes every switch and house rule. Parsing, naming, comparing, help texts and the API all read it.
var Switches = []Switch{
	{
		Name: "snes.one-resolver", RuleSet: "snes", field: func(r *RuleSet) *bool { return &r.OneResolver },
		Section: "combat", Topic: "Deciding an unwatched war",
		Off: "one comparison of power, off screen", On: "a hex battle, watched or not",
	},
	{
		Name: "snes.standing", RuleSet: "snes", field: func(r *RuleSet) *bool { return &r.Standing },
		Section: "computer", Topic: "Choosing a war",
		Off: "by men, nerve and a pounce on players", On: "by standing, against the enemy who looks weakest",
	},
	{
		Name: "snes.lucky-fief", RuleSet: "snes", field: func(r *RuleSet) *bool { return &r.LuckyFief },
		Section: "set-up", Topic: "Who starts stronger",
		Off: "each favoured fief is multiplied on a coin, and those marry each other", On: "one fief at random gets half again its men",
	},
	{
		Name: "pc98.lifespan", RuleSet: "pc98", field: func(r *RuleSet) *bool { return &r.Lifespan },
		Section: "events", Topic: "Death by age",
		Off: "a test every season from the age of 70", On: "a hidden lifespan of 60 to 80, then a test of health each spring",
	},
	{
		Name: "pc98.illness", RuleSet: "pc98", field: func(r *RuleSet) *bool { return &r.Illness },
		Section: "events", Topic: "Illness",
		Off: "costs no health, and lasts one season", On: "costs health and may linger; plague in the capital always brings it",
	},
	{
		Name: "pc98.grudge", RuleSet: "pc98", field: func(r *RuleSet) *bool { return &r.Grudge },
		Section: "computer", Topic: "Grudges",
		Off: "only against the first enemy, if he is as strong", On: "against any neighbour of the hated lord's",
	},
	{
		Name: "pc98.leader", RuleSet: "pc98", field: func(r *RuleSet) *bool { return &r.Leader },
		Section: "combat", Topic: "A lord in the field",
		Off: "adds the men once more to his side's strength", On: "doubles his side's strength",
	},
	{
		Name: "pc98.kaga", RuleSet: "pc98", field: func(r *RuleSet) *bool { return &r.Kaga },
		Section: "events", Topic: "Who never riots",
		Off: "Honganji's fiefs", On: "Kaga, whoever holds it",
	},
	{
		Name: "pc98.guards", RuleSet: "pc98", field: func(r *RuleSet) *bool { return &r.Guards },
		Section: "events", Topic: "Assassination", NeedsPlayers: true,
		Off: "the garrison hardly matters", On: "the ninja must first pass the garrison, and a failure may wound",
	},
	{
		Name: "pc98.regent", RuleSet: "pc98", field: func(r *RuleSet) *bool { return &r.Regent },
		Section: "computer", Topic: "While a player rests", NeedsPlayers: true,
		Off: "his fiefs do nothing", On: "a regent runs his fiefs",
	},
	{Name: "truce", field: func(r *RuleSet) *bool { return &r.Truce }},
	{Name: "open", field: func(r *RuleSet) *bool { return &r.Open }},
	{Name: "no-assassins", field: func(r *RuleSet) *bool { return &r.NoAssassins }},
}

// IsHouseRule reports whether the switch belongs to no rule set.
func (s *Switch) IsHouseRule() bool { return s.RuleSet == "" }

// IsOn reports whether r has the switch on.
func (s *Switch) IsOn(r *RuleSet) bool { return *s.field(r) }

// Set turns the switch on or off in r.
func (s *Switch) Set(r *RuleSet, on bool) { *s.field(r) = on }

// SwitchNames lists the switches that are not house rules.
func SwitchNames() []string { return switchNames(func(s *Switch) bool { return !s.IsHouseRule() }) }

// HouseRuleNames lists the house rules.
func HouseRuleNames() []string { return switchNames((*Switch).IsHouseRule) }

func switchNames(wanted func(*Switch) bool) []string {
	names := []string{}
	for i := range Switches {
		if s := &Switches[i]; wanted(s) {
			names = append(names, s.Name)
		}
	}
	return names
}
