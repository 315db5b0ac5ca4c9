package scenario

import (
	"math"
	"slices"

	"github.com/tenka/tenka/internal/realm"
)

// stride is the distance that a layout aims for between neighbours.
const stride = 1000

// layout places fiefs so that distances on the map follow distances by border.
//
// A fief without a position takes it from here, and battle.deploy reads that. So the work is all in
// whole numbers, and changing it changes saved games as mending a rule does.
type layout struct {
	spots [][2]int
	steps [][]int
	dice  realm.Dice
}

// layOut returns a spot for each fief. It keeps the bearings of any that are placed, and gives the rest positions.
func layOut(land *realm.Land, placed realm.Set) [][2]int {
	l := layout{dice: realm.NewDice(1)}
	for i := range land.FiefCount {
		l.steps = append(l.steps, stepsFrom(land, i))
	}
	if placed != 0 {
		placeBesideNeighbours(land, placed)
		l.follow(land)
	} else {
		l.search()
	}
	l.spread()
	if placed == 0 {
		for i, spot := range l.spots {
			land.Positions[i] = [2]int{spot[0] / 10, spot[1] / 10}
		}
	}
	return l.spots
}

func placeBesideNeighbours(land *realm.Land, placed realm.Set) {
	for range land.FiefCount {
		for i := range (land.AllFiefs() &^ placed).All() {
			around, sum := land.Neighbours[i]&placed, [2]int{}
			for n := range around.All() {
				sum = [2]int{sum[0] + land.Positions[n][0], sum[1] + land.Positions[n][1]}
			}
			if n := around.Len(); n > 0 {
				land.Positions[i] = [2]int{sum[0] / n, sum[1]/n - realm.Bit(n == 1)}
				placed.Add(i)
			}
		}
	}
}

// follow scales the positions so that a middling border is one stride long.
func (l *layout) follow(land *realm.Land) {
	lengths := []int{}
	for i, position := range land.Positions[:land.FiefCount] {
		l.spots = append(l.spots, [2]int{position[0] * stride, position[1] * stride})
		for n := range (land.Neighbours[i] & (1<<i - 1)).All() {
			lengths = append(lengths, l.distance(i, n))
		}
	}
	slices.Sort(lengths)
	middling := max(stride, append(lengths, 0)[len(lengths)/2])
	for i, spot := range l.spots {
		l.spots[i] = [2]int{spot[0] * stride / middling, spot[1] * stride / middling}
	}
	for range 30 { // Far neighbours are drawn together.
		l.eachPair(func(a, b int) {
			if most := stride * 5 / 4; l.steps[a][b] == 1 && l.distance(a, b) > most {
				l.move(a, b, most, 50)
			}
		})
	}
}

// search relaxes several random layouts, and keeps the one with the least strain.
func (l *layout) search() {
	best, least := l.spots, math.MaxInt
	for range 8 {
		l.spots = make([][2]int, len(l.steps))
		for i := range l.spots {
			l.spots[i] = [2]int{l.dice.Roll(stride, ""), l.dice.Roll(stride, "")}
		}
		for heat := 20_000; heat > 4; heat = heat * 4 / 5 {
			l.eachPair(func(a, b int) {
				steps := max(1, l.steps[a][b])
				l.move(a, b, steps*stride, min(100, heat/(steps*steps)))
			})
		}
		strain := 0
		l.eachPair(func(a, b int) {
			off := l.distance(a, b)/max(1, l.steps[a][b]) - stride
			strain += off * off
		})
		if strain < least {
			best, least = l.spots, strain
		}
	}
	l.spots = best
	if extent := func(axis int) int {
		by := func(a, b [2]int) int { return a[axis] - b[axis] }
		return slices.MaxFunc(best, by)[axis] - slices.MinFunc(best, by)[axis]
	}; extent(1) > extent(0) { // Pages are wider than tall.
		for i, spot := range best {
			best[i] = [2]int{spot[1], spot[0]}
		}
	}
}

// spread leaves every fief room for its crest and name.
func (l *layout) spread() {
	const room = stride * 4 / 5
	for crowded, round := true, 0; crowded && round < 300; round++ {
		crowded = false
		l.eachPair(func(a, b int) {
			if l.distance(a, b) < room*9/10 {
				crowded = true
				l.move(a, b, room, 100)
			}
		})
	}
}

func (l *layout) eachPair(visit func(a, b int)) {
	for a := range l.spots {
		for b := range a {
			visit(a, b)
		}
	}
}

func (l *layout) distance(a, b int) int {
	dx, dy := l.spots[a][0]-l.spots[b][0], l.spots[a][1]-l.spots[b][1]
	return realm.Isqrt(dx*dx + dy*dy)
}

// move takes two fiefs some percent of the way to a wanted distance.
func (l *layout) move(a, b, wanted, percent int) {
	for l.distance(a, b) < 10 {
		l.spots[a][0] += l.dice.Roll(41, "") - 20
		l.spots[a][1] += l.dice.Roll(41, "") - 20
	}
	distance := l.distance(a, b)
	for axis := range 2 {
		shift := (l.spots[a][axis] - l.spots[b][axis]) * (wanted - distance) / distance * percent / 200
		l.spots[a][axis] += shift
		l.spots[b][axis] -= shift
	}
}
