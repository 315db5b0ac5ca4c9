package report

import (
	"io"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/scenario"
)

// MatrixSVG draws an attack matrix on the map: an arrow from each fief to its target, and the magnets in red.
func MatrixSVG(w io.Writer, s *scenario.Scenario, r *analysis.MatrixResult) error {
	marks := make([]mark, len(s.Fiefs))
	for i := range marks {
		marks[i].Fill = vermilionRamp.at(0)
	}
	for _, m := range r.Magnets {
		marks[m.Index].Fill = vermilionRamp.at(float64(len(m.Of)) / float64(len(r.Magnets[0].Of)))
	}
	var arrows []arrow
	for _, f := range r.Fiefs {
		arrows = append(arrows, arrow{f.Index, f.TargetIndex, f.Favoured[0]})
		if f.Invaded != nil {
			marks[f.Index].Note = wholePercent(f.Invaded.Value)
		}
	}
	const margins = 136 // for the title above and the key below
	picture := drawMap(s, marks, arrows)
	data := map[string]any{
		"Map": picture, "Height": picture.Height + margins, "Setting": describe(&r.Setting), "Subject": matrixSubject(r),
		"Magnet": vermilionRamp.at(1),
	}
	if r.Games > 0 {
		data["Season"] = seasonMeasured(r)
	}
	return templates().ExecuteTemplate(w, "matrix.svg", data)
}
