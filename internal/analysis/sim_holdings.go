package analysis

import "github.com/tenka/tenka/internal/realm"

// ClanYear is what one start holds at the end of a year. The means leave out the games in which he is dead by then:
// to count those as zero, multiply by Alive over the year's games.
type ClanYear struct {
	Year      int      `json:"year"`
	Alive     int      `json:"alive" doc:"The games in these means: those in which he is alive"`
	Men       Estimate `json:"men" doc:"In all his fiefs"`
	Gold      Estimate `json:"gold" doc:"In all his fiefs"`
	Fiefs     Estimate `json:"fiefs"`
	Abilities Estimate `json:"abilities" doc:"The total of the five"`
	Health    float64  `json:"health"`
	Drive     float64  `json:"drive"`
	Luck      float64  `json:"luck"`
	Charm     float64  `json:"charm"`
	IQ        float64  `json:"iq"`
}

// holdingsTally sums what one start held at the end of one year.
type holdingsTally struct {
	alive                       int
	men, gold, fiefs, abilities moments
	eachAbility                 [len(realm.AbilityNames)]int
}

func (t *holdingsTally) merge(other *holdingsTally) {
	t.alive += other.alive
	t.men.merge(other.men)
	t.gold.merge(other.gold)
	t.fiefs.merge(other.fiefs)
	t.abilities.merge(other.abilities)
	addEach(t.eachAbility[:], other.eachAbility[:])
}

func (t *holdingsTally) result(year int) ClanYear {
	ability := func(n int) float64 { return ratio(t.eachAbility[n], t.alive) }
	return ClanYear{
		Year: year, Alive: t.alive,
		Men: t.men.mean(t.alive), Gold: t.gold.mean(t.alive), Fiefs: t.fiefs.mean(t.alive), Abilities: t.abilities.mean(t.alive),
		Health: ability(0), Drive: ability(1), Luck: ability(2), Charm: ability(3), IQ: ability(4),
	}
}

// countHoldings adds what each living start holds now to his tally.
func (s *simulator) countHoldings(tallies []holdingsTally) {
	var held [realm.MaxFiefs]struct{ men, gold, fiefs, lord int }
	for i := range s.InPlay() {
		if f, start := &s.Fiefs[i], s.startOf(s.PersonIn(i)); s.alive.Has(start) && f.Policy != realm.Vacant {
			h := &held[start]
			h.men, h.gold, h.fiefs, h.lord = h.men+f.Men, h.gold+f.Gold, h.fiefs+1, f.Owner
		}
	}
	for start := range s.alive.All() {
		t, h := &tallies[start], &held[start]
		abilities := &s.Lords[h.lord].Abilities
		t.alive++
		t.men.add(h.men)
		t.gold.add(h.gold)
		t.fiefs.add(h.fiefs)
		t.abilities.add(abilities.Total())
		for n, ability := range abilities.Each() {
			t.eachAbility[n] += *ability
		}
	}
}
