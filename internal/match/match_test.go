package match_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

// gameJSON returns the whole game as it stands, except its play statistics and the names of future lords.
func gameJSON(g *mt.Game) string {
	record := *g.Record
	record.Answers = append([]match.RecordedAnswer{}, record.Answers...)
	record.Head.PlayStats, record.Head.Names = match.PlayStats{}, g.People()
	return mt.JSON([]any{record.Head, record.History, g.Game().Form(g.Game().Land), g.Game().Dice.State, g.Asked(), g.Seat(0).View(), g.Orders()})
}

// engineOnly plays answers on the engine alone, and keeps the game as it is when they run out.
type engineOnly struct {
	rules.Game
	answers []match.RecordedAnswer
	events  []string
}

func (b *engineOnly) Decide(realm.Prompt) realm.Answer {
	if len(b.answers) == 0 {
		panic(b)
	}
	answer := b.answers[0].Answer
	b.answers = b.answers[1:]
	return answer
}

func (b *engineOnly) Refused(r realm.Refusal) { panic(r) }

func (b *engineOnly) Report(event realm.Event, told realm.Set) {
	seats := 0
	for seat, lord := range b.Seats[:b.SeatCount] {
		if told.Has(lord) && !b.SeatsOut.Has(seat) {
			seats |= 1 << seat
		}
	}
	if told == realm.Everyone {
		seats = match.Public
	}
	if seats != 0 {
		b.events = append(b.events, mt.JSON([]any{event.EventKind(), event, seats}))
	}
}

func playOnEngine(g *mt.Game) (b *engineOnly) {
	b = &engineOnly{answers: g.Record.Answers}
	b.Land, b.Rules, b.Player, b.Sink = g.Game().Land, g.Game().Rules, b, b
	b.Load(&g.Scenario.Base, realm.NewDice(g.Setup.Seed))
	b.SetUp(g.Setup.Choices)
	defer func() {
		if found := recover(); found != nil && found != b {
			panic(found)
		}
	}()
	for !b.Over {
		b.Step()
	}
	return b
}

// storedOdds matches what a match adds to a War order, and the engine alone does not.
var storedOdds = regexp.MustCompile(`,"odds":\{[^}]*\}`)

func TestResumingAtEveryPromptGivesTheSameGameAsTheEngineAlone(t *testing.T) {
	t.Parallel()
	asked := map[realm.PromptKind]bool{}
	for seed := range uint64(16) {
		steady, stopped, random := mt.New(t, mt.Varied(seed)), mt.New(t, mt.Varied(seed)), mt.Bot(bot.Random, seed)
		for n := 0; n < 80 && !steady.Finished(); n++ {
			asked[steady.Asked().Kind] = true
			answer := random.Decide(steady.Game(), steady.Asked())
			steady.Give(answer)
			stopped.Record.Head = mt.Reread(stopped.Record.Head)
			stopped = mt.Open(t, stopped.Record)
			stopped.Give(mt.Reread(answer))
		}
		if gameJSON(steady) != gameJSON(stopped) {
			t.Fatalf("seed %d: stopping gave another game", seed)
		}
		want := playOnEngine(stopped)
		if got := stopped.Game(); mt.JSON(got.Form(got.Land)) != mt.JSON(want.Form(got.Land)) || got.Dice != want.Dice || len(stopped.Record.Events) != len(want.events) {
			t.Fatalf("seed %d: the bare engine ends elsewhere", seed)
		}
		for i, e := range stopped.Record.Events {
			if got := storedOdds.ReplaceAllString(mt.JSON([]any{e.Kind, e.Data, e.Seats}), ""); got != want.events[i] {
				t.Fatalf("seed %d: event %d is %s, want %s", seed, i, got, want.events[i])
			}
		}
		if _, err := mt.Reread(stopped.Record).Replay(); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
	if len(asked) < 7 {
		t.Errorf("the games met only the prompts %v", asked)
	}
}

func TestARefusedMoveChangesNothing(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		g, untouched, random := mt.New(t, mt.Varied(seed)), mt.New(t, mt.Varied(seed)), mt.Bot(bot.Random, seed)
		for n := 0; n < 60 && !g.Finished(); n++ {
			kind := g.Asked().Kind
			wrong := []match.Move{{Answer: realm.Answer{Prompt: "riddle"}}, {Auto: "war"}}
			switch kind {
			case realm.AskOrder, realm.AskBid, realm.AskPrice, realm.AskUnit:
				wrong = append(wrong, match.Move{Answer: realm.Answer{Prompt: kind, Order: realm.Grow, Gold: 1 << 30}})
			default:
				wrong = append(wrong, match.Move{Auto: match.PassSeason})
			}
			for _, move := range wrong {
				if _, err := g.Play(move); !errors.As(err, new(match.RefusedError)) || err.Error() == "" {
					t.Fatalf("seed %d: %+v at %s gave %v", seed, move, kind, err)
				}
			}
			if g.Game().State != untouched.Game().State || g.Asked() != untouched.Asked() || mt.JSON(g.Head()) != mt.JSON(untouched.Head()) {
				t.Fatalf("seed %d: a refusal at %s changed the game", seed, kind)
			}
			answer := random.Decide(g.Game(), g.Asked())
			g.Give(answer)
			untouched.Give(answer)
		}
		if gameJSON(g) != gameJSON(untouched) {
			t.Fatalf("seed %d: refusals changed the history", seed)
		}
	}
}

