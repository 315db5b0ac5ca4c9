package match_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/realm"
)

// anyMove is a random answer, which is sometimes a standing order, or else an Auto.
func anyMove(g *mt.Game, random bot.Bot, dice *realm.Dice) match.Move {
	p := g.Asked()
	move := match.Move{Answer: random.Decide(g.Game(), p)}
	switch roll := dice.Roll(4, "test"); {
	case p.Kind == realm.AskDeploy && roll == 0:
		move.Auto = match.DeployArmy
	case p.Kind == realm.AskUnit && roll == 0:
		move.Auto = match.FinishBattle
	case p.Kind == realm.AskOrder && roll == 0:
		move.Auto = match.PassSeason
	default:
		move.Standing = g.CanStand(p) && slices.Contains(realm.StandingOrders, move.Answer.Order)
	}
	return move
}

func TestUndoRestoresEveryEarlierPosition(t *testing.T) {
	t.Parallel()
	stops, seasons := 0, 0
	for seed := range uint64(8) {
		setup := mt.Setup("17", seed, mt.Yamashiro)
		setup.Rules = realm.RuleSetNames[seed%3]
		g := mt.NewEdited(t, setup, func(s *realm.State) { mt.GiveFiefs(s, mt.Yamashiro, mt.Settsu, mt.Iga, mt.Omi) })
		random, dice := mt.Bot(bot.Random, seed), realm.NewDice(seed)
		var moves []match.Move
		positions := []string{gameJSON(g)}
		for len(moves) < 40 && !g.Finished() {
			moves = append(moves, anyMove(g, random, &dice))
			g.Keep(g.Play(moves[len(moves)-1]))
			positions = append(positions, gameJSON(g))
		}
		stops, seasons = stops+len(mt.Told[match.StandingStopped](g)), seasons+g.Seasons()
		g = mt.Open(t, mt.Reread(g.Record))
		for n := range slices.Backward(moves) {
			if g.Keep(g.Undo(g.Record)); gameJSON(g) != positions[n] {
				t.Fatalf("seed %d: undoing move %d, %+v, gave another position", seed, n, moves[n])
			}
		}
		if _, err := g.Undo(g.Record); !errors.Is(err, match.ErrNothingToUndo) || g.Head().PlayStats.Undos != len(moves) {
			t.Fatalf("seed %d: one undo too many gave %v, after %d", seed, err, g.Head().PlayStats.Undos)
		}
		for _, move := range moves {
			g.Keep(g.Play(move))
		}
		if gameJSON(g) != positions[len(moves)] {
			t.Fatalf("seed %d: the same moves met other dice", seed)
		}
	}
	if stops < 3 || seasons < 40 {
		t.Errorf("only %d stopped orders and %d seasons were undone", stops, seasons)
	}
}

// arrangeAnything sometimes changes the steward's duties, and sometimes plans an order.
func arrangeAnything(g *mt.Game, dice *realm.Dice) {
	var direct []int
	for fief := range g.Game().Holdings(g.Game().Seats[0]).All() {
		if g.Game().Fiefs[fief].Policy == realm.Direct {
			direct = append(direct, fief)
		}
	}
	fief := direct[dice.Roll(len(direct), "test")]
	switch dice.Roll(4, "test") {
	case 0:
		oneIn := func(n int) []int {
			return slices.DeleteFunc(slices.Clone(direct), func(int) bool { return dice.Roll(n, "test") != 0 })
		}
		steward := match.Steward{Fiefs: oneIn(2), AsksFirst: dice.Roll(4, "test") == 0, Interior: dice.Roll(3, "test") > 0, Kept: oneIn(1 + 3*dice.Roll(2, "test"))}
		if dice.Roll(4, "test") > 0 {
			steward.Rally = &fief
			if asked := g.Asked().Fief; g.Asked().Kind != realm.AskOrder && slices.Contains(direct, asked) {
				steward.Rally = &asked // a battle may well move it
			}
		}
		g.Keep(g.SetSteward(0, steward))
	case 1, 2:
		if fief != g.Asked().Fief {
			g.Keep(g.Plan(0, fief, &mt.Pass))
		}
	}
}

