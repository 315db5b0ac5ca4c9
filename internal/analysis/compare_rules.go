package analysis

import (
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/realm"
)

// Bases returns a note on the sources of snes and of pc98, if any of these rule sets uses their switches (chapter 11).
func Bases(sets ...realm.RuleSet) []string {
	uses := func(name string) bool {
		return slices.ContainsFunc(sets, func(set realm.RuleSet) bool { return strings.Contains(set.Name(), name) })
	}
	notes := []string{}
	if uses("snes") {
		notes = append(notes, "snes follows a published comparison of the two versions. It was not checked against a cartridge, "+
			"and snes.standing and snes.lucky-fief may be misreadings. In a game's first five years it fights about ten times as many "+
			"wars as nes, mostly because of snes.standing, though its source says that the two behave alike.")
	}
	if uses("pc98") {
		notes = append(notes, "pc98 follows Koei's manuals. They give no numbers, so its numbers are ours.")
	}
	return notes
}

// sections lists the parts of a comparison, each with the rules of chapters 2 to 7 that no switch changes.
var sections = []struct {
	name  string
	fixed []string
}{
	{"set-up", []string{"Base figures, koku and the mix of units", "Rolling a player's abilities", "The computer's boost for difficulty"}},
	{"economy", []string{
		"Prices, trade and debt", "Harvest, tax and the men's pay", "Dams, growth, building and gifts", "Hiring and training", "Auctions of vacant fiefs",
	}},
	{"events", []string{"Typhoons, revolts and raids", "Pacts, marriages and Honno-ji"}},
	{"computer", []string{"Running a fief", "Mustering an army"}},
	{"combat", []string{"Battlefields, moves and the computer's tactics", "Losses, bribes, food and flight", "Conquest and spoils"}},
}

// metricsOf returns the metrics that show a switch's effect most directly.
func metricsOf(switchName string) []metric {
	switch switchName {
	case "snes.lucky-fief":
		return []metric{menAtStart, wars, startsLeft}
	case "pc98.lifespan":
		return []metric{naturalDeaths, newLords, startsLeft}
	case "pc98.illness":
		return []metric{naturalDeaths, wars, startsLeft}
	case "pc98.kaga":
		return []metric{riotDeaths, newLords, startsLeft}
	case "pc98.guards":
		return []metric{assassinations, newLords, startsLeft}
	case "pc98.regent":
		return []metric{seatsLeft, wars, lordsLeft}
	case "pc98.leader":
		return []metric{battleDeaths, lordsLeft, startsLeft}
	}
	return []metric{wars, lordsLeft, startsLeft}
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
	assassinations
	metricCount
)

var metricNames = [metricCount]string{
	menAtStart: "men in the land at the start", wars: "wars", lordsLeft: "lords left", startsLeft: "starting lords left",
	seatsLeft: "players left", newLords: "new lords", battleDeaths: "starting lords killed in war",
	riotDeaths: "starting lords killed by rioters", naturalDeaths: "starting lords dead of age or illness",
	assassinations: "starting lords assassinated",
}

// measure plays the game of a seed, and returns its metrics.
func (r *runner) measure(seed uint64, years int) (m [metricCount]int) {
	r.begin(seed)
	for i := range r.InPlay() {
		m[menAtStart] += r.Fiefs[i].Men
	}
	r.playOn(years)
	lords, starts := r.countLords()
	m[wars], m[lordsLeft], m[startsLeft], m[newLords] = r.Wars, lords, starts.Len(), r.Risen
	m[seatsLeft] = r.SeatCount - r.SeatsOut.Len()
	for _, fate := range r.Fates[:r.Land.FiefCount] {
		switch fate.Cause {
		case realm.Invaded, realm.Invading:
			m[battleDeaths]++
		case realm.Rioters:
			m[riotDeaths]++
		case realm.OldAge, realm.Sickness:
			m[naturalDeaths]++
		case realm.Assassins:
			m[assassinations]++
		default:
		}
	}
	return m
}
