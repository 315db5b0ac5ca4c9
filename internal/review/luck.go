package review

import (
	"math"
	"slices"
	"sort"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
)

// Luck is a swing in the winning chance that the dice made.
type Luck struct {
	Year   int     `json:"year"`
	Season int     `json:"season"`
	Cause  Cause   `json:"cause"`
	Fief   int     `json:"fief" doc:"Where it happened, or -1"`
	Swing  float64 `json:"swing" doc:"The chance afterwards, less its mean over other dice. Below 0 is bad luck"`
	// at is the place of the order that led to it, or None.
	at int
}

// Cause is a stable code for what the dice did.
type Cause string

// The causes, from the one that is named first if a step has several.
const (
	LordDied      Cause = "lord_died"
	Betrayed      Cause = "betrayed"
	Rising        Cause = "rising"
	Invaded       Cause = "invaded"
	WarLost       Cause = "war_lost"
	MissionFailed Cause = "mission_failed"
	Plague        Cause = "plague"
	Typhoon       Cause = "typhoon"
	FellSick      Cause = "fell_sick"
	// The rest are good luck.
	WarWon        Cause = "war_won"
	MissionWorked Cause = "mission_worked"
	RivalDied     Cause = "rival_died"
	InvaderBeaten Cause = "invader_beaten"
)

// Causes lists the causes, in that order.
var Causes = []Cause{
	LordDied, Betrayed, Rising, Invaded, WarLost, MissionFailed, Plague, Typhoon, FellSick, WarWon, MissionWorked, RivalDied, InvaderBeaten,
}

func (c Cause) isGood() bool { return slices.Index(Causes, c) >= slices.Index(Causes, WarWon) }

const (
	minSwing    = 0.05
	luckSamples = 8
	maxLuck     = 6
)

// weighLuck plays a step that swung the game again with other dice, and notes how far the real one was from the mean.
func (r *reviewer) weighLuck(s *step) {
	p := &r.playout
	if len(s.events) == 0 || s.before.SeatsOut.Has(r.Seat) {
		return
	}
	after := p.chanceOf(&s.after.State)
	change := after - p.chanceOf(&s.before)
	if math.Abs(change) < minSwing {
		return
	}
	luck, found := r.causeOf(s, change > 0)
	if !found {
		return
	}
	// The orders of a player's turn are given again as they were. Everything after them is rolled afresh.
	var orders []realm.Answer
	for _, d := range s.decisions {
		if d.prompt.Kind == realm.AskOrder {
			orders, luck.at = append(orders, d.Answer), d.at
		}
	}
	// The steward fights the real step's battles too, so that the player's own tactics do not pass for luck.
	play := func(sample int) float64 {
		p.start(&s.before, s.dice, strategist.Quick, orders...)
		if sample != realm.None && orders == nil {
			p.reseed(sample)
		} else if sample != realm.None {
			p.onScriptEnd = func() { p.reseed(sample) }
		}
		p.Step()
		return p.finish().chance
	}
	var mean float64
	for n := range luckSamples {
		mean += play(n) / luckSamples
	}
	swing := after - mean
	if bySteward := play(realm.None) - mean; math.Abs(bySteward) < math.Abs(swing) {
		swing = bySteward
	}
	if luck.Swing = rounded(swing); swing*change > 0 && math.Abs(swing) >= minSwing {
		r.luck = append(r.luck, luck)
	}
}

// causeOf finds the event of a step that best explains a rise or a fall.
func (r *reviewer) causeOf(s *step, good bool) (luck Luck, found bool) {
	luck = Luck{Year: s.after.Year, Season: s.after.Season, at: realm.None}
	for _, event := range s.events {
		cause, fief := causeIn(event, &s.before, s.before.Seats[r.Seat])
		if cause != "" && cause.isGood() == good && (!found || slices.Index(Causes, cause) < slices.Index(Causes, luck.Cause)) {
			luck.Cause, luck.Fief, found = cause, fief, true
		}
	}
	return luck, found
}

// causeIn returns the cause that an event is for a lord, if any.
func causeIn(event realm.Event, before *realm.State, lord int) (Cause, int) {
	person := before.Lords[lord].Person
	when := func(applies bool, cause Cause, fief int) (Cause, int) {
		if applies {
			return cause, fief
		}
		return "", realm.None
	}
	switch e := event.(type) {
	case realm.LordDied:
		if e.Person != person {
			return RivalDied, e.Fief
		}
		return when(e.Cause == realm.Sickness || e.Cause == realm.OldAge, LordDied, e.Fief)
	case realm.Treachery:
		return when(e.Lord == person, Betrayed, realm.None)
	case realm.Unrest:
		return when(before.Fiefs[e.Fief].Owner == lord, Rising, e.Fief)
	case realm.Struck:
		return when(before.Fiefs[e.Fief].Owner == lord, Cause(e.Kind), e.Fief)
	case realm.FellSick:
		return when(e.Person == person, FellSick, realm.None)
	case realm.Ordered:
		cause := MissionFailed
		if e.Result == realm.Killed || e.Result == realm.Done {
			cause = MissionWorked
		}
		return when(e.Answer.Order == realm.SendNinja && before.Fiefs[e.Fief].Owner == lord, cause, e.Answer.To)
	case realm.WarEnded:
		won, fought := sideWon(e, person)
		byRole := [2][2]Cause{{Invaded, InvaderBeaten}, {WarLost, WarWon}}
		return when(fought && e.Kind == realm.Invasion, byRole[realm.Bit(e.Attacker == person)][realm.Bit(won)], e.Target)
	}
	return "", realm.None
}

// largestLuck returns the largest swings. It leaves out bad luck that a mistake invited: in its own step, or in the fief that it put at risk.
func (r *reviewer) largestLuck() []Luck {
	luck := slices.DeleteFunc(append([]Luck{}, r.luck...), func(l Luck) bool {
		return l.Swing < 0 && slices.ContainsFunc(r.badOrders, func(m Mistake) bool {
			seasons := 4*(l.Year-m.Year) + l.Season - m.Season
			invited := (l.Cause == Invaded || l.Cause == Rising) && (m.Fief == l.Fief || m.Why.Fief == l.Fief || m.Why.Reason == LordAtRisk)
			return m.At == l.at || invited && seasons >= 0 && seasons <= horizon
		})
	})
	sort.SliceStable(luck, func(i, j int) bool { return math.Abs(luck[i].Swing) > math.Abs(luck[j].Swing) })
	luck = luck[:min(len(luck), maxLuck)]
	sort.SliceStable(luck, func(i, j int) bool { return 4*luck[i].Year+luck[i].Season < 4*luck[j].Year+luck[j].Season })
	return luck
}
