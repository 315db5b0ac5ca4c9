package report

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/tenka/tenka/internal/scenario"
)

// mapWidth is the width of a map, in the units of its picture.
const mapWidth = 1100

// A map of the whole country is too small for its crowded middle, which is shown again in the empty sea.
var (
	wholeCountry = box{{60, 640}, {2380, 3040}}
	insetWindow  = box{{1085, 1975}, {1665, 2425}}
	insetFrame   = box{{14, 14}, {614, 14 + 600*450/580.0}}
)

// fiefStyle is what a map shows of one fief.
type fiefStyle struct {
	Fill, Note string
}

// arrow points from one fief to another.
type arrow struct {
	from, to int
	strong   bool
	// handicapped is set for a target that is chosen only under the player's handicap.
	handicapped bool
}

// picture is a map, ready for its template.
type picture struct {
	Height float64
	Panels []panel
	// Enlarged is the outline of the part that a second panel shows.
	Enlarged string
}

type panel struct {
	Frame, Coast, Borders, Lake, Routes string
	Regions                             []region
	Waves, Castles                      []point
	Arrows                              []drawnArrow
	Labels                              []label
}

type region struct{ Path, Fill, Title string }

type drawnArrow struct {
	Shaft, Head         string
	Strong, Handicapped bool
}

type label struct {
	X, Y       float64
	Name, Note string
}

const outsideFill = "#e9e0c9"

// drawMap lays out a scenario's fiefs, with one fiefStyle for each.
func drawMap(s *scenario.Scenario, styles []fiefStyle, arrows []arrow) picture {
	d := drawing{s, styles, arrows}
	window := d.bounds()
	window = window.grown(50)
	if size := window.size(); size[1] > size[0] { // no taller than wide
		window[0][0], window[1][0] = window[0][0]-(size[1]-size[0])/2, window[1][0]+(size[1]-size[0])/2
	}
	whole := !d.generated() && window.size()[0] > 1.3*mapWidth
	if whole {
		window = wholeCountry
	}
	main := viewport{window, box{{}, {mapWidth, math.Round(mapWidth * window.size()[1] / window.size()[0])}}}
	p := picture{Height: main.frame[1][1]}
	if !whole {
		p.Panels = []panel{d.panel(main, box{})}
		return p
	}
	p.Panels = []panel{d.panel(main, insetWindow), d.panel(viewport{insetWindow, insetFrame}, box{})}
	p.Enlarged = box{main.project(insetWindow[0]), main.project(insetWindow[1])}.path()
	return p
}

func (b box) path() string {
	return fmt.Sprintf("M%vH%.1fV%.1fH%.1fZ", b[0], b[1][0], b[1][1], b[0][0])
}

type drawing struct {
	*scenario.Scenario
	styles []fiefStyle
	arrows []arrow
}

func (d *drawing) anchor(fief int) point {
	if d.generated() {
		return d.Fiefs[fief].Region.Castle
	}
	return japan().Anchors[d.Fiefs[fief].Provinces[0]]
}

// bounds returns the box that holds every fief.
func (d *drawing) bounds() box {
	if d.generated() {
		return d.regionBounds()
	}
	bounds := box{d.anchor(0), d.anchor(0)}
	for _, place := range d.Fiefs {
		for _, province := range place.Provinces {
			bounds = bounds.union(japan().Boxes[province])
		}
	}
	return bounds
}

// panel draws the map through a viewport, but leaves what lies within skipped to another panel.
func (d *drawing) panel(l viewport, skipped box) panel {
	p := panel{Frame: l.frame.path()}
	if d.generated() {
		d.drawRegions(&p, l)
	} else {
		d.drawLand(&p, l)
	}
	var taken []box
	for _, a := range d.arrows {
		if from, to := d.anchor(a.from), d.anchor(a.to); !skipped.contains(from) || !skipped.contains(to) {
			drawn, passes := curvedArrow(l.project(from), l.project(to))
			drawn.Strong, drawn.Handicapped = a.strong, a.handicapped
			p.Arrows, taken = append(p.Arrows, drawn), append(taken, passes...)
		}
	}
	for i := range d.Fiefs {
		if at := l.project(d.anchor(i)); l.frame.contains(at) {
			p.Castles, taken = append(p.Castles, at), append(taken, box{at, at}.grown(7))
		}
	}
	for i, place := range d.Fiefs {
		if at := d.anchor(i); l.window.contains(at) && !skipped.contains(at) {
			spot := placeLabel(l.project(at), place.Name, d.styles[i].Note, l.frame, taken)
			// Added twice: overlapping another label is worse than overlapping an arrow.
			taken = append(taken, spot, spot)
			p.Labels = append(p.Labels, label{math.Round((spot[0][0] + spot[1][0]) / 2), math.Round(spot[0][1] + 12), place.Name, d.styles[i].Note})
		}
	}
	return p
}

