package report

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func written(t *testing.T, write func(*bytes.Buffer) error) string {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func simulate(t *testing.T, s *scenario.Scenario, years int) *analysis.SimResult {
	t.Helper()
	return must(analysis.Simulate(t.Context(), analysis.SimOptions{
		Start: analysis.Start{Scenario: s, Difficulty: 2}, Run: analysis.Run{Games: 10}, Years: years,
	}))
}

func TestMapDataMatchesTheClient(t *testing.T) {
	if !bytes.Equal(japanJSON, must(os.ReadFile("../../web/src/ui/map/japan.gen.json"))) {
		t.Error("japan.gen.json is stale; run go generate ./internal/report")
	}
}

func TestEveryFiefIsLabelledOnce(t *testing.T) {
	for _, name := range scenario.BuiltinNames {
		s := must(scenario.Builtin(name))
		var labels []string
		for _, panel := range drawMap(s, make([]fiefStyle, len(s.Fiefs)), nil).Panels {
			for _, label := range panel.Labels {
				labels = append(labels, label.Name)
			}
		}
		if slices.Sort(labels); !slices.Equal(labels, slices.Sorted(slices.Values(s.FiefNames()))) {
			t.Errorf("scenario %s has the labels %v", name, labels)
		}
	}
}

func TestNamesAreEscaped(t *testing.T) {
	const name = "=1+2, <b>Noto</b> & co"
	s := must(scenario.Parse(must(scenario.Builtin("17")).Source))
	s.Fiefs[0].Name = name
	r := simulate(t, s, 2)

	rows := must(csv.NewReader(strings.NewReader(written(t, func(w *bytes.Buffer) error { return ClansCSV(w, r) }))).ReadAll())
	games := written(t, func(w *bytes.Buffer) error { return must(NewGamesCSV(w, s.FiefNames())).Flush() })
	if len(rows) != 18 || rows[1][0] != "'"+name || !strings.Contains(games, `"'`+name+`"`) {
		t.Errorf("the name is %q among %d rows, and the games' header is %s", rows[1][0], len(rows), games)
	}
	if page := written(t, func(w *bytes.Buffer) error { return SimHTML(w, s, r) }); strings.Contains(page, "<b>") || !strings.Contains(page, "&lt;b&gt;Noto") {
		t.Error("the name is not text in the page")
	}

	matrix := must(analysis.Matrix(t.Context(), analysis.MatrixOptions{Start: analysis.Start{Scenario: s, Difficulty: 2}}))
	var svg struct {
		Labels []string `xml:"g>g>g>text"`
	}
	if err := xml.Unmarshal([]byte(written(t, func(w *bytes.Buffer) error { return MatrixSVG(w, s, matrix) })), &svg); err != nil || !slices.Contains(svg.Labels, name) {
		t.Errorf("the map has the labels %q: %v", svg.Labels, err)
	}
}

func TestHTMLNeedsNoOtherFile(t *testing.T) {
	for _, years := range []int{1, 60} {
		s := must(scenario.Builtin("50"))
		page := written(t, func(w *bytes.Buffer) error { return SimHTML(w, s, simulate(t, s, years)) })
		// ZgotmplZ is what html/template leaves in place of a value that it distrusts.
		for _, flaw := range []string{"http", "<script", "src=", "NaN", "Inf", "ZgotmplZ"} {
			if strings.Contains(page, flaw) {
				t.Errorf("the page of %d years has %q", years, flaw)
			}
		}
		if rows := strings.Count(page, `scope="row"`); rows != 50 {
			t.Errorf("the page has %d starts", rows)
		}
	}
}

func TestColumnsAlignDespiteMacrons(t *testing.T) {
	text := written(t, func(w *bytes.Buffer) error { return SimTable(w, simulate(t, must(scenario.Builtin("17")), 3)) })
	var columns []int
	for line := range strings.Lines(text) {
		if before, _, found := strings.Cut(line, "%"); found && slices.Contains([]string{"Ōmi", "Iga", "Musashi"}, strings.Fields(line)[0]) {
			columns = append(columns, utf8.RuneCountInString(before))
		}
	}
	if len(columns) != 3 || len(slices.Compact(columns)) != 1 {
		t.Errorf("the rows are out of line:\n%s", text)
	}
}

func TestARareShareIsNotRoundedAway(t *testing.T) {
	for share, want := range map[float64]string{0: "0.0%", 0.0001: "<0.1%", 0.25: "25.0%", 0.9999: ">99.9%", 1: "100.0%"} {
		if got := percent(share); got != want {
			t.Errorf("percent(%v) = %s, want %s", share, got, want)
		}
	}
}
