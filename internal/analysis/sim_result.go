package analysis

import (
	"cmp"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
)

// SimResult is what a simulation found.
type SimResult struct {
	Setting
	Years       int     `json:"years"`
	Games       int     `json:"games"`
	Stopped     bool    `json:"stopped" doc:"It was stopped before all the games were played"`
	Seasons     int     `json:"seasons"`
	Battles     int     `json:"battles"`
	Seconds     float64 `json:"seconds"`
	Workers     int     `json:"workers"`
	Fingerprint string  `json:"fingerprint"`
	Unified     int     `json:"unified" doc:"Games that ended with one lord, old or new, holding the whole land"`
	Lost        int     `json:"lost" doc:"Games that ended early because every seat had died"`
	// Failed and Failures are left out if no custom bot failed.
	Failed   int           `json:"failed,omitempty" doc:"Games that ended because a program failed"`
	Failures []bot.Failure `json:"failures,omitempty" doc:"The first of them"`
	// Causes sums the clans' causes of death.
	Causes []CauseCount `json:"causes"`
	Clans  []ClanResult `json:"clans"`
	ByYear []YearResult `json:"by_year"`
}

// ClanResult is how one start fared: its first lord, or his heir after Honno-ji.
type ClanResult struct {
	Fief        string   `json:"fief"`
	Index       int      `json:"index" doc:"The fief's number from 0"`
	Clan        string   `json:"clan"`
	Lord        string   `json:"lord"`
	Bot         string   `json:"bot,omitempty"`
	Survived    int      `json:"survived"`
	Unified     int      `json:"unified"`
	Failed      int      `json:"failed,omitempty" doc:"Games in which his program failed, which count as neither survived nor unified"`
	Survival    Estimate `json:"survival"`
	Unification Estimate `json:"unification"`
	MeanFiefs   float64  `json:"mean_fiefs" doc:"Fiefs held at the end, in the games that he survived"`
	// Causes has the commonest first.
	Causes []CauseCount `json:"causes"`
	// Deaths has one count for each entry of ByYear.
	Deaths      []int `json:"deaths_by_year"`
	MedianDeath int   `json:"median_death_year,omitempty" doc:"Among the games in which he died"`
	// ByYear has one entry for each of the result's, if the options ask for it.
	ByYear []ClanYear `json:"by_year,omitempty"`
}

// UnknownCause is the cause of a lord who is gone with no death on record, as in a game from a cartridge.
const UnknownCause = "unknown"

// CauseCount is the number of deaths from one cause.
type CauseCount struct {
	Cause  string `json:"cause"`
	Deaths int    `json:"deaths"`
}

// YearResult is the land at the end of one year.
type YearResult struct {
	Year           int     `json:"year"`
	Games          int     `json:"games" doc:"The games in these means: all but those whose seats had died in an earlier year"`
	Lords          float64 `json:"lords"`
	StartingLords  float64 `json:"starting_lords"`
	UnifiedThisFar int     `json:"unified" doc:"Games unified by now"`
}

func (t *tally) result(o *SimOptions, games int) *SimResult {
	r := &SimResult{
		Setting: o.setting(o.Seed), Years: o.Years, Games: games, Stopped: games < o.Games,
		Seasons: t.seasons, Battles: t.battles, Fingerprint: t.fingerprint.String(), Unified: t.unified, Lost: t.lost,
	}
	unified := 0
	for i := range t.years {
		y := &t.years[i]
		unified += y.unified
		r.ByYear = append(r.ByYear, YearResult{r.Year + i, y.games, ratio(y.lords, y.games), ratio(y.starts, y.games), unified})
	}
	var causes [causeSlots]int
	for i := range o.Scenario.Starts().All() {
		c, place, lord := &t.clans[i], o.Scenario.Fiefs[i], o.Scenario.Lords[i]
		addEach(causes[:], c.causes[:])
		clan := ClanResult{
			Fief: place.Name, Index: i, Clan: lord.Clan, Lord: lord.Name, Survived: c.survived, Unified: c.unified,
			Survival: Wilson(c.survived, games), Unification: Wilson(c.unified, games),
			Failed: c.failed, MeanFiefs: ratio(c.fiefs, c.survived), Causes: listCauses(&c.causes),
		}
		for year := range t.years {
			clan.Deaths = append(clan.Deaths, t.years[year].deaths[i])
			if o.ByYear {
				clan.ByYear = append(clan.ByYear, t.years[year].holdings[i].result(r.Year+year))
			}
		}
		if middle := median(clan.Deaths); middle != realm.None {
			clan.MedianDeath = r.Year + middle
		}
		r.Clans = append(r.Clans, clan)
	}
	r.Causes = listCauses(&causes)
	var first runner
	first.init(&o.Start)
	first.begin(0)
	for seat, start := range first.startsOfSeats() {
		if n := slices.IndexFunc(r.Clans, func(c ClanResult) bool { return c.Index == start }); n >= 0 {
			r.Clans[n].Bot = o.seating()[seat].Bot
		}
	}
	return r
}

func listCauses(deaths *[causeSlots]int) []CauseCount {
	list := []CauseCount{}
	for cause, name := range realm.CauseNames {
		if realm.Cause(cause) == realm.Living {
			name = UnknownCause
		}
		if deaths[cause] > 0 {
			list = append(list, CauseCount{name, deaths[cause]})
		}
	}
	slices.SortStableFunc(list, func(a, b CauseCount) int { return cmp.Compare(b.Deaths, a.Deaths) })
	return list
}

// median returns the place in a histogram by which half of it has been counted, or None if it is empty.
func median(counts []int) int {
	total, seen := 0, 0
	for _, n := range counts {
		total += n
	}
	for i, n := range counts {
		if seen += n; n > 0 && 2*seen >= total {
			return i
		}
	}
	return realm.None
}