func (d *drawing) drawLand(p *panel, l viewport) {
	g := japan()
	p.Lake = l.pathData(g.Lake)
	holders := make([]int, len(g.Anchors)) // from 1, so that 0 is outside the scenario
	for i, place := range d.Fiefs {
		for _, province := range place.Provinces {
			holders[province] = i + 1
		}
	}
	for province, holder := range holders {
		r := region{Path: l.outline(province), Fill: outsideFill}
		if holder > 0 {
			r.Fill, r.Title = d.styles[holder-1].Fill, d.Fiefs[holder-1].Name+" "+d.styles[holder-1].Note
		}
		if r.Path != "" {
			p.Regions = append(p.Regions, r)
		}
	}
	for arc, sides := range g.sides {
		if len(sides) == 1 {
			p.Coast += l.pathData(g.Topology.Arcs[arc])
		} else if holders[sides[0]] != holders[sides[1]] {
			p.Borders += l.pathData(g.Topology.Arcs[arc])
		}
	}
	for _, wave := range g.Waves {
		if l.window.contains(wave) {
			p.Waves = append(p.Waves, l.project(wave))
		}
	}
}

// curvedArrow draws an arrow that bends to its left, so that two opposite ones do not meet. It also returns the boxes that it covers.
func curvedArrow(from, to point) (drawnArrow, []box) {
	const gap, head = 7, 11
	along := to.plus(from, -1)
	bend := from.plus(along, 0.5).plus(point{along[1], -along[0]}, 0.16)
	toward := func(end point, by float64) point { return end.plus(bend.plus(end, -1), by/max(1, bend.distance(end))) }
	start, tip, base := toward(from, gap), toward(to, gap), toward(to, gap+head)
	across := point{tip[1] - base[1], base[0] - tip[0]}
	var room []box
	for t := 0.0; t <= 1; t += 5 / max(5, from.distance(to)) {
		at := point{}.plus(start, (1-t)*(1-t)).plus(bend, 2*t*(1-t)).plus(tip, t*t)
		room = append(room, box{at, at}.grown(3))
	}
	for range 3 { // Labels should avoid the head above all.
		room = append(room, box{tip, tip}.union(box{base, base}).grown(3))
	}
	return drawnArrow{
		Shaft: fmt.Sprintf("M%vQ%v %v", start, bend, base),
		Head:  fmt.Sprintf("M%v %v %vZ", tip, base.plus(across, 0.42), base.plus(across, -0.42)),
	}, room
}

// labelSides are the ways that a label can lie from its castle, the best first.
var labelSides = []point{
	{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0.8, 0.9}, {-0.8, 0.9}, {0.8, -0.9}, {-0.8, -0.9},
	{1.15, -0.45}, {-1.15, -0.45}, {1.15, 0.45}, {-1.15, 0.45},
}

// placeLabel returns the spot beside a castle where its label covers least.
func placeLabel(castle point, name, note string, frame box, taken []box) (best box) {
	half := point{3.9 * float64(max(utf8.RuneCountInString(name), utf8.RuneCountInString(note))), 8}
	if note != "" {
		half[1] = 15
	}
	minCost := math.Inf(1)
	for n, side := range labelSides {
		centre := castle.plus(point{side[0] * (half[0] + 7), side[1] * (half[1] + 7)}, 1)
		spot := box{centre.plus(half, -1), centre.plus(half, 1)}
		cost := float64(4*n) + 4*(spot.overlap(spot)-spot.overlap(frame))
		for _, other := range taken {
			cost += spot.overlap(other)
		}
		if cost < minCost {
			best, minCost = spot, cost
		}
	}
	return best
}

// colourScale runs from the colour of a low value to that of a high one. Labels stay readable on all of it.
type colourScale [2][3]float64

var (
	greenScale = colourScale{{253, 249, 238}, {104, 160, 122}}
	redScale   = colourScale{{253, 249, 238}, {228, 148, 104}}
)

func (r colourScale) at(share float64) string {
	mix := func(i int) int { return int(r[0][i] + share*(r[1][i]-r[0][i])) }
	return fmt.Sprintf("#%02x%02x%02x", mix(0), mix(1), mix(2))
}
