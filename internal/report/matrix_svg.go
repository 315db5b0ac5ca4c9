package report

import (
	"io"
	"slices"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/scenario"
)

// MatrixSVG draws an attack matrix on the map: an arrow from each fief to its target, and the magnets in red.
func MatrixSVG(w io.Writer, s *scenario.Scenario, r *analysis.MatrixResult) error {
	styles := make([]fiefStyle, len(s.Fiefs))
	for i := range styles {
		styles[i].Fill = redScale.at(0)
	}
	for _, m := range r.Magnets {
		styles[m.Index].Fill = redScale.at(float64(len(m.Of)) / float64(len(r.Magnets[0].Of)))
	}
	var arrows []arrow
	for _, f := range r.Fiefs {
		arrows = append(arrows, arrow{from: f.Index, to: f.TargetIndex, strong: f.Favoured[0]})
		if f.Invaded != nil {
			styles[f.Index].Note = wholePercent(f.Invaded.Value)
		}
	}
	const margins, keyLine = 136, 24 // the margins hold the title above and one line of the key below
	changed := changedByHandicap(r)
	picture := drawMap(s, styles, append(arrows, changed...))
	data := map[string]any{
		"Map": picture, "Height": picture.Height + margins, "Setting": describe(&r.Setting), "Subject": matrixSubject(r),
		"Magnet": redScale.at(1),
	}
	if r.Games > 0 {
		data["Season"] = seasonMeasured(r)
	}
	if len(changed) > 0 {
		data["Handicap"], data["Height"] = r.Handicapped.Handicap, picture.Height+margins+keyLine
	}
	return templates().ExecuteTemplate(w, "matrix.svg", data)
}

// changedByHandicap returns an arrow for each fief that has another target under the player's handicap.
func changedByHandicap(r *analysis.MatrixResult) (arrows []arrow) {
	if r.Handicapped == nil {
		return nil
	}
	for _, f := range r.Handicapped.Fiefs {
		same := func(plain analysis.MatrixRow) bool {
			return plain.Index == f.Index && plain.TargetIndex == f.TargetIndex
		}
		if !slices.ContainsFunc(r.Fiefs, same) {
			arrows = append(arrows, arrow{from: f.Index, to: f.TargetIndex, strong: f.Favoured, handicapped: true})
		}
	}
	return arrows
}
