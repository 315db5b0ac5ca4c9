package realm

// The strength of a new tie.
const (
	PactStrength     = 70
	MarriageStrength = 90
)

// Ties holds the pacts between fiefs, or the marriages between lords.
type Ties struct {
	strength [MaxLords][MaxLords]uint8
	partners [MaxLords]Set
	tied     Set // those with any partner, so that fading visits only them
}

// Between returns the strength of a tie, or 0.
func (t *Ties) Between(a, b int) int { return int(t.strength[a][b]) }

// Partners returns everyone tied to a.
func (t *Ties) Partners(a int) Set { return t.partners[a] }

// Set makes, replaces or, with a strength of 0 or less, removes a tie.
func (t *Ties) Set(a, b, strength int) {
	if a != b {
		t.setHalf(a, b, strength)
		t.setHalf(b, a, strength)
	}
}

func (t *Ties) setHalf(a, b, strength int) {
	t.strength[a][b] = uint8(max(0, strength))
	if strength > 0 {
		t.partners[a].Add(b)
		t.tied.Add(a)
		return
	}
	t.partners[a].Remove(b)
	if t.partners[a] == 0 {
		t.tied.Remove(a)
	}
}

// Fade weakens every tie between two members of among.
func (t *Ties) Fade(by int, among Set) {
	for a := range (t.tied & among).All() {
		for b := range (t.partners[a] & among).All() {
			t.setHalf(a, b, t.Between(a, b)-by)
		}
	}
}

// List returns the ties as sorted [a, b, strength], with a < b. It is never nil.
func (t *Ties) List() [][3]int {
	list := [][3]int{}
	for a := range t.tied.All() {
		for b := range t.partners[a].All() {
			if a < b {
				list = append(list, [3]int{a, b, t.Between(a, b)})
			}
		}
	}
	return list
}
