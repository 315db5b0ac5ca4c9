package study

// texts holds every English sentence and label. The client has each under "study." and its key, beside the Japanese.
var texts = map[string]string{
	"difficulty":  "Difficulty {n}",
	"first_turn":  "Turn 1",
	"after_years": "After {n} years",

	"position.claim": "Position decides the game, and the detail of combat hardly matters.",
	"position.method": "Each seed is played for 6 years in four ways: good or plain orders, with good or plain tactics. The good ones are " +
		"the quick strategist's. Plain orders attack a weaker neighbour by rule of thumb, and plain tactics are the " +
		"computer's. For comparison, the chart adds careful orders: the plain ones, with the two rules of the third study.",
	"position.limits": "The two gains depend on how good and how plain these bots are. The strategist's orders were tuned for its own " +
		"tactics, so other orders may do better with plain ones.",
	"position.orders_lead":    "Land gained by good orders, less that gained by good tactics",
	"position.tactics":        "Land gained by good tactics",
	"position.land":           "Share of the land held after 6 years",
	"position.gains":          "Land gained over plain play",
	"position.good_orders":    "Good orders",
	"position.careful_orders": "Careful orders",
	"position.plain_orders":   "Plain orders",
	"position.good_tactics":   "Good tactics",
	"position.plain_tactics":  "Plain tactics",

	"magnet.claim": "The handicap makes a player's fief a magnet for attacks.",
	"magnet.method": "The first season is played from one and the same state, with a fief as the computer's and then as a player's, at " +
		"each difficulty. The fief skips its own turn. Difficulty 1 has no handicap, so it shows what a player draws for " +
		"other reasons.",
	"magnet.limits": "It covers the first season only, before a player can arm or make a pact. Difficulty also makes nes lords a little " +
		"bolder, which is counted as the handicap's doing.",
	"magnet.extra":     "Extra invasions of a player's fief at difficulty 5",
	"magnet.handicap":  "The part of those that is not there at difficulty 1",
	"magnet.invaded":   "Chance that a fief is invaded in the first season",
	"magnet.players":   "A player's",
	"magnet.computers": "The computer's",

	"weakest.claim": "It is enough never to be a neighbour's weakest target, and to attack only what can be held.",
	"weakest.method": "A plain bot plays each seed for 25 years by both rules, by each alone, and by neither. A fief is exposed if it is " +
		"the weakest target of a neighbour with more men. The first rule hires until no fief is exposed. The second forbids " +
		"a war that would leave either fief exposed.",
	"weakest.limits": "The bot cannot always afford the first rule, and it fights with plain tactics. Even without that rule it hires a " +
		"garrison, as the caretaker does. A better player might win more by the same rules.",
	"weakest.invaded_anyway": "Chance that a fief which is not exposed is invaded in a season",
	"weakest.gain":           "Survival gained by both rules over neither",
	"weakest.unifies":        "Games unified by both rules",
	"weakest.fates":          "After 25 years",
	"weakest.survived":       "Survived",
	"weakest.unified":        "Unified the land",
	"weakest.land":           "Land held",
	"weakest.both":           "Both rules",
	"weakest.deters":         "Never the weakest",
	"weakest.holds":          "Only what can be held",
	"weakest.neither":        "Neither rule",
	"weakest.invasions":      "Chance that a border fief is invaded in a season",
	"weakest.safe":           "Not exposed",
	"weakest.exposed":        "Exposed",

	"edge.claim": "A player's edge is greatest on turn 1, and falls steadily as the computer's subsidy compounds.",
	"edge.method": "The quick strategist builds up one fief for 10 years. The whole land is kept at peace, so that weak starts stay in " +
		"the count and the computer loses no men. The edge is the player's share of his own and a neighbour's strength, if " +
		"both spent their gold on men: 50% is even. The chart adds the caretaker, and a land in which the others fight.",
	"edge.limits": "Many real players would not live to see the later years. It does not separate the subsidy from the computer's other " +
		"gains, nor count what a player gains by conquest.",
	"edge.best_later": "The greatest later edge, less that of turn 1",
	"edge.best_step":  "The greatest rise from one measurement to the next",
	"edge.at_war":     "Strategist, others at war",
	"edge.share":      "The player's edge over his neighbours",
	"edge.strategist": "Strategist",
	"edge.caretaker":  "Caretaker",

	"placement.claim": "Placement matters more than the lord's class.",
	"placement.method": "Lords are ranked by the total of their five abilities: the top six are class S, the next five A and the last six B. " +
		"Each of the 17 starts is given the abilities of a lord of each class in turn, and the computer plays 10 years. The " +
		"best six starts are compared with the worst six, and S with B.",
	"placement.limits": "Placement includes the fief's own men and wealth, as well as its neighbours. The computer plays, because a player " +
		"rolls his own abilities.",
	"placement.lead":     "Survival gained by a good start, less that gained by class S",
	"placement.gains":    "Survival gained",
	"placement.start":    "Best starts over worst",
	"placement.class":    "Class S over B",
	"placement.survival": "Chance of surviving 10 years",
	"placement.s":        "Class S",
	"placement.a":        "Class A",
	"placement.b":        "Class B",

	"turn-order.claim": "Knowing the turn order lets a speedrunner chain assassinations, and saves seasons.",
	"turn-order.method": "This study's bot sees the turn order of this season and the next, which no player can. It is the rush bot, but " +
		"times its assassins and picks its victims by that order. The control is the same bot shown a false order. A third " +
		"game lets its fiefs always move first. All race at difficulty 1, for up to 40 seasons.",
	"turn-order.limits":       "It tests two uses of the order, and there may be better ones. It does not test restarting until the dice are kind.",
	"turn-order.more_chained": "Extra chained kills for the bot that sees the turn order",
	"turn-order.saved":        "Seasons saved by the bot that sees the turn order",
	"turn-order.seasons":      "Seasons to unify the land, at most 40",
	"turn-order.chained":      "Kills within a season of the last, in a game",
	"turn-order.true":         "Sees the turn order",
	"turn-order.false":        "Shown a false order",
	"turn-order.first":        "Always moves first",

	"lucky-fief.claim": "The lucky fief's extra men save a weak fief, and are wasted on a strong one.",
	"lucky-fief.method": "After set-up, each start in turn is given half as many men again, and the computer plays 5 years. The control is " +
		"the same seed with no gift. The weak fiefs are the four with the fewest men in the scenario, and the strong are the " +
		"four with the most.",
	"lucky-fief.limits":          "The gift comes on top of any luck in the set-up itself. A player might use the men better than the computer does.",
	"lucky-fief.weak_survival":   "Survival gained by a weak fief",
	"lucky-fief.strong_survival": "Survival gained by a strong fief",
	"lucky-fief.strong_fiefs":    "Fiefs gained by a strong fief's lord",
	"lucky-fief.gains":           "Gain in the chance of surviving 5 years, from the fewest men to the most",

	"rolled-start.claim": "A rolled start lies mostly within 30% of the base figures, and has the same two magnets.",
	"rolled-start.method": "Each seed is set up at every difficulty, and eleven values of each fief are compared with the scenario's. A magnet " +
		"is the weakest neighbour of many fiefs: in the base figures, Mino and Iga lead. The verdict is on difficulty 2.",
	"rolled-start.limits":         "It leaves out koku, which set-up nearly doubles, and the lords' abilities. A magnet is not always attacked.",
	"rolled-start.near":           "Values within 30% of the base",
	"rolled-start.magnets":        "Set-ups whose top two magnets are Mino and Iga",
	"rolled-start.near_series":    "Within 30%",
	"rolled-start.magnets_series": "Same two magnets",
	"rolled-start.chart":          "Rolled set-ups against the base figures",

	"watching.claim": "Watching battles wears the computer's armies down on the NES, and changes nothing on the SNES.",
	"watching.method": "The computer plays each seed for 10 years, once with its battles watched and once without. All the men in the land " +
		"are counted every second year, and the two final states are compared.",
	"watching.limits":    "The snes rules were written from this very claim, so that half checks Tenka and not the cartridge.",
	"watching.wear":      "Change in the land's men when battles are watched",
	"watching.changed":   "Games that watching changes at all",
	"watching.men":       "Men in the whole land",
	"watching.watched":   "Watched",
	"watching.unwatched": "Not watched",
}
