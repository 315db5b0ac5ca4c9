package realm

import (
	"fmt"
	"slices"
)

// StateForm is a State as JSON holds it: the form of the recorded cases (chapter 1).
type StateForm struct {
	Scenario   int        `json:"scenario"`
	Difficulty int        `json:"difficulty"`
	Watch      bool       `json:"watch"`
	Year       int        `json:"year"`
	Season     int        `json:"season"`
	Market     Market     `json:"market"`
	Seats      []int      `json:"seats"`
	SeatsEmpty int        `json:"seats_empty"`
	Over       bool       `json:"over"`
	Order      []int      `json:"order"`
	Pool       []int      `json:"pool"`
	Honnoji    int        `json:"honnoji"`
	Fiefs      []FiefForm `json:"fiefs"`
	Lords      []LordForm `json:"lords"`
	Pacts      [][3]int   `json:"pacts"`
	Marriages  [][3]int   `json:"marriages"`
	// Own is missing from the recorded cases.
	Own *OwnForm `json:"tenka,omitempty"`
}

// FiefForm is a Fief, with its battlefield where the form carries those.
type FiefForm struct {
	Fief
	Field string `json:"field,omitempty"`
}

// LordForm is the part of a Lord that the original has.
type LordForm struct {
	Age int `json:"age"`
	Abilities
	Sick   bool `json:"sick"`
	Rest   int  `json:"rest"`
	Grudge *int `json:"grudge"`
}

// OwnForm is the part of a State that is Tenka's own.
type OwnForm struct {
	Turn      int      `json:"turn"`
	Truce     []int    `json:"truce"`
	SeatsOut  []int    `json:"seats_out"`
	Risen     int      `json:"risen"`
	Persons   []Person `json:"persons"`
	Lifespans []int    `json:"lifespans"`
	Fates     []Fate   `json:"fates"`
}

// Form returns the state in its JSON form, without battlefields.
func (s *State) Form(land *Land) StateForm {
	form := StateForm{
		Scenario: land.FiefCount, Difficulty: s.Difficulty, Watch: s.Watch, Year: s.Year, Season: s.Season,
		Market: s.Market, Seats: append([]int{}, s.Seats[:s.SeatCount]...), SeatsEmpty: s.SeatsEmpty, Over: s.Over,
		Order: slices.Clone(s.Order[:land.FiefCount]), Pool: make([]int, s.PoolSize), Honnoji: s.Honnoji,
		Pacts: s.Pacts.List(), Marriages: s.Marriages.List(),
		Own: &OwnForm{
			Turn: s.Turn, Truce: s.Truce.List(), SeatsOut: s.SeatsOut.List(), Risen: s.Risen,
			Fates: slices.Clone(s.Fates[:land.LordCount]),
		},
	}
	for i := range form.Pool {
		form.Pool[i] = int(s.Pool[i])
	}
	for _, f := range s.Fiefs[:land.FiefCount] {
		form.Fiefs = append(form.Fiefs, FiefForm{Fief: f})
	}
	for _, l := range s.Lords[:land.LordCount] {
		form.Lords = append(form.Lords, LordForm{l.Age, l.Abilities, l.Sick, l.Rest, pointerIf(l.Grudge != None, l.Grudge)})
		form.Own.Persons = append(form.Own.Persons, l.Person)
		form.Own.Lifespans = append(form.Own.Lifespans, l.Lifespan)
	}
	return form
}

