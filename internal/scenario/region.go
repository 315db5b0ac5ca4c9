package scenario

import (
	"math"

	"github.com/tenka/tenka/internal/realm"
)

// Point is a place on a generated map, x eastward and y southward, in the units of the map of Japan.
type Point = [2]float64

// Region is a fief's ground on a generated map. Regions touch only if their fiefs are neighbours.
type Region struct {
	Castle  Point   `json:"castle"`
	Outline []Point `json:"outline"`
	// Borders has one entry for each neighbour with a higher number.
	Borders []Border `json:"borders"`
}

// Border is the line that two regions share, or else a route between their castles.
type Border struct {
	To    int     `json:"to"`
	Route bool    `json:"route"`
	Line  []Point `json:"line"`
}

// The measures of a generated map.
const (
	castleSpacing = 150.0
	regionRadius  = 0.85 * castleSpacing
	gapWidth      = 22.0
	// minBorderLength is the shortest line that looks like a border. Anything shorter is drawn as a route.
	minBorderLength = 16.0
)

// drawMap gives every fief the ground nearest to its castle, leaving water between fiefs that are not neighbours.
func (b *builder) drawMap() {
	var castles []Point
	for _, point := range layOut(&b.Land, b.placed) {
		castles = append(castles, Point{float64(point[0]) * castleSpacing / borderLength, float64(point[1]) * castleSpacing / borderLength})
	}
	cells := make([][]Point, len(castles))
	for i := range cells {
		cells[i] = cellOf(i, castles, b.Land.Neighbours[i])
	}
	for i, cell := range cells {
		region := &Region{Castle: warp(castles[i]), Outline: wavyLine(append(cell, cell[:min(1, len(cell))]...)), Borders: []Border{}}
		for n := range (b.Land.Neighbours[i] >> i << i).All() {
			border := Border{To: n, Line: wavyLine(sharedEdge(bisectorOf(castles[i], castles[n]), cell, cells[n]))}
			border.Route = len(border.Line) == 0
			if border.Route {
				border.Line = routeBetween(i, n, castles)
			}
			region.Borders = append(region.Borders, border)
		}
		b.Fiefs[i].Region = region
	}
}

// bisector is the line halfway between two castles.
type bisector struct{ middle, across Point }

func bisectorOf(from, to Point) bisector {
	length := max(1, distance(from, to))
	return bisector{between(from, to, 0.5), Point{(to[0] - from[0]) / length, (to[1] - from[1]) / length}}
}

// measure returns how far a point lies beyond the line, and how far along it.
func (d bisector) measure(p Point) (beyond, along float64) {
	x, y := p[0]-d.middle[0], p[1]-d.middle[1]
	return x*d.across[0] + y*d.across[1], y*d.across[0] - x*d.across[1]
}

func (d bisector) at(along float64) Point {
	return Point{d.middle[0] - along*d.across[1], d.middle[1] + along*d.across[0]}
}

func distance(a, b Point) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

func between(a, b Point, share float64) Point {
	return Point{a[0] + share*(b[0]-a[0]), a[1] + share*(b[1]-a[1])}
}

func cellOf(i int, castles []Point, neighbours realm.Set) (cell []Point) {
	const corners = 20
	for corner := range corners {
		y, x := math.Sincos(2 * math.Pi * float64(corner) / corners)
		cell = append(cell, Point{castles[i][0] + regionRadius*x, castles[i][1] + regionRadius*y})
	}
	for n, other := range castles {
		if n != i {
			cell = clip(cell, bisectorOf(castles[i], other), gapWidth/2*float64(realm.Bit(!neighbours.Has(n))))
		}
	}
	return cell
}

// clip cuts away what lies beyond a line, or within a margin of it.
func clip(cell []Point, line bisector, margin float64) (kept []Point) {
	for i, from := range cell {
		to := cell[(i+1)%len(cell)]
		a, _ := line.measure(from)
		b, _ := line.measure(to)
		a, b = a+margin, b+margin
		if a <= 0 {
			kept = append(kept, from)
		}
		if a <= 0 != (b <= 0) {
			kept = append(kept, between(from, to, a/(a-b)))
		}
	}
	return kept
}

// sharedEdge returns the stretch of a line that both cells lie along, if it is long enough to see.
func sharedEdge(line bisector, cells ...[]Point) []Point {
	from, to := math.Inf(-1), math.Inf(1)
	for _, cell := range cells {
		low, high := math.Inf(1), math.Inf(-1)
		for _, corner := range cell {
			if beyond, along := line.measure(corner); math.Abs(beyond) < 1e-6 {
				low, high = min(low, along), max(high, along)
			}
		}
		from, to = max(from, low), min(to, high)
	}
	if to-from < minBorderLength {
		return nil
	}
	return []Point{line.at(from), line.at(to)}
}

// routeBetween returns the curve between two castles that stays furthest from the other castles.
func routeBetween(from, to int, castles []Point) (best []Point) {
	const steps = 10
	line, length, clearest := bisectorOf(castles[from], castles[to]), distance(castles[from], castles[to]), -1.0
	for _, curve := range []float64{0.12, -0.12, 0.35, -0.35, 0.6, -0.6} {
		var route []Point
		bend, clearance := line.at(curve*length), castleSpacing/3
		for step := range steps + 1 {
			share := float64(step) / steps
			p := between(between(castles[from], bend, share), between(bend, castles[to], share), share)
			for n, castle := range castles {
				if n != from && n != to {
					clearance = min(clearance, distance(p, castle))
				}
			}
			route = append(route, warp(p))
		}
		if clearance > clearest {
			best, clearest = route, clearance
		}
	}
	return best
}

// wavyLine subdivides and warps straight lines, so that they look like coasts.
func wavyLine(corners []Point) []Point {
	line := []Point{}
	for i, corner := range corners {
		from := corners[max(0, i-1)]
		steps := 1 + math.Floor(distance(from, corner)/9)
		for step := 1.0; step <= steps; step++ {
			line = append(line, warp(between(from, corner, step/steps)))
		}
	}
	return line
}

// warp distorts the plane smoothly, and so little that no regions join or separate.
func warp(p Point) Point {
	x := p[0] + 12*math.Sin(p[1]/53+1) + 3*math.Sin(p[1]/13+p[0]/41)
	y := p[1] + 12*math.Sin(x/61+2) + 3*math.Sin(x/15+p[1]/37)
	return Point{math.Round(10*x) / 10, math.Round(10*y) / 10}
}
