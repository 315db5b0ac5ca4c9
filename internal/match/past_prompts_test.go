package match_test

import (
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// Source of truth: the game as it was when each prompt was put.
func TestAPastPromptIsAsItWasAndItsAnswerCanBeTyped(t *testing.T) {
	for seed := range uint64(8) {
		g, player := mt.New(t, mt.Varied(seed)), mt.Bot(bot.Random, seed)
		var want []match.PastPrompt
		var views []string
		for len(want) < 40 && !g.Finished() {
			p := g.Asked()
			want = append(want, match.PastPrompt{
				At: len(g.Record.Answers), Seat: g.Awaited(), Year: g.Game().Year, Season: g.Game().Season, Kind: p.Kind, Fief: p.Fief,
			})
			views = append(views, mt.JSON([]any{g.Seat(g.Awaited()).View(), len(g.Record.Events)}))
			answer := player.Decide(g.Game(), p)
			text := g.WriteAnswer(answer)
			if read, err := g.ReadAnswer(text); err != nil || g.WriteAnswer(read) != text {
				t.Errorf("%s is written %q, and read as %s: %v", answer.Key(), text, read.Key(), err)
			}
			g.Give(answer)
		}
		prompts := mt.Must(g.Record.PastPrompts())
		for n := range want {
			m, events, err := g.Record.AtPrompt(want[n].At)
			if err != nil || prompts[n] != want[n] || mt.JSON([]any{m.Seat(m.Awaited()).View(), len(events)}) != views[n] {
				t.Fatalf("seed %d: prompt %+v is listed as %+v, or comes back changed: %v", seed, want[n], prompts[n], err)
			}
		}
	}
}

func TestOrdersAreReadAsPeopleTypeThem(t *testing.T) {
	g := mt.Read(t, "../../web/e2e/positions/rich.tenka")
	enemy := g.Game().Enemies(g.Asked().Fief).First()
	name := g.Scenario.Fiefs[enemy].Name
	for text, want := range map[string]realm.Answer{
		"Attack " + name + " with 40 men and 20 rice": {Order: realm.War, To: enemy, Men: 40, Rice: 20},
		"war on " + name + " men=40, rice=20 lead":    {Order: realm.War, To: enemy, Men: 40, Rice: 20, Lead: true},
		"arson " + name + " 3":                        {Order: realm.SendNinja, Mission: realm.Arson, To: enemy, Ninja: 3},
		"give 10 rice to the peasants":                {Order: realm.Give, Whom: realm.ToPeasants, Rice: 10, InRice: true},
		"grow 50":                                     {Order: realm.Grow, Gold: 50},
		"tax 35%":                                     {Order: realm.Tax, Rate: 35},
	} {
		want.Prompt = realm.AskOrder
		if got, err := g.ReadAnswer(text); err != nil || got.Key() != want.Key() {
			t.Errorf("%q is read as %s, want %s: %v", text, got.Key(), want.Key(), err)
		}
	}
	for text, want := range map[string]string{
		"":                    "empty",
		"groww 5":             "did you mean grow",
		"war":                 "needs one of these: " + name,
		"war " + name + " 40": "men=N rice=N",
		"grow 99999":          `"gold" must be from 1 to`,
		"train 5":             "takes no amount",
		"give 10":             "needs a receiver",
	} {
		if _, err := g.ReadAnswer(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want one with %q", text, err, want)
		}
	}
}
