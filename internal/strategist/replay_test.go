package strategist_test

import (
	"testing"

	"github.com/tenka/tenka/internal/match"
)

func TestTheFastestUnificationReplays(t *testing.T) {
	m := must(must(match.ReadFile("../../docs/replays/fastest.tenka")).Replay())
	if m.Summary().Winner == nil {
		t.Error("the replay does not end in a unification; write it again with scripts/strategist.sh fastest")
	}
}
