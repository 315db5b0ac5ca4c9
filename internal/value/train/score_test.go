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
// So few games cannot confirm the figure in docs/review.md, and the bar allows for their luck.
func TestTheWeightsBeatTheBaseRateOnUnseenGames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games")
	if err := playGames(path, 6_000_000, 90, false); err != nil {
		t.Fatal(err)
	}
	var network value.Network
	if err := json.Unmarshal(mt.Must(os.ReadFile("../weights.json")), &network); err != nil {
		t.Fatal(err)
	}
	if skill := score(&network, mt.Must(readHistories([]string{path}))).all.skill(); !(skill >= 20) {
		t.Errorf("the Brier score is only %.1f%% better than the base rate's", skill)
	}
}
