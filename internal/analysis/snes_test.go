package analysis

import (
	"slices"
	"testing"
)

// Source of truth: chapter 11, "snes". The help, the reports and the page all say "about ten times".
func TestSNESFightsAboutTenTimesAsManyWars(t *testing.T) {
	wars := func(ruleSet string) float64 {
		return float64(must(Simulate(t.Context(), SimOptions{Start: startOf(ruleSet), Run: Run{Games: 200, Seed: 1}, Years: 5})).Battles)
	}
	nes, snes, standing := wars("nes"), wars("snes"), wars("nes+snes.standing")
	if snes < 8*nes || snes > 12*nes || standing-nes < (snes-nes)/2 {
		t.Errorf("nes fights %v wars, snes %v, and snes.standing alone %v", nes, snes, standing)
	}
}

// Source of truth: "standing" and snes.standing in chapter 11, worked by hand from chapter 8's figures.
func TestTheMatrixWithSeatsShowsTargetsUnderTheHandicap(t *testing.T) {
	o := MatrixOptions{Start: startOf("snes", Seat{Fief: owari, Bot: "pass"})}
	o.Difficulty, o.Rules.Truce = 5, true
	wanting := func(magnets []Magnet) []string {
		if i := slices.IndexFunc(magnets, func(m Magnet) bool { return m.Index == owari }); i >= 0 {
			return magnets[i].Of
		}
		return nil
	}
	// Owari's 78 men look like 31.2: fewer than Mino's 38 and Hida's 54, and more than Iga's 21.
	r := must(Matrix(t.Context(), o))
	if plain, handicapped := wanting(r.Magnets), wanting(r.Handicapped.Magnets); plain != nil || !slices.Equal(handicapped, []string{"Mikawa", "Mino"}) {
		t.Errorf("Owari is the target of %v, and under the handicap of %v", plain, handicapped)
	}
	// With the whole edge, 78 men stand at 78 * 1.4 * 0.4.
	if row := r.Handicapped.Fiefs[owari]; row.Target != "Mino" || row.Standing != 43.68 || row.TargetStanding != 38 || !row.Favoured {
		t.Errorf("Owari's own row is %+v", row)
	}

	// Set-up gives Iga 25 more men, so that Ise-Shima turns on Owari too.
	o.Setups, o.Workers = 50, 2
	if of := wanting(must(Matrix(t.Context(), o)).Handicapped.Magnets); !slices.Equal(of, []string{"Mikawa", "Mino", "Ise-Shima"}) {
		t.Errorf("over set-ups, Owari is the target of %v", of)
	}
}