func TestAnyMoveThenUndoGivesBackThePositionOrdersPlansAndSteward(t *testing.T) {
	t.Parallel()
	plansChanged, stewardChanged, rallyChanged, keptChanged, joined := 0, 0, 0, 0, 0
	for seed := range uint64(9) {
		g := mt.NewEdited(t, mt.Setup("17", seed, mt.Yamashiro), func(s *realm.State) {
			mt.GiveFiefs(s, mt.Yamashiro, mt.Settsu, mt.Iga, mt.Omi)
			if seed >= 6 { // a realm with an interior
				mt.GiveFiefs(s, mt.Yamato, mt.Ise)
			}
		})
		random, dice := mt.Bot(bot.Random, seed), realm.NewDice(seed)
		for n := 0; n < 30 && !g.Finished(); n++ {
			arrangeAnything(g, &dice)
			move := anyMove(g, random, &dice)
			if dice.Roll(5, "test") == 0 {
				move = match.Move{Auto: match.StewardActs}
			}
			if _, found := g.RallyOrder(); found && dice.Roll(3, "test") == 0 {
				move, joined = match.Move{Auto: match.JoinRally}, joined+1
			}
			duties := g.Steward(0)
			before, plans, steward := gameJSON(g), mt.JSON(g.Head().Plans), mt.JSON(g.Head().Stewards)
			g.Keep(g.Play(move))
			if mt.JSON(g.Head().Plans) != plans && plans != "null" {
				plansChanged++
			}
			if mt.JSON(g.Head().Stewards) != steward && steward != "null" {
				stewardChanged++
			}
			rallyChanged += realm.Bit(mt.JSON(g.Steward(0).Rally) != mt.JSON(duties.Rally))
			keptChanged += realm.Bit(!slices.Equal(g.Steward(0).Kept, duties.Kept))
			g = mt.Open(t, mt.Reread(g.Record))
			if g.Keep(g.Undo(g.Record)); gameJSON(g) != before {
				t.Fatalf("seed %d: undoing move %d, %+v, left the plans %v and the steward %v", seed, n, move, g.Head().Plans, g.Head().Stewards)
			}
			g.Keep(g.Play(move))
		}
	}
	if plansChanged < 20 || stewardChanged < 5 {
		t.Errorf("only %d moves changed a plan, and %d the steward's fiefs", plansChanged, stewardChanged)
	}
	if rallyChanged < 3 || keptChanged < 2 || joined < 5 {
		t.Errorf("only %d moves changed the rally point, %d changed the kept fiefs, and %d joined the rally", rallyChanged, keptChanged, joined)
	}
}

func TestUndoingAConquestDropsWhatWasArrangedForIt(t *testing.T) {
	g := mt.Rich(t)
	war := mt.Invade(&g.Game().Fiefs[mt.Yamashiro], mt.Omi)
	war.Lead = true
	g.Give(war)
	g.Keep(g.Play(match.Move{Auto: match.FinishBattle}))
	g.Keep(g.SetSteward(0, match.Steward{Fiefs: []int{mt.Omi, mt.Settsu}, AsksFirst: true}))
	g.Keep(g.Plan(0, mt.Omi, &mt.Pass))
	g.Keep(g.Undo(g.Record))
	if head := g.Head(); mt.JSON(head.Stewards[0]) != `{"fiefs":[14],"asks_first":true}` || len(head.Plans) > 0 {
		t.Errorf("the steward is %+v, and the plans are %v", head.Stewards[0], head.Plans)
	}
}

func playedGame(t *testing.T, setup match.Setup) *mt.Game {
	t.Helper()
	g := mt.New(t, setup)
	if !g.PlayUntil(mt.Bot(bot.Caretaker, 1), 500, func(p realm.Prompt) bool { return g.Game().Year == 1562 && p.Kind == realm.AskOrder }) {
		t.Fatal("the game did not last two years")
	}
	return g
}

