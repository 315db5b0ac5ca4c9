package analysis

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/view"
)

// playoutResult is how one game went after an answer.
type playoutResult struct {
	won, alive bool
	// seasons counts those that began after the prompt's.
	seasons int
}

// playout plays on from a match's prompt. It is the game's Player and Sink meanwhile.
//
// The rules cannot be entered in mid-step, so it repeats the step with the game's dice up to the prompt. There it
// forks: it takes dice of its own, and puts a guess in place of all that the seat cannot see.
type playout struct {
	rules.Game
	*fork
	memory *bot.MemoryTracker
	bot    bot.Bot
	yield  func()

	// The rest belongs to the game that is being played.
	seed             uint64
	answer           realm.Answer
	replayed, events int
	forked, answered bool
}

// fork is what every playout from one prompt shares.
type fork struct {
	match   *match.Match
	head    match.Head
	prompt  realm.Prompt
	seat    int
	guesses []realm.State
	// afterEvents is the number of the step's events after which a playout forks, or None if it forks at the prompt.
	afterEvents int
}

func newFork(m *match.Match) *fork {
	guesser := m.Guesser(m.Awaited())
	defer guesser.Release()
	f := &fork{match: m, head: m.Head(), seat: m.Awaited(), guesses: guesser.Samples(), afterEvents: realm.None}
	f.prompt, _ = m.Prompt()
	if f.prompt.Kind == realm.AskBid {
		// Rivals may have bid already, in secret and with the game's dice. Forking at the last news makes them bid anew.
		counter := f.newPlayout(bot.Pass, nil)
		counter.begin(realm.Answer{}, 0)
		counter.Player = stopAtFork{counter}
		counter.playStep()
		f.afterEvents = counter.events
	}
	return f
}

func (f *fork) newPlayout(botName string, yield func()) *playout {
	p := &playout{fork: f, yield: yield}
	p.bot, _ = bot.New(botName, 0) // the name has been checked
	p.Land, p.Rules, p.Player, p.Sink = &f.match.Scenario.Land, f.match.Game().Rules, p, p
	p.memory = bot.NewMemoryTracker(&p.Game, f.match.Scenario)
	return p
}

// stopAtFork is a Player that repeats the step's answers, and ends it at the prompt.
type stopAtFork struct{ *playout }

type stepStopped struct{}

func (s stopAtFork) Decide(p realm.Prompt) realm.Answer {
	if s.replayed == len(s.head.Pending) {
		panic(stepStopped{})
	}
	return s.playout.Decide(p)
}

func (p *playout) begin(answer realm.Answer, seed uint64) {
	start := p.match.StepStart()
	p.Load(&start, realm.Dice{State: p.head.Step.Dice})
	p.memory.Load(p.head.Step.Memories)
	p.bot.Reseed(seed)
	p.seed, p.answer, p.replayed, p.events, p.forked, p.answered = seed, answer, 0, 0, false, false
}

// play gives an answer, and has the bot play every seat until this one has won or lost, or the years are up.
func (p *playout) play(answer realm.Answer, seed uint64, years int, stopped func() bool) playoutResult {
	p.begin(answer, seed)
	p.playStep()
	today := view.Today(&p.match.Game().State)
	seasons := func() int { return int(view.Today(&p.State) - today) }
	alive := func() bool { return !p.SeatsOut.Has(p.seat) }
	won := func() bool { return alive() && p.Unifier() == p.Seats[p.seat] }
	for !p.Over && alive() && !won() && !stopped() && (seasons() < 4*years || !p.TurnoverIsNext()) {
		// Each step has dice of its own, so that two playouts of one seed share their luck even after their rolls have differed.
		step := realm.MaxFiefs
		if !p.TurnoverIsNext() {
			step = p.Order[p.Turn]
		}
		p.Dice = p.diceFor(uint64(view.Today(&p.State))<<8 | uint64(step))
		p.playStep()
	}
	return playoutResult{won(), alive(), seasons()}
}

func (p *playout) playStep() {
	defer func() {
		if found := recover(); found != nil && found != (stepStopped{}) {
			panic(found)
		}
	}()
	var before realm.State
	before.Seats = p.Seats
	copy(before.Fiefs[:], p.InPlay())
	p.memory.Step(&before)
}

func (p *playout) diceFor(step uint64) realm.Dice {
	return realm.NewDice(^realm.Scramble(p.seed) + step)
}

// Report implements realm.Sink.
func (p *playout) Report(realm.Event, realm.Set) {
	p.events++
	if p.events == p.afterEvents {
		p.forkHere()
	}
}

// Decide implements realm.Player.
func (p *playout) Decide(prompt realm.Prompt) realm.Answer {
	if !p.forked && p.replayed < len(p.head.Pending) {
		p.replayed++
		return p.head.Pending[p.replayed-1].Answer
	}
	if !p.forked {
		p.forkHere()
	}
	if !p.answered && prompt == p.prompt {
		// A fork before an auction has rolled the lord's luck anew, but he knows it.
		p.answered, p.Lords[prompt.Lord].Luck = true, p.match.Game().Lords[prompt.Lord].Luck
		return p.answer
	}
	if p.yield != nil {
		p.yield()
	}
	return bot.Ask(p.bot, p.memory.SeatAt(p.SeatOf(prompt.Lord), prompt), prompt)
}

// Refused implements realm.Player.
func (*playout) Refused(r realm.Refusal) {
	panic(fmt.Sprintf("an answer in a playout was refused: %s %s", r.Reason, r.Field))
}

// forkHere replaces the dice, the other lords' figures and the order of the turns to come.
func (p *playout) forkHere() {
	p.forked, p.Dice = true, p.diceFor(0)
	guess := &p.guesses[p.seed%uint64(len(p.guesses))]
	knownFiefs, knownLords := p.Holdings(p.prompt.Lord), realm.SetOf(p.prompt.Lord)
	if p.Battle.InProgress {
		for side := range p.Battle.Armies {
			knownFiefs.Add(p.Battle.Armies[side].Fief)
			knownLords.Add(p.Battle.Armies[side].Lord)
		}
	}
	for i := range (p.Land.AllFiefs() &^ knownFiefs).All() {
		f, guessed := &p.Fiefs[i], &guess.Fiefs[i]
		f.Values, f.Koku, f.Tax, f.Mix, f.Marks = guessed.Values, guessed.Koku, guessed.Tax, guessed.Mix, guessed.Marks
	}
	for number := range p.Land.LordCount {
		l, guessed := &p.Lords[number], &guess.Lords[number]
		l.Lifespan = cmp.Or(guessed.Lifespan, l.Lifespan)
		// A guess may lack a lord who has risen since the start, or have him dead.
		if !knownLords.Has(number) && guessed.Health > 0 {
			l.Age, l.Abilities, l.Sick = guessed.Age, guessed.Abilities, guessed.Sick
		}
	}
	if !p.TurnoverIsNext() {
		toCome := p.Order[p.Turn+1 : p.Land.FiefCount]
		slices.Sort(toCome)
		for i := range toCome {
			j := p.Roll(i+1, "whatif.order")
			toCome[i], toCome[j] = toCome[j], toCome[i]
		}
	}
}
