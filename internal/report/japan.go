package report

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
)

//go:generate cp ../../web/src/ui/map/japan.gen.json japan.gen.json

//go:embed japan.gen.json
var japanJSON []byte

type point [2]float64

func (p point) plus(q point, times float64) point { return point{p[0] + times*q[0], p[1] + times*q[1]} }

func (p point) distance(q point) float64 { return math.Hypot(p[0]-q[0], p[1]-q[1]) }

func (p point) String() string { return fmt.Sprintf("%.1f,%.1f", p[0], p[1]) }

// box is a rectangle: its top left, then its bottom right.
type box [2]point

func (b box) size() point { return b[1].plus(b[0], -1) }

func (b box) grown(by float64) box {
	return box{b[0].plus(point{1, 1}, -by), b[1].plus(point{1, 1}, by)}
}

func (b box) union(c box) box {
	return box{{min(b[0][0], c[0][0]), min(b[0][1], c[0][1])}, {max(b[1][0], c[1][0]), max(b[1][1], c[1][1])}}
}

func (b box) contains(p point) bool { return b.union(box{p, p}) == b }

func (b box) overlap(c box) float64 {
	return max(0, min(b[1][0], c[1][0])-max(b[0][0], c[0][0])) * max(0, min(b[1][1], c[1][1])-max(b[0][1], c[0][1]))
}

// geography is the browser client's map. Its provinces are TopoJSON: rings of shared arcs.
type geography struct {
	Topology struct {
		Objects struct {
			Land struct{ Geometries []struct{ Arcs [][][]int } }
		}
		Arcs      [][]point
		Transform struct{ Scale, Translate point }
	}
	Anchors []point
	Boxes   []box
	Lake    []point
	Waves   []point
	// sides holds the provinces along each arc: two for a border, and one for a coast.
	sides [][]int
}

var japan = sync.OnceValue(func() *geography {
	g := new(geography)
	if err := json.Unmarshal(japanJSON, g); err != nil {
		panic(err) // it is embedded, and tested
	}
	t := &g.Topology
	for _, arc := range t.Arcs {
		at := t.Transform.Translate
		for i, step := range arc {
			at = at.plus(point{step[0] * t.Transform.Scale[0], step[1] * t.Transform.Scale[1]}, 1)
			arc[i] = at
		}
	}
	g.sides = make([][]int, len(t.Arcs))
	for province, region := range t.Objects.Land.Geometries {
		for _, arc := range slices.Concat(slices.Concat(region.Arcs...)...) {
			arc = max(arc, ^arc)
			g.sides[arc] = append(g.sides[arc], province)
		}
	}
	return g
})

// viewport maps a rectangle of the map (window) to a rectangle of the picture (frame).
type viewport struct{ window, frame box }

func (l viewport) project(p point) point {
	return l.frame[0].plus(p.plus(l.window[0], -1), l.frame.size()[0]/l.window.size()[0])
}

// shows reports whether any part of a line might be visible.
func (l viewport) shows(line []point) bool {
	bounds := box{line[0], line[0]}
	for _, p := range line {
		bounds = bounds.union(box{p, p})
	}
	return bounds.grown(1).overlap(l.window) > 0
}

// pathData returns path data for a line, without the points that are too close together to see.
func (l viewport) pathData(line []point) string {
	if len(line) == 0 || !l.shows(line) {
		return ""
	}
	var path strings.Builder
	last := l.project(line[0])
	path.WriteString("M" + last.String())
	for i, p := range line {
		if p = l.project(p); p.distance(last) >= 1.5 || i == len(line)-1 {
			path.WriteString(" " + p.String())
			last = p
		}
	}
	return path.String()
}

// outline returns path data for one province.
func (l viewport) outline(province int) (path string) {
	t := &japan().Topology
	for _, ring := range slices.Concat(t.Objects.Land.Geometries[province].Arcs...) {
		var line []point
		for _, arc := range ring {
			line = append(line, t.Arcs[max(arc, ^arc)]...)
			if arc < 0 {
				slices.Reverse(line[len(line)-len(t.Arcs[^arc]):])
			}
		}
		path += l.pathData(line)
	}
	return path
}