func TestBranchingGoesBackToASeasonsStart(t *testing.T) {
	setup := mt.Setup("17", 3, mt.Echigo)
	g, want := playedGame(t, setup), mt.New(t, setup)
	want.PlayUntil(mt.Bot(bot.Caretaker, 1), 500, func(realm.Prompt) bool { return len(want.Record.Seasons) == 5 })
	for _, missing := range []int{-1, len(g.Record.Seasons)} {
		if _, err := g.Branch(g.Record, missing); !errors.Is(err, match.ErrNoSuchSeason) {
			t.Errorf("season %d gave %v", missing, err)
		}
	}
	g.Keep(g.Branch(g.Record, 4))
	if g.Game().State != want.Game().State || mt.JSON(g.Record.History) != mt.JSON(want.Record.History) || g.Head().PlayStats.Reloads != 1 {
		t.Errorf("the branch is in season %d of %d, and not as that was", g.Game().Season, g.Game().Year)
	}
	g.Give(mt.Pass)
	if _, err := g.Record.Replay(); err != nil {
		t.Error(err)
	}
}

func TestOnlyASoloGameThatIsNotIronmanGoesBack(t *testing.T) {
	ironman := mt.Setup("17", 3, mt.Echigo)
	ironman.Ironman = true
	for _, setup := range []match.Setup{ironman, mt.Setup("17", 3, mt.Echigo, mt.Shinano)} {
		g := playedGame(t, setup)
		_, undo := g.Undo(g.Record)
		_, branch := g.Branch(g.Record, 1)
		if !errors.Is(undo, match.ErrNoRewind) || !errors.Is(branch, match.ErrNoRewind) || g.CanExport() {
			t.Errorf("undo gave %v, and branching %v", undo, branch)
		}
	}
}

func TestReplayFindsTampering(t *testing.T) {
	g := playedGame(t, mt.Setup("17", 3, mt.Echigo))
	for name, c := range map[string]struct {
		tamper func(*match.Record)
		want   string
	}{
		"another legal answer": {func(r *match.Record) { r.Answers[0].Answer = mt.Pass }, ""},
		"an illegal answer":    {func(r *match.Record) { r.Answers[0].Answer.Order = realm.Send }, "answer 1 of"},
		"a lost answer":        {func(r *match.Record) { r.Answers = r.Answers[:len(r.Answers)-1] }, "another position"},
		"the seed":             {func(r *match.Record) { r.Setup.Seed++ }, ""},
		"the house rules":      {func(r *match.Record) { r.Setup.House = []string{"truce"} }, ""},
		"a season's gold":      {func(r *match.Record) { r.Seasons[3].State.Fiefs[1].Gold++ }, "from season 3 of 1560"},
		"a season's dice":      {func(r *match.Record) { r.Seasons[3].Dice++ }, "from season 3 of 1560"},
		"the present":          {func(r *match.Record) { r.Head.Step.State.Fiefs[1].Men++ }, "another position"},
		"under older rules":    {func(r *match.Record) { r.Setup.Seed, r.Head.RulesVersion = 4, 0 }, "rules version 0"},
	} {
		record := mt.Reread(g.Record)
		c.tamper(record)
		if _, err := record.Replay(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want an error with %q", name, err, c.want)
		}
	}
}

func TestUndoingADefeatEndsTheAutoMoveThatLedToIt(t *testing.T) {
	var before string
	g := mt.FirstSeed(t, func(seed uint64) (*mt.Game, bool) {
		setup := mt.Setup("17", seed, mt.Mino)
		setup.House = []string{"truce"}
		g := mt.NewEdited(t, setup, func(s *realm.State) { s.Fiefs[mt.Mino].Men = 0 })
		before = gameJSON(g)
		g.Keep(g.Play(match.Move{Auto: match.PassSeason}))
		return g, g.Finished() && g.Game().Season == realm.Spring
	})
	if g.Keep(g.Undo(g.Record)); gameJSON(g) != before {
		t.Errorf("it is not as it was, and has the runs %v", g.Head().Runs)
	}
}
