package realm

// Player makes the decisions that the rules leave to people.
type Player interface {
	// Decide answers a prompt.
	Decide(Prompt) Answer
	// Refused says that the last answer changed nothing. The prompt will come again.
	Refused(Refusal)
}

// PromptKind names a kind of decision.
type PromptKind string

// The prompts.
const (
	AskOrder    PromptKind = "order"
	AskBid      PromptKind = "bid"
	AskAppease  PromptKind = "appease"
	AskMarriage PromptKind = "marriage-offer"
	AskPact     PromptKind = "pact-offer"
	AskPay      PromptKind = "pay"
	AskPrice    PromptKind = "price"
	AskDeploy   PromptKind = "deploy"
	AskUnit     PromptKind = "unit"
)

// PromptKinds lists the kinds of prompt.
var PromptKinds = []PromptKind{AskOrder, AskBid, AskAppease, AskMarriage, AskPact, AskPay, AskPrice, AskDeploy, AskUnit}

// Prompt is a question to one lord's player.
type Prompt struct {
	Kind PromptKind
	Lord int
	// Fief is the player's fief that the question concerns.
	Fief int
	// Other is the fief on offer, or the other party's, or None.
	Other int
	// Gold is the price named, or the most that a bid or a price can be.
	Gold int
	// Tie is the order, Pact or Marry, that a price is for.
	Tie Order
	// Merchant says whether Trade is open.
	Merchant bool
	// Side and Unit name the unit to deploy or command.
	Side Side
	Unit int
}

// Reason says why an answer is refused (order.refusals). Allowed is its zero value.
type Reason string

// The reasons.
const (
	Allowed    Reason = ""
	NoGold     Reason = "no_gold"
	NoRice     Reason = "no_rice"
	NoMen      Reason = "no_men"
	NoPeasants Reason = "no_peasants"
	AtLimit    Reason = "at_limit"
	NoTargets  Reason = "no_targets"
	BadTarget  Reason = "bad_target"
	BadAmount  Reason = "bad_amount"
	BadMix     Reason = "bad_mix"
	Unchanged  Reason = "unchanged"
	NotCapital Reason = "not_capital"
	TooSick    Reason = "sick"
	NoMerchant Reason = "no_merchant"
	NoCredit   Reason = "no_credit"
	NoDebt     Reason = "no_debt"
	LordAbsent Reason = "lord_absent"

	BadCell      Reason = "bad_cell"
	NotInvasion  Reason = "not_invasion"
	NotCommander Reason = "not_commander"
	NoRefuge     Reason = "no_refuge"
	HouseRule    Reason = "house_rule"
	Malformed    Reason = "malformed"
)

// Reasons lists the reasons for a refusal, so it leaves out Allowed.
var Reasons = []Reason{
	NoGold, NoRice, NoMen, NoPeasants, AtLimit, NoTargets, BadTarget, BadAmount, BadMix, Unchanged, NotCapital, TooSick,
	NoMerchant, NoCredit, NoDebt, LordAbsent, BadCell, NotInvasion, NotCommander, NoRefuge, HouseRule, Malformed,
}

// Refusal is a Reason, with the field of the answer at fault and its legal range where there is one.
type Refusal struct {
	Reason Reason
	Field  string
	Range  Range
}

// Range is the least and the most that an amount can be.
type Range [2]int

// Holds reports whether n is within the range.
func (r Range) Holds(n int) bool { return r[0] <= n && n <= r[1] }

// Check refuses an amount outside the range.
func (r Range) Check(field string, n int) Refusal {
	if r.Holds(n) {
		return Refusal{}
	}
	return Refusal{Reason: BadAmount, Field: field, Range: r}
}

// Accepts reports whether a check allowed the player's answer. If it did not, the player is told why.
func (w *World) Accepts(verdict Refusal) bool {
	if verdict.Reason != Allowed {
		w.Player.Refused(verdict)
	}
	return verdict.Reason == Allowed
}
