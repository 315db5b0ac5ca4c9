package scenario

import (
	"math"
	"slices"

	"github.com/tenka/tenka/internal/realm"
)

// borderLength is the distance that a layout aims for between neighbours.
const borderLength = 1000

// layout places fiefs so that their distances on the map match the number of borders between them.
//
// A fief without a position gets one here, and battle.deploy reads it. So this uses only integers, to be
// the same on every machine, and any change to it changes saved games.
type layout struct {
	points [][2]int
	steps  [][]int
	dice   realm.Dice
}

// layOut returns a point for each fief. Placed fiefs keep their relative directions, and the rest get positions.
func layOut(land *realm.Land, placed realm.Set) [][2]int {
	l := layout{dice: realm.NewDice(1)}
	for i := range land.FiefCount {
		l.steps = append(l.steps, stepsFrom(land, i))
	}
	if placed != 0 {
		placeBesideNeighbours(land, placed)
		l.scalePositions(land)
	} else {
		l.search()
	}
	l.separate()
	if placed == 0 {
		for i, point := range l.points {
			land.Positions[i] = [2]int{point[0] / 10, point[1] / 10}
		}
	}
	return l.points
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

// scalePositions scales the positions so that a median border is borderLength long.
func (l *layout) scalePositions(land *realm.Land) {
	lengths := []int{}
	for i, position := range land.Positions[:land.FiefCount] {
		l.points = append(l.points, [2]int{position[0] * borderLength, position[1] * borderLength})
		for n := range (land.Neighbours[i] & (1<<i - 1)).All() {
			lengths = append(lengths, l.distance(i, n))
		}
	}
	slices.Sort(lengths)
	median := max(borderLength, append(lengths, 0)[len(lengths)/2])
	for i, point := range l.points {
		l.points[i] = [2]int{point[0] * borderLength / median, point[1] * borderLength / median}
	}
	for range 30 { // Far neighbours are drawn together.
		l.eachPair(func(a, b int) {
			if maxLength := borderLength * 5 / 4; l.steps[a][b] == 1 && l.distance(a, b) > maxLength {
				l.move(a, b, maxLength, 50)
			}
		})
	}
}

// search relaxes several random layouts, and keeps the one with the least stress.
func (l *layout) search() {
	best, minStress := l.points, math.MaxInt
	for range 8 {
		l.points = make([][2]int, len(l.steps))
		for i := range l.points {
			l.points[i] = [2]int{l.dice.Roll(borderLength, ""), l.dice.Roll(borderLength, "")}
		}
		for temperature := 20_000; temperature > 4; temperature = temperature * 4 / 5 {
			l.eachPair(func(a, b int) {
				steps := max(1, l.steps[a][b])
				l.move(a, b, steps*borderLength, min(100, temperature/(steps*steps)))
			})
		}
		stress := 0
		l.eachPair(func(a, b int) {
			off := l.distance(a, b)/max(1, l.steps[a][b]) - borderLength
			stress += off * off
		})
		if stress < minStress {
			best, minStress = l.points, stress
		}
	}
	l.points = best
	if extent := func(axis int) int {
		by := func(a, b [2]int) int { return a[axis] - b[axis] }
		return slices.MaxFunc(best, by)[axis] - slices.MinFunc(best, by)[axis]
	}; extent(1) > extent(0) { // Pages are wider than tall.
		for i, point := range best {
			best[i] = [2]int{point[1], point[0]}
		}
	}
}

// separate leaves every fief room for its crest and name.
func (l *layout) separate() {
	const minDistance = borderLength * 4 / 5
	for overlapping, round := true, 0; overlapping && round < 300; round++ {
		overlapping = false
		l.eachPair(func(a, b int) {
			if l.distance(a, b) < minDistance*9/10 {
				overlapping = true
				l.move(a, b, minDistance, 100)
			}
		})
	}
}

func (l *layout) eachPair(visit func(a, b int)) {
	for a := range l.points {
		for b := range a {
			visit(a, b)
		}
	}
}

func (l *layout) distance(a, b int) int {
	dx, dy := l.points[a][0]-l.points[b][0], l.points[a][1]-l.points[b][1]
	return realm.Isqrt(dx*dx + dy*dy)
}

// move takes two fiefs some percent of the way to a wanted distance.
func (l *layout) move(a, b, wanted, percent int) {
	for l.distance(a, b) < 10 {
		l.points[a][0] += l.dice.Roll(41, "") - 20
		l.points[a][1] += l.dice.Roll(41, "") - 20
	}
	distance := l.distance(a, b)
	for axis := range 2 {
		shift := (l.points[a][axis] - l.points[b][axis]) * (wanted - distance) / distance * percent / 200
		l.points[a][axis] += shift
		l.points[b][axis] -= shift
	}
}