// State checks that the form fits the land, and returns its state.
func (form *StateForm) State(land *Land) (*State, error) {
	if err := form.check(land); err != nil {
		return nil, fmt.Errorf("the state is damaged: %w", err)
	}
	s := &State{
		Difficulty: form.Difficulty, Watch: form.Watch, Year: form.Year, Season: form.Season, Market: form.Market,
		SeatCount: len(form.Seats), SeatsEmpty: form.SeatsEmpty, Over: form.Over,
		PoolSize: len(form.Pool), Honnoji: form.Honnoji, Turn: land.FiefCount,
	}
	copy(s.Seats[:], form.Seats)
	copy(s.Order[:], form.Order)
	for i, lord := range form.Pool {
		s.Pool[i] = uint8(lord)
	}
	for i, f := range form.Fiefs {
		s.Fiefs[i] = f.Fief
	}
	for i, l := range form.Lords {
		s.Lords[i] = Lord{Age: l.Age, Abilities: l.Abilities, Sick: l.Sick, Rest: l.Rest, Grudge: valueOr(l.Grudge, None), Person: Person(i)}
	}
	for _, tie := range form.Pacts {
		s.Pacts.Set(tie[0], tie[1], tie[2])
	}
	for _, tie := range form.Marriages {
		s.Marriages.Set(tie[0], tie[1], tie[2])
	}
	if own := form.Own; own != nil {
		s.Turn, s.Truce, s.SeatsOut, s.Risen = own.Turn, SetOf(own.Truce...), SetOf(own.SeatsOut...), own.Risen
		copy(s.Fates[:], own.Fates)
		for i := range form.Lords {
			s.Lords[i].Person, s.Lords[i].Lifespan = own.Persons[i], own.Lifespans[i]
		}
	}
	return s, nil
}

// MaxFigure bounds every figure that is read from a file, far above any that play reaches.
const MaxFigure = 1_000_000

// rangeChecker remembers the first number that it finds out of range.
type rangeChecker struct{ err error }

func (b *rangeChecker) check(what string, least, most int, numbers ...int) {
	for _, n := range numbers {
		if b.err == nil && (n < least || n > most) {
			b.err = fmt.Errorf("%s is %d, and must be from %d to %d", what, n, least, most)
		}
	}
}

func (form *StateForm) check(land *Land) error {
	var b rangeChecker
	fiefs, lords, m := land.FiefCount, land.LordCount, form.Market
	b.check("the number of fiefs", fiefs, fiefs, form.Scenario, len(form.Fiefs), len(form.Order))
	b.check("the number of lords", lords, lords, len(form.Lords))
	b.check("difficulty", 1, 5, form.Difficulty)
	b.check("the year", land.FirstYear-1, MaxFigure, form.Year)
	b.check("the season", Spring, Winter, form.Season)
	b.check("a price", 0, MaxFigure, m.Loan, m.Rice, m.Arms, m.Men, m.Ninja)
	b.check("the number of seats", 0, MaxSeats, len(form.Seats))
	b.check("seats_empty", 0, 2*MaxSeats, form.SeatsEmpty)
	b.check("a seat's lord", 0, lords-1, form.Seats...)
	b.check("a fief in the order", 0, fiefs-1, form.Order...)
	b.check("the size of the pool", 0, MaxPool, len(form.Pool))
	b.check("a lord in the pool", 0, fiefs-1, form.Pool...)
	b.check("honnoji", HonnojiToCome, HonnojiPast, form.Honnoji)
	for _, f := range form.Fiefs {
		for i, value := range f.Each() {
			b.check("a fief's "+ValueNames[i], -MaxFigure, MaxFigure, *value)
		}
		b.check("a fief's koku", 1, MaxFigure, f.Koku)
		b.check("a fief's tax", 0, 100, f.Tax)
		b.check("a fief's owner", 0, lords-1, f.Owner)
		b.check("a share in a fief's mix", 0, 100, f.Mix[:]...)
		b.check("a fief's mark", -MaxFigure, MaxFigure, f.Marks[:]...)
	}
	for _, l := range form.Lords {
		b.check("a lord's age or ability", 0, 255, l.Age, l.Health, l.Drive, l.Luck, l.Charm, l.IQ, l.Rest)
		b.check("a grudge", 0, lords-1, valueOr(l.Grudge, 0))
	}
	for _, tie := range slices.Concat(form.Pacts, form.Marriages) {
		b.check("one end of a tie", 0, lords-1, tie[0], tie[1])
		b.check("a tie's strength", 1, 255, tie[2])
	}
	if own := form.Own; own != nil {
		b.check("the turn", 0, fiefs, own.Turn)
		b.check("the number of new lords", 0, MaxFigure, own.Risen)
		b.check("the number of lords", lords, lords, len(own.Persons), len(own.Lifespans), len(own.Fates))
		for _, person := range own.Persons {
			b.check("a person", 0, lords+own.Risen-1, int(person))
		}
	}
	return b.err
}
