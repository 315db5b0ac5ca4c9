package report

import "github.com/tenka/tenka/internal/scenario"

func pointsOf(line []scenario.Point) (points []point) {
	for _, p := range line {
		points = append(points, p)
	}
	return points
}

// generated reports whether the scenario has a map of its own, in place of Japan's.
func (d *drawing) generated() bool { return d.Fiefs[0].Region != nil }

// regionBounds returns the box that holds a generated map.
func (d *drawing) regionBounds() box {
	bounds := box{d.anchor(0), d.anchor(0)}
	for _, place := range d.Fiefs {
		points := pointsOf(place.Region.Outline)
		for _, border := range place.Region.Borders {
			points = append(points, pointsOf(border.Line)...)
		}
		for _, p := range points {
			bounds = bounds.union(box{p, p})
		}
	}
	return bounds
}

func (d *drawing) drawRegions(p *panel, l viewport) {
	for i, place := range d.Fiefs {
		outline := l.pathData(pointsOf(place.Region.Outline))
		p.Regions = append(p.Regions, region{outline, d.styles[i].Fill, place.Name + " " + d.styles[i].Note})
		p.Coast += outline
		for _, border := range place.Region.Borders {
			if border.Route {
				p.Routes += l.pathData(pointsOf(border.Line))
			}
		}
	}
}
