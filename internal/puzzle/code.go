package puzzle

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/sharecode"
)

// The code is a released format. These lists fix its numbers, so they can only grow, in a new version.
const (
	codeVersion = 1
	grounds     = ".f^~#TC"
)

var (
	codedKinds   = []realm.WarKind{realm.Invasion, realm.Riot, realm.Revolt, realm.Honnoji}
	codedActions = []realm.Action{realm.UnitPass, realm.UnitMove, realm.UnitAttack, realm.UnitBribe, realm.UnitFlee}
)

// The limits of a code.
const (
	// MaxAnswers is more than the 150 orders of a whole battle, with several bribes a day.
	MaxAnswers   = 400
	maxAmount    = 1<<20 - 1
	maxPerson    = 1<<12 - 1
	maxTextBytes = 400
)

// ImpossibleError is the error for an undamaged code whose position no battle can be in.
type ImpossibleError struct{ Why error }

func (e ImpossibleError) Error() string {
	return fmt.Sprintf("no battle can be in this position (%v); ask for the puzzle's link again", e.Why)
}

// Code returns the puzzle as text for a link or a message.
func (p *Puzzle) Code() string {
	w, copied := sharecode.NewWriter(sharecode.Puzzle, codeVersion), *p
	field := strings.ReplaceAll(p.Field.String(), "/", "")
	copied.code(writer{w}, []byte(field))
	return w.String()
}

// Parse reads a code, or a text that holds one. A solution that does not work is dropped, so that mending a rule strands no puzzle.
func Parse(text string) (*Puzzle, error) {
	p, err := parse(text)
	if err != nil {
		return nil, err
	}
	if _, err := p.Check(); err != nil {
		p.Solution = nil
	}
	return p, nil
}

func parse(text string) (*Puzzle, error) {
	r, err := sharecode.Read(text)
	if err == nil {
		err = r.Expect(sharecode.Puzzle, codeVersion)
	}
	if err != nil {
		return nil, err
	}
	p, field, from := new(Puzzle), make([]byte, hex.Cells), &reader{Reader: r}
	p.code(from, field)
	if err := r.Close(); err != nil {
		return nil, err
	}
	if from.outOfRange {
		return nil, sharecode.Damaged("a value in it is out of range")
	}
	var rows []string
	for row := range slices.Chunk(field, hex.Columns) {
		rows = append(rows, string(row))
	}
	if p.Field, err = hex.ParseField(strings.Join(rows, "/")); err == nil {
		err = p.validate()
	}
	if err != nil {
		return nil, ImpossibleError{err}
	}
	return p, nil
}

// code passes each value through a coder, so that writing and reading cannot disagree.
func (p *Puzzle) code(c coder, field []byte) {
	codeChoice(c, &p.Kind, codedKinds)
	codeChoice(c, &p.Difficulty, []int{1, 2, 3, 4, 5})
	c.flag(&p.LeaderDoubles)
	c.number(&p.Year, maxAmount)
	c.text(&p.Place.Name, &p.Place.Kanji)
	for i := range field {
		codeChoice(c, &field[i], []byte(grounds))
	}
	c.number(&p.Day, maxAmount)
	codeChoice(c, &p.Side, []realm.Side{realm.Attacker, realm.Defender})
	for side := range p.Armies {
		p.Armies[side].code(c)
		codeForce(c, &p.Forces[side])
		c.number(&p.Crumbs[side], battle.RationsPerRice-1)
	}
	c.number(&p.EscapeFrom, maxAmount)

	count := len(p.Solution)
	c.number(&count, MaxAnswers)
	answers := make([]realm.Answer, count)
	copy(answers, p.Solution)
	for i := range answers {
		codeAnswer(c, &answers[i], p.Side)
	}
	p.Solution = answers
}

func (a *Army) code(c coder) {
	person := int(a.Person) + 1
	c.number(&person, maxPerson)
	a.Person = realm.Person(person - 1)
	c.text(&a.Lord.Clan, &a.Lord.Name, &a.Lord.Kanji, &a.Refuge.Name, &a.Refuge.Kanji)
	for _, value := range []*int{&a.Age, &a.Health, &a.Drive, &a.Luck, &a.Charm, &a.IQ} {
		c.bits(value, 8)
	}
	for _, value := range []*int{&a.Morale, &a.Skill, &a.Arms} {
		c.number(value, maxAmount)
	}
	c.flag(&a.Led)
	c.flag(&a.Human)
}

func codeForce(c coder, f *realm.Force) {
	for _, value := range []*int{&f.Men, &f.Gold, &f.Rice} {
		c.number(value, maxAmount)
	}
	for u := range f.Units {
		if c.number(&f.Units[u].Men, maxAmount); f.Units[u].Men > 0 {
			codeCell(c, &f.Units[u].Cell)
		}
	}
}

func codeCell(c coder, cell *hex.Cell) {
	n := int(*cell)
	c.bits(&n, 6)
	*cell = hex.Cell(n)
}

func codeAnswer(c coder, a *realm.Answer, side realm.Side) {
	a.Prompt = realm.AskUnit
	switch codeChoice(c, &a.Action, codedActions); a.Action {
	case realm.UnitMove:
		codeCell(c, &a.Cell)
	case realm.UnitAttack:
		c.number(&a.Target, battle.Units-1)
	case realm.UnitBribe:
		c.number(&a.Target, battle.Units-1)
		c.number(&a.Gold, maxAmount)
	case realm.UnitFlee:
		a.To = int(side) // a side's one refuge has its number
	case realm.UnitPass:
	}
}

func codeChoice[T comparable](c coder, value *T, choices []T) {
	n := slices.Index(choices, *value)
	c.number(&n, len(choices)-1)
	*value = choices[n]
}

// coder writes the values that it is given, or reads into them.
type coder interface {
	number(n *int, most int)
	bits(n *int, width int)
	flag(on *bool)
	text(texts ...*string)
}

type writer struct{ *sharecode.Writer }

// number writes 0 for a figure that a quirk has taken below that.
func (w writer) number(n *int, _ int)   { w.Number(max(0, *n)) }
func (w writer) bits(n *int, width int) { w.Bits(uint64(*n), width) }
func (w writer) flag(on *bool)          { w.Bool(*on) }

func (w writer) text(texts ...*string) {
	for _, text := range texts {
		w.Number(len(*text))
		for _, b := range []byte(*text) {
			w.Bits(uint64(b), 8)
		}
	}
}

type reader struct {
	*sharecode.Reader
	outOfRange bool
}

func (r *reader) number(n *int, most int) { *n = r.Number(most) }
func (r *reader) bits(n *int, width int)  { *n = int(r.Bits(width)) }
func (r *reader) flag(on *bool)           { *on = r.Bool() }

func (r *reader) text(texts ...*string) {
	for _, text := range texts {
		read := make([]byte, r.Number(maxTextBytes))
		for i := range read {
			read[i] = byte(r.Bits(8))
		}
		r.outOfRange = r.outOfRange || !utf8.Valid(read)
		*text = scenario.CleanName(string(read))
	}
}