func TestPrivateEventsReachOnlyTheirSeat(t *testing.T) {
	setup := mt.Setup("17", 3, mt.Shinano, mt.Echigo)
	setup.House = []string{"truce"}
	g := mt.New(t, setup)
	g.PlayUntil(mt.Bot(bot.Caretaker, 1), 100, func(realm.Prompt) bool { return g.Game().Season == realm.Winter })
	want, seen := map[int]int{mt.Shinano: 0b01, mt.Echigo: 0b10}, 0
	for _, e := range g.Record.Events {
		switch e.Kind {
		case "ordered", "harvest":
			if seen++; e.Seats != want[mt.Must(fiefOf(e))] {
				t.Errorf("%s %s is told to seats %b", e.Kind, e.Data, e.Seats)
			}
		case "season", "war_began", "fief_taken":
			if e.Seats != match.Public {
				t.Errorf("%s is told only to seats %b", e.Kind, e.Seats)
			}
		}
	}
	if seen != 8 {
		t.Errorf("%d private events, want three orders and a harvest for each of two", seen)
	}
}

func fiefOf(e match.Event) (int, error) {
	var data struct{ Fief int }
	err := json.Unmarshal(e.Data, &data)
	return data.Fief, err
}

func TestNewLordsHaveNamesOfTheirOwn(t *testing.T) {
	t.Parallel()
	setup := mt.Setup("50", 1)
	setup.Seasons = 600
	g := mt.New(t, setup)
	if !g.Finished() || g.Game().Risen < 50 || len(g.People()) != realm.MaxLords+g.Game().Risen {
		t.Fatalf("%d lords rose, and %d have names", g.Game().Risen, len(g.People()))
	}
	taken := map[string]bool{}
	for _, person := range g.People() {
		if taken[person.Name] || person.Kanji == "" {
			t.Errorf("%+v is not a name of his own", person)
		}
		taken[person.Name] = true
	}
	if _, err := g.Answer(mt.Pass); !errors.Is(err, match.ErrFinished) {
		t.Errorf("a move after the end gave %v", err)
	}
}

// Source of truth: season.honnoji.
func TestHonnojiHandsTheSeatToTheHeir(t *testing.T) {
	land := &mt.Must(scenario.Builtin("50")).Land
	owari, kyoto := land.Owari, land.Kyoto
	g := mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		g := mt.NewEdited(t, mt.Setup("50", seed, owari), func(s *realm.State) {
			mt.GiveFiefs(s, append(land.Neighbours[kyoto].List(), owari, kyoto)...)
			s.Fiefs[owari].Capital, s.Fiefs[kyoto].Capital, s.Lords[land.Oda].Age = false, true, 48
			s.Fiefs[kyoto].Morale = 0
		})
		return g, g.Asked().Kind == realm.AskDeploy && g.Game().Battle.Kind == realm.Honnoji
	})
	if outlook := g.Guesser(0).Outlook(); len(outlook.Forecasts) != 1 {
		t.Errorf("besieged in Kyoto, he has forecasts for %d fiefs", len(outlook.Forecasts))
	}
	g.PlayUntil(mt.Bot(bot.Pass, 1), 1000, func(p realm.Prompt) bool { return p.Kind == realm.AskOrder })
	g = mt.Open(t, mt.Reread(g.Record))
	player, v := g.Summary().Players[0], g.Seat(0).View()
	if g.Awaited() != 0 || player.Out || int(player.Person) != land.Hideyoshi() || !v.Fiefs[kyoto].Mine {
		t.Errorf("seat %d is awaited, and the first is %+v", g.Awaited(), player)
	}
	if lost := v.Fiefs[land.Neighbours[kyoto].Last()]; lost.Mine || lost.Values.Town != mt.Plenty.Town {
		t.Errorf("a fief that he has lost is remembered as %+v", lost)
	}
	if outlook := g.Guesser(0).Outlook(); len(outlook.Forecasts) != player.Fiefs {
		t.Errorf("the heir has forecasts for %d of %d fiefs", len(outlook.Forecasts), player.Fiefs)
	}
}

func TestACorrectedRuleKeepsTheAnswersThatFit(t *testing.T) {
	loan := realm.Answer{Prompt: realm.AskOrder, Order: realm.Loan, Gold: 10}
	for _, fits := range []bool{true, false} {
		g := mt.Rich(t)
		g.Give(loan)
		debt, restarts := g.Game().Fiefs[mt.Yamashiro].Debt, 0
		g.Record.Head.RulesVersion = rules.Version - 1
		if !fits {
			g.Record.Head.Pending[0].Answer.Gold, debt, restarts = 1<<20, mt.Plenty.Debt, 1
		}
		g = mt.Open(t, g.Record)
		if got := g.Game().Fiefs[mt.Yamashiro].Debt; got != debt || len(mt.Told[match.StepRestarted](g)) != restarts ||
			len(mt.Told[realm.Ordered](g)) != 1-restarts || g.Record.Head.RulesVersion != rules.Version || g.Record.CheckCounts() != nil {
			t.Errorf("fits %v: the debt is %d, want %d, after %s", fits, got, debt, mt.JSON(g.Record.Events))
		}
		g.Give(mt.Pass)
	}
}
