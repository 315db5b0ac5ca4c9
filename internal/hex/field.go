package hex

import (
	"fmt"
	"strings"
)

// Field is the ground of one battlefield.
type Field struct {
	Open   Set
	Castle Cell
	Town   Cell
	ground [64]byte
	cover  [64]uint8
	routes *lazyTable
}

// The cover of each kind of ground, in percent.
const (
	TownCover   = 10
	ForestCover = 20
	CastleCover = 90
)

// Cover returns the cover, in percent, of ground written as one character of a
// field, and whether units can stand on it.
func Cover(ground byte) (cover int, open bool) {
	switch ground {
	case '.':
		return 0, true
	case 'T':
		return TownCover, true
	case 'f':
		return ForestCover, true
	case 'C':
		return CastleCover, true
	}
	return 0, false
}

// ParseField reads five rows, joined by "/" or white space, and applies rules 1 to 3 of field.valid.
func ParseField(text string) (Field, error) {
	var f Field
	rows := strings.Fields(strings.ReplaceAll(text, "/", " "))
	if len(rows) != Rows {
		return f, fmt.Errorf("a battlefield has %d rows, not %d", Rows, len(rows))
	}
	for y, row := range rows {
		if len(row) != Columns || strings.Trim(row, ".TfC^~#") != "" {
			return f, fmt.Errorf("row %d of the battlefield is %q; write %d characters from . T f C ^ ~ #", y+1, row, Columns)
		}
		for x := range Columns {
			f.setGround(At(x, y), row[x])
		}
	}
	if strings.Count(text, "C") != 1 || strings.Count(text, "T") != 1 {
		return f, fmt.Errorf("a battlefield has one castle (C) and one town (T), not %d and %d",
			strings.Count(text, "C"), strings.Count(text, "T"))
	}
	if cutOff := f.Open &^ reachable(f.Castle, f.Open); cutOff != 0 {
		x, y := cutOff.First().XY()
		return f, fmt.Errorf("cell [%d,%d] of the battlefield cannot be reached from the castle; open a way to it", x, y)
	}
	f.routes = tableOf(f.Open)
	return f, nil
}

func (f *Field) setGround(c Cell, ground byte) {
	cover, open := Cover(ground)
	f.ground[c], f.cover[c] = ground, uint8(cover)
	if open {
		f.Open |= c.Set()
	}
	switch ground {
	case 'C':
		f.Castle = c
	case 'T':
		f.Town = c
	}
}

func reachable(from Cell, through Set) Set {
	seen := from.Set()
	for edge := seen; edge != 0; seen |= edge {
		edge = edge.Around() & through &^ seen
	}
	return seen
}

// String returns the rows joined by "/".
func (f *Field) String() string {
	var text strings.Builder
	for y := range Rows {
		if y > 0 {
			text.WriteByte('/')
		}
		for x := range Columns {
			text.WriteByte(f.ground[At(x, y)])
		}
	}
	return text.String()
}

// Cover returns the cover of a cell, in percent.
func (f *Field) Cover(c Cell) int { return int(f.cover[c&63]) }

// Entry returns the cells where an attacker may deploy on the empty field (battle.deploy).
func (f *Field) Entry(from Approach) Set {
	return f.Open & entryZones[from] &^ (f.Town.Set() | f.Castle.Set() | f.Castle.Around())
}

// CheckEntry applies rule 4 of field.valid to one side.
func (f *Field) CheckEntry(from Approach) error {
	const room = 10 // five attackers, and five defenders who may stand in their way
	if n := f.Entry(from).Len(); n < room {
		return fmt.Errorf("the battlefield has %d entry cells in the %s, where a neighbour attacks; "+
			"it needs %d plain or forest cells there that do not touch the castle", n, from, room)
	}
	return nil
}

// Approach is the side from which an attacker comes.
type Approach uint8

// The approaches. Rebels come from Within.
const (
	North Approach = iota
	South
	East
	West
	Within
)

func (a Approach) String() string { return [...]string{"north", "south", "east", "west", "within"}[a] }

// ApproachFrom returns the side on which the position source lies, seen from target.
func ApproachFrom(source, target [2]int) Approach {
	dx, dy := source[0]-target[0], source[1]-target[1]
	switch steep := dx*dx < dy*dy; {
	case steep && dy < 0:
		return North
	case steep:
		return South
	case dx > 0:
		return East
	}
	return West
}

var entryZones = [...]Set{
	North:  topRow | topRow<<1 | topRow<<2,
	South:  topRow<<2 | topRow<<3 | topRow<<4,
	East:   All &^ (1<<(7*Rows) - 1),
	West:   1<<(4*Rows) - 1,
	Within: All,
}
