package report

import (
	"os"
	"strings"
	"testing"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/review"
)

// The client's type checker holds that its catalogue has every code.
func TestTheCommandWordsEveryReasonAndCauseAsThePageDoes(t *testing.T) {
	page := strings.ReplaceAll(string(mt.Must(os.ReadFile("../../web/src/model/i18n/review.ts"))), "{played|man|men}", "men")
	for _, reason := range review.Reasons {
		if !strings.Contains(page, `"`+whySentences[reason]+`",`) || whySentences[reason] == "" {
			t.Errorf("%s is worded %q", reason, whySentences[reason])
		}
	}
	for _, cause := range review.Causes {
		if !strings.Contains(page, `"`+luckSentences[cause]+`",`) || luckSentences[cause] == "" {
			t.Errorf("%s is worded %q", cause, luckSentences[cause])
		}
	}
}
