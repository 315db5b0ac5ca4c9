// Package hex is the geometry of a battlefield (battle.field): its 55 cells,
// sets of them as one word, the ground, and the search for a route.
package hex

import (
	"encoding/json"
	"fmt"
	"math/bits"
)

// The size of every battlefield.
const (
	Columns = 11
	Rows    = 5
	Cells   = Columns * Rows
)

// Cell is a place on the field, numbered column by column so that a
// neighbour is always a short shift away. In JSON it is [x, y].
type Cell uint8

// Nowhere stands for every place off the field. No Set holds it.
const Nowhere Cell = 63

// At returns the cell in column x and row y, or Nowhere.
func At(x, y int) Cell {
	if x < 0 || x >= Columns || y < 0 || y >= Rows {
		return Nowhere
	}
	return Cell(x*Rows + y)
}

// XY returns the cell's column and row.
func (c Cell) XY() (x, y int) { return int(c) / Rows, int(c) % Rows }

// MarshalJSON writes the cell as [x, y].
func (c Cell) MarshalJSON() ([]byte, error) {
	x, y := c.XY()
	return fmt.Appendf(nil, "[%d,%d]", x, y), nil
}

// UnmarshalJSON reads [x, y].
func (c *Cell) UnmarshalJSON(data []byte) error {
	var xy []int
	if err := json.Unmarshal(data, &xy); err != nil || len(xy) != 2 {
		return fmt.Errorf("a cell is written [x, y], not %s", data)
	}
	*c = At(xy[0], xy[1])
	return nil
}

// Set returns the set that holds only this cell.
func (c Cell) Set() Set { return 1 << (c & 63) }

// Neighbours returns the six neighbours in direction order: SW, S, SE, NW, N, NE.
func (c Cell) Neighbours() *[6]Cell { return &neighbours[c&63] }

// Around returns the neighbours that are on the field.
func (c Cell) Around() Set { return around[c&63] }

// FirstNeighbour returns the first neighbour, in direction order, that is in s, or Nowhere.
func (c Cell) FirstNeighbour(s Set) Cell {
	// Within the southern three and within the northern three, direction order is cell order.
	south := s & southward[c&63]
	noneSouth := Set(int64(south-1) >> 63) // all ones or none, to choose without a branch
	return (south | s&around[c&63]&noneSouth).First()
}

// Set is a set of cells.
type Set uint64

// Masks for shifting a whole set by one cell.
const (
	All         Set = 1<<Cells - 1
	topRow          = All / (1<<Rows - 1)
	bottomRow       = topRow << (Rows - 1)
	evenColumns Set = (1<<(Cells+Rows) - 1) / (1<<Rows + 1)
)

// Has reports whether c is in the set.
func (s Set) Has(c Cell) bool { return s&c.Set() != 0 }

// HasInput is Has for a cell from a player's answer, which may be out of range.
func (s Set) HasInput(c Cell) bool { return c < Cells && s.Has(c) }

// Len returns the number of cells in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest-numbered cell, or Nowhere.
func (s Set) First() Cell { return Cell(bits.TrailingZeros64(uint64(s | 1<<Nowhere))) }

// List returns the cells in number order.
func (s Set) List() []Cell {
	cells := make([]Cell, 0, s.Len())
	for ; s != 0; s &= s - 1 {
		cells = append(cells, s.First())
	}
	return cells
}

// Around returns every cell that neighbours a cell of the set.
func (s Set) Around() Set {
	north, south := (s&^topRow)>>1, (s&^bottomRow)<<1
	beside := s | north&evenColumns | south&^evenColumns
	return (north | south | beside<<Rows | beside>>Rows) & All
}

var neighbours, around, southward = buildNeighbourTables()

func buildNeighbourTables() (list [64][6]Cell, all, south [64]Set) {
	for c := range Cell(Cells) {
		x, y := c.XY()
		low := y + x%2 // odd columns sit half a cell lower
		list[c] = [6]Cell{At(x-1, low), At(x, y+1), At(x+1, low), At(x-1, low-1), At(x, y-1), At(x+1, low-1)}
		for direction, n := range list[c] {
			all[c] |= n.Set() & All
			if direction < 3 {
				south[c] = all[c]
			}
		}
	}
	return list, all, south
}
