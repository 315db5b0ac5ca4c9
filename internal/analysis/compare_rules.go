package analysis

import (
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/realm"
)

// Bases says what each rule set that these switches draw on rests on (chapter 11).
func Bases(sets ...realm.RuleSet) []string {
	drawOn := func(name string) bool {
		return slices.ContainsFunc(sets, func(set realm.RuleSet) bool { return strings.Contains(set.Name(), name) })
	}
	notes := []string{}
	if drawOn("snes") {
		notes = append(notes, "snes follows a published comparison of the two versions. It was not checked against a cartridge, "+
			"and snes.standing and snes.lucky-fief may be misreadings. In a game's first five years it fights about ten times as many "+
			"wars as nes, mostly because of snes.standing, though its source says that the two behave alike.")
	}
	if drawOn("pc98") {
		notes = append(notes, "pc98 follows Koei's manuals. They give no numbers, so its numbers are ours.")
	}
	return notes
}

// topic is one line of the scorecard. Without a switch it is the same in every rule set.
type topic struct {
	name, switchName string
	// off and on say what the rule is without the switch, and with it.
	off, on string
	// shows names the metrics on which the switch bears most directly.
	shows []metric
	// needsPlayers marks a rule that only a player's orders bring into play.
	needsPlayers bool
}

// scorecard lists the rules of chapters 2 to 7 by section.
var scorecard = []struct {
	name   string
	topics []topic
}{
	{"set-up", []topic{
		{name: "Base figures, koku and the mix of units"},
		{name: "Rolling a player's abilities"},
		{name: "The computer's boost for difficulty"},
		{
			name: "Who starts stronger", switchName: "snes.lucky-fief", shows: []metric{menAtStart, wars, startsLeft},
			off: "each favoured fief is multiplied on a coin, and those marry each other", on: "one fief at random gets half again its men",
		},
	}},
	{"economy", []topic{
		{name: "Prices, trade and debt"},
		{name: "Harvest, tax and the men's pay"},
		{name: "Dams, growth, building and gifts"},
		{name: "Hiring and training"},
		{name: "Auctions of vacant fiefs"},
	}},
	{"events", []topic{
		{name: "Typhoons, revolts and raids"},
		{name: "Pacts, marriages and Honno-ji"},
		{
			name: "Death by age", switchName: "pc98.lifespan", shows: []metric{naturalDeaths, newLords, startsLeft},
			off: "a test every season from the age of 70", on: "a hidden lifespan of 60 to 80, then a test of health each spring",
		},
		{
			name: "Illness", switchName: "pc98.illness", shows: []metric{naturalDeaths, wars, startsLeft},
			off: "costs no health, and lasts one season", on: "costs health and may linger; plague in the capital always brings it",
		},
		{
			name: "Who never riots", switchName: "pc98.kaga", shows: []metric{riotDeaths, newLords, startsLeft},
			off: "Honganji's fiefs", on: "Kaga, whoever holds it",
		},
		{
			name: "Assassination", switchName: "pc98.guards", shows: []metric{murders, newLords, startsLeft}, needsPlayers: true,
			off: "the garrison hardly matters", on: "the ninja must first pass the garrison, and a failure may wound",
		},
	}},
	{"computer", []topic{
		{name: "Running a fief"},
		{name: "Mustering an army"},
		{
			name: "Choosing a war", switchName: "snes.standing", shows: []metric{wars, lordsLeft, startsLeft},
			off: "by men, nerve and a pounce on players", on: "by standing, against the enemy who looks weakest",
		},
		{
			name: "Grudges", switchName: "pc98.grudge", shows: []metric{wars, lordsLeft, startsLeft},
			off: "only against the first enemy, if he is as strong", on: "against any neighbour of the hated lord's",
		},
		{
			name: "While a player rests", switchName: "pc98.regent", shows: []metric{seatsLeft, wars, lordsLeft}, needsPlayers: true,
			off: "his fiefs do nothing", on: "a regent runs his fiefs",
		},
	}},
	{"combat", []topic{
		{name: "Battlefields, moves and the computer's tactics"},
		{name: "Losses, bribes, food and flight"},
		{name: "Conquest and spoils"},
		{
			name: "Deciding an unwatched war", switchName: "snes.one-resolver", shows: []metric{wars, lordsLeft, startsLeft},
			off: "one comparison of power, off screen", on: "a hex battle, watched or not",
		},
		{
			name: "A lord in the field", switchName: "pc98.leader", shows: []metric{battleDeaths, lordsLeft, startsLeft},
			off: "adds the men once more to his side's strength", on: "doubles his side's strength",
		},
	}},
}

// metric is a whole number that each game yields.
type metric int

const (
	menAtStart metric = iota
	wars
	lordsLeft
	startsLeft
	seatsLeft
	newLords
	battleDeaths
	riotDeaths
	naturalDeaths
	murders
	metricCount
)

var metricNames = [metricCount]string{
	menAtStart: "men in the land at the start", wars: "wars", lordsLeft: "lords left", startsLeft: "starting lords left",
	seatsLeft: "players left", newLords: "new lords", battleDeaths: "starting lords killed in war",
	riotDeaths: "starting lords killed by rioters", naturalDeaths: "starting lords dead of age or illness",
	murders: "starting lords assassinated",
}

// measure plays the game of a seed, and returns its metrics.
func (t *runner) measure(seed uint64, years int) (m [metricCount]int) {
	t.begin(seed)
	for i := range t.InPlay() {
		m[menAtStart] += t.Fiefs[i].Men
	}
	t.playOn(years)
	lords, starts := t.census()
	m[wars], m[lordsLeft], m[startsLeft], m[newLords] = t.Wars, lords, starts.Len(), t.Risen
	m[seatsLeft] = t.SeatCount - t.SeatsOut.Len()
	for _, fate := range t.Fates[:t.Land.FiefCount] {
		switch fate.Cause {
		case realm.Invaded, realm.Invading:
			m[battleDeaths]++
		case realm.Rioters:
			m[riotDeaths]++
		case realm.OldAge, realm.Sickness:
			m[naturalDeaths]++
		case realm.Assassins:
			m[murders]++
		default:
		}
	}
	return m
}
