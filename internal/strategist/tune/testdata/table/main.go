// Command table seats the strategist against a bot of an earlier release. scripts/strategist-table.sh builds it, with
// that release's source under internal/released. Each side plays its own copy of the game, and both get the same answers.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"iter"
	"math"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	oldbot "github.com/tenka/tenka/internal/released/bot"
	oldrealm "github.com/tenka/tenka/internal/released/realm"
	oldrules "github.com/tenka/tenka/internal/released/rules"
	oldscenario "github.com/tenka/tenka/internal/released/scenario"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
)

var (
	seats      = flag.Int("seats", 2, "an even number of seats")
	pairs      = flag.Int("pairs", 50, "starts, each played twice with the seats exchanged")
	rival      = flag.String("rival", "strategist", "the release's bot")
	difficulty = flag.Int("difficulty", 2, "the difficulty")
	years      = flag.Int("years", 30, "the longest game")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// convert copies a value of one release into the same type of the other.
func convert[To any](from any) (to To) {
	must(0, json.Unmarshal(must(json.Marshal(from)), &to))
	return to
}

// released is the earlier release's game. It waits at each prompt until it is given the answer.
type released struct {
	oldrules.Game
	wait   func(oldrealm.Prompt) bool
	answer oldrealm.Answer
}

func (r *released) Decide(p oldrealm.Prompt) oldrealm.Answer {
	r.wait(p)
	return r.answer
}

func (r *released) Refused(refusal oldrealm.Refusal) { panic(refusal) }

// table is today's game, with the release's game in step beside it.
type table struct {
	rules.Game
	memory     *bot.MemoryTracker
	ours       realm.Set
	strategist bot.Bot

	old        released
	oldMemory  *oldbot.Witness
	rival      oldbot.Seated
	nextPrompt func() (oldrealm.Prompt, bool)
}

func (t *table) Decide(p realm.Prompt) (answer realm.Answer) {
	oldPrompt, _ := t.nextPrompt()
	if t.old.Dice.State != t.Dice.State {
		panic("the two releases play different games")
	}
	if seat := t.SeatOf(p.Lord); t.ours.Has(seat) {
		answer = bot.Ask(t.strategist, t.memory.SeatAt(seat, p), p)
	} else {
		answer = convert[realm.Answer](t.rival.DecideAt(t.oldMemory.Seat(seat), oldPrompt))
	}
	t.old.answer = convert[oldrealm.Answer](answer)
	return answer
}

func (t *table) Refused(refusal realm.Refusal) { panic(refusal) }

// play returns 1 if our seats outlive the rival's or end with more fiefs, 0 if theirs do, and otherwise a half.
func play(seed uint64, ours realm.Set) float64 {
	s, oldScenario := must(scenario.Builtin("17")), must(oldscenario.Builtin("17"))
	dice, choices, taken := realm.NewDice(^seed), rules.Choices{Difficulty: *difficulty}, realm.Set(0)
	for len(choices.Seats) < *seats {
		if fief := dice.Roll(s.Land.FiefCount, "table"); !taken.Has(fief) {
			taken.Add(fief)
			choices.Seats = append(choices.Seats, rules.Seat{Fief: fief, Abilities: rules.RollAbilitiesTotalling(&dice, 450)})
		}
	}
	t := &table{ours: ours, strategist: must(bot.New(bot.Strategist, seed)), rival: must(oldbot.New(*rival, seed)).(oldbot.Seated)}
	t.Land, t.Rules, t.Player = &s.Land, must(realm.ParseRules("nes", nil)), t
	t.old.Land, t.old.Rules, t.old.Player = &oldScenario.Land, must(oldrealm.ParseRules("nes", nil)), &t.old
	t.memory, t.oldMemory = bot.NewMemoryTracker(&t.Game, s), oldbot.NewWitness(&t.old.Game, oldScenario)
	t.Load(&s.Base, realm.NewDice(seed))
	t.old.Load(&oldScenario.Base, oldrealm.NewDice(seed))
	t.SetUp(choices)
	t.old.SetUp(convert[oldrules.Choices](choices))

	var fiefs [2]int
	t.nextPrompt, _ = iter.Pull(func(yield func(oldrealm.Prompt) bool) { // left waiting at the end, since a game cannot stop at a prompt
		for t.old.wait = yield; !t.old.Over; {
			t.oldMemory.PlaySeason()
		}
	})
	for season := 0; season < 4**years && !t.Over && (season == 0 || fiefs[0] > 0 && fiefs[1] > 0); season++ {
		t.memory.PlaySeason()
		fiefs = [2]int{}
		for seat, lord := range t.Seats[:t.SeatCount] {
			fiefs[realm.Bit(ours.Has(seat))] += t.Holdings(lord).Len() * realm.Bit(!t.SeatsOut.Has(seat))
		}
	}
	return float64(realm.Bit(fiefs[1] > fiefs[0])+realm.Bit(fiefs[1] >= fiefs[0])) / 2
}

func main() {
	flag.Parse()
	const evenSeats, firstSeed = 0x55, 1 << 36
	var sum, squares float64
	for pair := range uint64(*pairs) {
		score := (play(firstSeed+pair, evenSeats) + play(firstSeed+pair, evenSeats<<1)) / 2
		sum, squares = sum+score, squares+score*score
	}
	n := float64(*pairs)
	mean := sum / n
	fmt.Printf("%d seats against %s: %.1f%% ±%.1f of %d games\n", *seats, *rival, 100*mean, 196*math.Sqrt((squares/n-mean*mean)/n), 2**pairs)
}
