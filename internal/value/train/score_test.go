package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/value"
)

// It fails if the features or the strategist change by much, and the weights are not trained again.
// So few games cannot confirm the figure in docs/review.md. They are all at difficulty 5, since at 3 and 4 a few long defeats decide the score.
func TestTheWeightsBeatTheBaseRateOnUnseenGames(t *testing.T) {
	var paths []string
	for n := range uint64(60) {
		paths = append(paths, filepath.Join(t.TempDir(), "game"))
		if err := playGames(paths[n], 6_000_002+3*n, 1, false); err != nil {
			t.Fatal(err)
		}
	}
	var network value.Network
	if err := json.Unmarshal(mt.Must(os.ReadFile("../weights.json")), &network); err != nil {
		t.Fatal(err)
	}
	if skill := score(&network, mt.Must(readHistories(paths))).all.skill(); !(skill >= 20) {
		t.Errorf("the Brier score is only %.1f%% better than the base rate's", skill)
	}
}
