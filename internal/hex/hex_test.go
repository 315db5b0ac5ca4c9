package hex

import (
	"encoding/json"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

// bookNeighbours is the table of battle.field, as it is written there.
func bookNeighbours(c Cell) [6]Cell {
	x, y := c.XY()
	if x%2 == 0 {
		return [6]Cell{At(x-1, y), At(x, y+1), At(x+1, y), At(x-1, y-1), At(x, y-1), At(x+1, y-1)}
	}
	return [6]Cell{At(x-1, y+1), At(x, y+1), At(x+1, y+1), At(x-1, y), At(x, y-1), At(x+1, y)}
}

func TestNeighbours(t *testing.T) {
	for c := range Cell(Cells) {
		want := bookNeighbours(c)
		if got := *c.Neighbours(); got != want {
			t.Errorf("cell %d has neighbours %v, want %v", c, got, want)
		}
		// Every subset of the six directions.
		for directions := range 64 {
			set, first := Set(0), Nowhere
			for d := 5; d >= 0; d-- {
				if directions>>d&1 == 1 && want[d] != Nowhere {
					set, first = set|want[d].Set(), want[d]
				}
			}
			if got := c.FirstNeighbour(set | All&^c.Around()); got != first {
				t.Errorf("the first neighbour of %d among %v is %d, want %d", c, set.List(), got, first)
			}
			if directions == 63 && (c.Around() != set || c.Set().Around() != set) {
				t.Errorf("around %d are %v and %v, want %v", c, c.Around().List(), c.Set().Around().List(), set.List())
			}
		}
	}
}

func TestCellJSON(t *testing.T) {
	if data, err := json.Marshal(At(10, 3)); err != nil || string(data) != "[10,3]" {
		t.Errorf("wrote %s, %v; want [10,3]", data, err)
	}
	for text, want := range map[string]Cell{"[10,3]": At(10, 3), "[11,0]": Nowhere, "[0,5]": Nowhere, "[-1,0]": Nowhere} {
		var c Cell
		if err := json.Unmarshal([]byte(text), &c); err != nil || c != want {
			t.Errorf("read %s as %d, %v; want %d", text, c, err, want)
		}
	}
	for _, text := range []string{"3", "[1]", "[1,2,3]", `"a1"`, "[1.5,2]"} {
		if err := json.Unmarshal([]byte(text), new(Cell)); err == nil {
			t.Errorf("read %s as a cell", text)
		}
	}
}

const plainRows = "/.........../.........../.........../..........."

// Source of truth: field.valid in chapter 9.
func TestParseField(t *testing.T) {
	for text, want := range map[string]string{
		"CT........./...........":                                     "5 rows, not 2",
		"CT........" + plainRows:                                      "row 1",
		"CT...x....." + plainRows:                                     "row 1",
		"CT...é...." + plainRows:                                      "row 1",
		"T.........." + plainRows:                                     "not 0 and 1",
		"CTC........" + plainRows:                                     "not 2 and 1",
		"C.........." + plainRows:                                     "not 1 and 0",
		"CT.......^./.........~#/.........../.........../...........": "cell [10,0]",
	} {
		if _, err := ParseField(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseField(%q) gives %v, want an error with %q", text, err, want)
		}
	}
	const text = "CTf.^~#...." + plainRows
	f, err := ParseField(text)
	if err != nil || f.String() != text || f.Open.Len() != 52 {
		t.Fatalf("ParseField(%q) gives %q with %d open cells, %v", text, f.String(), f.Open.Len(), err)
	}
	for x, want := range []int{90, 10, 20, 0} {
		if got := f.Cover(At(x, 0)); got != want {
			t.Errorf("%c has cover %d, want %d", text[x], got, want)
		}
	}
}

func TestEntry(t *testing.T) {
	// The castle's six neighbours, the castle and the town leave 12 of the west's 20 cells; mountains take 3 more.
	f, err := ParseField("^^^......../.........../.C........./.........../T..........")
	if err != nil {
		t.Fatal(err)
	}
	for from, want := range map[Approach]int{West: 9, East: 20, North: 26, South: 26, Within: 44} {
		if got := f.Entry(from).Len(); got != want || (f.CheckEntry(from) == nil) != (want >= 10) {
			t.Errorf("the %s has %d entry cells, want %d; the check gives %v", from, got, want, f.CheckEntry(from))
		}
	}
	for source, want := range map[[2]int]Approach{{1, -2}: North, {-1, 2}: South, {2, 2}: East, {-2, -2}: West, {0, 0}: West} {
		if got := ApproachFrom(source, [2]int{}); got != want {
			t.Errorf("an army from %v comes from the %s, want the %s", source, got, want)
		}
	}
}

// bookStep is tactics.path, as it is written in chapter 6b.
func bookStep(f *Field, unit, goal Cell, walls Set) Cell {
	for _, walls := range []Set{walls, 0} {
		seen := goal.Set()
		for queue := []Cell{goal}; len(queue) > 0; queue = queue[1:] {
			for _, n := range bookNeighbours(queue[0]) {
				if n == unit {
					return queue[0]
				}
				if f.Open.Has(n) && !walls.Has(n) && !seen.Has(n) {
					seen |= n.Set()
					queue = append(queue, n)
				}
			}
		}
	}
	return Nowhere
}

func randomField(random *rand.Rand) Field {
	for {
		grounds := "....f" + strings.Repeat("^", random.IntN(4))
		text := []byte("..........." + plainRows)
		for i, ground := range text {
			if ground != '/' {
				text[i] = grounds[random.IntN(len(grounds))]
			}
		}
		text[random.IntN(len(text))], text[random.IntN(len(text))] = 'C', 'T'
		if f, err := ParseField(string(text)); err == nil {
			return f
		}
	}
}

func TestStepIsTheBooksStep(t *testing.T) {
	plain, err := ParseField("........CT." + plainRows)
	if got := plain.Step(At(2, 2), At(4, 2), 0); err != nil || got != At(3, 2) {
		t.Errorf("the book's example steps to %d, want %d (%v)", got, At(3, 2), err)
	}
	random := rand.New(rand.NewPCG(6, 11))
	for range 300 {
		f := randomField(random)
		open := f.Open.List()
		for range 300 {
			random.Shuffle(len(open), func(i, j int) { open[i], open[j] = open[j], open[i] })
			// The unit is one of the walls, and so at times is its goal.
			unit, goal, walls := open[0], open[1+random.IntN(8)], Set(0)
			for _, c := range open[:1+random.IntN(5)] {
				walls |= c.Set()
			}
			if got, want := f.Step(unit, goal, walls), bookStep(&f, unit, goal, walls); got != want {
				t.Fatalf("on %s, from %d to %d around %v: step %d, want %d", f.String(), unit, goal, walls.List(), got, want)
			}
		}
	}
}

func TestAFieldEqualsItselfReadAgainAfterABattle(t *testing.T) {
	const text = "..........T/..^^......./.....C...../.........../..........."
	first, err := ParseField(text)
	if err != nil {
		t.Fatal(err)
	}
	first.Step(At(0, 0), first.Castle, 0)
	runtime.GC()
	if again, err := ParseField(text); err != nil || again != first {
		t.Errorf("the same text gives another field (%v)", err)
	}
}
