package tenka

// Bot plays a seat.
type Bot interface {
	// Decide answers a prompt. The view and the prompt are the bot's own, to keep or to change.
	Decide(*View, *Prompt) Answer
}

// Builtin names a built-in bot. Put one in a [Seat], or call its Decide to leave one prompt to it.
type Builtin string

// The built-in bots.
const (
	// PassBot gives no order, bids nothing, refuses every offer and stands still in battle.
	PassBot Builtin = "pass"
	// RandomBot gives a random legal answer, but never quits.
	RandomBot Builtin = "random"
	// Caretaker keeps its fiefs fed, calm and garrisoned, and starts no war.
	Caretaker Builtin = "caretaker"
	// Strategist plays to unite the land, by trying its options on guesses of the true state.
	Strategist Builtin = "strategist"
	// QuickStrategist is the Strategist with less thought, and DeepStrategist with more.
	QuickStrategist Builtin = "strategist:quick"
	DeepStrategist  Builtin = "strategist:deep"
	// Rush plays as speedrunners do: it assassinates a neighbouring lord, and buys his vacant land.
	Rush Builtin = "rush"
)

// Decide returns Answer{By: b}. The built-in bot makes its choice only when that answer is played,
// because it needs the engine, which a view and a prompt do not lead to.
func (b Builtin) Decide(*View, *Prompt) Answer { return Answer{By: b} }
