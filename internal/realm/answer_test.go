package realm

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tenka/tenka/internal/hex"
)

// Source of truth: the answers as chapters 3, 4 and 6 write them.
func TestAnswerRoundTrip(t *testing.T) {
	for text, want := range map[string]Answer{
		`"order":"move","to":3,"men":20,"lead":true`:          {Order: Move, To: 3, Men: 20, Lead: true},
		`"order":"war","to":0,"men":60,"rice":40`:             {Order: War, To: 0, Men: 60, Rice: 40},
		`"order":"assign","mix":[40,30,20,5,5]`:               {Order: Assign, Mix: Mix{40, 30, 20, 5, 5}},
		`"order":"tax","rate":45`:                             {Order: Tax, Rate: 45},
		`"order":"give","whom":"peasants","gold":30`:          {Order: Give, Whom: ToPeasants, Gold: 30},
		`"order":"give","whom":"men","rice":30`:               {Order: Give, Whom: ToMen, Rice: 30, InRice: true},
		`"order":"give","whom":"men","rice":0`:                {Order: Give, Whom: ToMen, InRice: true},
		`"order":"arms","arms":30`:                            {Order: BuyArms, Arms: 30},
		`"order":"ninja","ninja":10,"to":5,"mission":"arson"`: {Order: SendNinja, Ninja: 10, To: 5, Mission: Arson},
		`"order":"grant","to":9,"policy":"farming"`:           {Order: Grant, To: 9, Policy: Farming},
		`"order":"rest","seasons":3`:                          {Order: Rest, Seasons: 3},
		`"order":"watch","on":false`:                          {Order: Watch},
		`"order":"pass"`:                                      {Order: Pass},
		`"gold":0`:                                            {Prompt: AskBid},
		`"gold":120`:                                          {Prompt: AskPrice, Gold: 120},
		`"accept":false`:                                      {Prompt: AskMarriage},
		`"accept":true`:                                       {Prompt: AskPay, Accept: true},
		`"to":[0,0]`:                                          {Prompt: AskDeploy, Cell: hex.At(0, 0)},
		`"action":"move","to":[4,2]`:                          {Prompt: AskUnit, Action: UnitMove, Cell: hex.At(4, 2)},
		`"action":"attack","target":0`:                        {Prompt: AskUnit, Action: UnitAttack},
		`"action":"bribe","target":2,"gold":9`:                {Prompt: AskUnit, Action: UnitBribe, Target: 2, Gold: 9},
		`"action":"flee","to":7`:                              {Prompt: AskUnit, Action: UnitFlee, To: 7},
	} {
		if want.Order != "" {
			want.Prompt = AskOrder
		}
		text = `{"prompt":"` + string(want.Prompt) + `",` + text + `}`
		written, err := json.Marshal(want)
		if diff := cmp.Diff(decode[any](t, text), decode[any](t, string(written))); err != nil || diff != "" {
			t.Errorf("%s is written %s (%v)", text, written, err)
		}

		// What the text leaves out is read as no fief, no cell and no unit.
		if strings.Contains(text, `"to":[`) {
			want.To = None
		} else {
			want.Cell = hex.Nowhere
		}
		if !strings.Contains(text, `"to"`) {
			want.To = None
		}
		if !strings.Contains(text, `"target"`) {
			want.Target = None
		}
		if diff := cmp.Diff(want, decode[Answer](t, text)); diff != "" {
			t.Errorf("%s is misread (-want +got):\n%s", text, diff)
		}
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return value
}

func TestMalformedAnswers(t *testing.T) {
	for text, want := range map[string]string{
		`{"prompt":"pay"}`:                                      `"accept"`,
		`{"prompt":"bid"}`:                                      `"gold"`,
		`{"prompt":"order","order":"watch"}`:                    `"on"`,
		`{"prompt":"order","order":"war","to":"Mino"}`:          `"to" is a fief's number`,
		`{"prompt":"order","order":"war","to":[1,2]}`:           `"to" is a fief's number`,
		`{"prompt":"deploy","to":3}`:                            `[x, y]`,
		`{"prompt":"order","order":"hire","men":1.5}`:           `men`,
		`{"prompt":"order","order":"grant","policy":"famring"}`: `did you mean farming?`,
	} {
		if err := json.Unmarshal([]byte(text), new(Answer)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want an error with %s", text, err, want)
		}
	}
}

func TestAMissingTargetIsNotFiefZero(t *testing.T) {
	for _, text := range []string{`{"prompt":"order","order":"war"}`, `{"prompt":"order","order":"war","to":null}`} {
		if got := decode[Answer](t, text).To; got != None {
			t.Errorf("%s names fief %d", text, got)
		}
	}
}
