package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"strconv"
	"sync"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/scenario"
)

//go:embed templates
var templateFiles embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"count": count, "counted": counted, "percent": percent, "interval": interval, "decimal": decimal,
		"hundredths": func(share float64) string { return decimal(100*share, 2) },
	}).ParseFS(templateFiles, "templates/*"))
})

// simPage is a simulation, ready for its template.
type simPage struct {
	*analysis.SimResult
	Description, Effort, LostNote, FailedNote, Darkest string
	UnifiedShare                                       float64
	Starts                                             []startRow
	Deaths                                             []barSegment
	Map                                                picture
	Lords, DeathYears                                  chart
}

type startRow struct {
	analysis.ClanResult
	Median, Curve string
	Slices        []barSegment
}

// barSegment is one cause's part of a bar, from 0 to 1.
type barSegment struct {
	Cause, Words string
	From, Share  float64
}

// SimHTML writes a simulation as one page that needs no other file and runs no script.
func SimHTML(w io.Writer, s *scenario.Scenario, r *analysis.SimResult) error {
	p := simPage{
		SimResult: r, Description: describe(&r.Setting), Effort: speedNote(r), Darkest: greenScale.at(1),
		UnifiedShare: analysis.Wilson(r.Unified, r.Games).Value, Deaths: barSegments(r.Causes),
	}
	if r.Failed > 0 {
		p.FailedNote = failedNote(r)
	}
	if r.Lost > 0 {
		p.LostNote = lostNote(r)
	}
	styles, deaths := make([]fiefStyle, len(s.Fiefs)), make([]float64, len(r.ByYear))
	// The shades run up to the computer's best start, since one seat far ahead would leave the rest all pale.
	best := 0.01
	for _, c := range r.Clans {
		if c.Bot == "" {
			best = max(best, c.Survival.Value)
		}
	}
	for _, c := range ranked(r.Clans) {
		styles[c.Index] = fiefStyle{greenScale.at(min(1, c.Survival.Value/best)), wholePercent(c.Survival.Value)}
		p.Starts = append(p.Starts, startRow{c, medianDeath(&c), survivalCurve(&c, r.Games), barSegments(c.Causes)})
		for year, n := range c.Deaths {
			deaths[year] += float64(n) / float64(max(1, r.Games))
		}
	}
	for i := range styles {
		styles[i].Fill = styles[s.Base.Fiefs[i].Owner].Fill
	}
	var lords, starting []float64
	for _, y := range r.ByYear {
		if y.Games > 0 {
			lords, starting = append(lords, y.Lords), append(starting, y.StartingLords)
		}
	}
	p.Map = drawMap(s, styles, nil)
	p.Lords, p.DeathYears = lineChart(r.Year, lords, starting), barChart(r.Year, deaths)
	return templates().ExecuteTemplate(w, "sim.html", p)
}

func barSegments(causes []analysis.CauseCount) (parts []barSegment) {
	from := 0.0
	for _, c := range causes {
		share := float64(c.Deaths) / float64(totalDeaths(causes))
		parts = append(parts, barSegment{c.Cause, causeWords[c.Cause], from, share})
		from += share
	}
	return parts
}

// survivalCurve returns path data, 100 wide and 24 high, for the share of games in which he is still alive.
func survivalCurve(c *analysis.ClanResult, games int) string {
	alive := c.Survived
	for _, n := range c.Deaths {
		alive += n
	}
	height := func() float64 { return 24 - 24*float64(alive)/float64(max(1, games)) }
	path := "M0,24 " + point{0, height()}.String()
	for year, n := range c.Deaths {
		alive -= n
		path += " " + point{100 * float64(year+1) / float64(len(c.Deaths)), height()}.String()
	}
	return path + " 100,24Z"
}

// plot is where a chart's data goes, in a picture of 440 by 260.
var plot = box{{36, 12}, {428, 232}}

// chart is some figures by year.
type chart struct {
	Years, Levels []tick
	Lines         []string
	Bars          string
	years         int
	top           float64
}

type tick struct {
	At   float64
	Text string
}

func newChart(firstYear int, values []float64) chart {
	highest := 0.01
	for _, v := range values {
		highest = max(highest, v)
	}
	step := float64(tickStep(int(math.Ceil(100*highest)), 5)) / 100
	levels := int(math.Ceil(highest / step))
	c := chart{years: len(values), top: step * float64(levels)}
	for n := range levels + 1 {
		c.Levels = append(c.Levels, tick{c.at(0, step*float64(n))[1], strconv.FormatFloat(step*float64(n), 'g', 4, 64)})
	}
	for i := range values {
		if i%tickStep(len(values), 7) == 0 {
			c.Years = append(c.Years, tick{c.at(i, 0)[0], strconv.Itoa(firstYear + i)})
		}
	}
	return c
}

func (c *chart) at(year int, value float64) point {
	size := plot.size()
	return point{math.Round(10*(plot[0][0]+size[0]*(float64(year)+0.5)/float64(max(1, c.years)))) / 10, math.Round(10*(plot[1][1]-size[1]*value/c.top)) / 10}
}

// lineChart draws some series, of which the first is the highest.
func lineChart(firstYear int, series ...[]float64) chart {
	c := newChart(firstYear, series[0])
	for _, values := range series {
		path := ""
		for year, v := range values {
			if year == 0 { // twice, so that a single year shows as a dot
				path = "M" + c.at(year, v).String()
			}
			path += " " + c.at(year, v).String()
		}
		c.Lines = append(c.Lines, path)
	}
	return c
}

func barChart(firstYear int, values []float64) chart {
	c := newChart(firstYear, values)
	width := min(40, 0.8*plot.size()[0]/float64(len(values)))
	for year, v := range values {
		c.Bars += fmt.Sprintf("M%vh%.2fV%.0fh-%.2fZ", c.at(year, v).plus(point{width, 0}, -0.5), width, plot[1][1], width)
	}
	return c
}
