package match

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
)

// GoalKind names what a goal asks for.
type GoalKind string

// The kinds of goal.
const (
	// HoldFiefs is met as soon as the player holds Goal.Fiefs fiefs.
	HoldFiefs GoalKind = "fiefs"
	// TakeFief is met as soon as he holds Goal.Fief.
	TakeFief GoalKind = "take"
	// Survive is met if he is still in the game at the end of its last season.
	Survive GoalKind = "survive"
)

// Goal ends a solo game early, once it is met or its seasons have passed. It changes no rule.
type Goal struct {
	Kind    GoalKind `json:"kind" enum:"fiefs,take,survive"`
	Fiefs   int      `json:"fiefs,omitempty" doc:"How many to hold, for the kind fiefs"`
	Fief    int      `json:"fief,omitempty" doc:"The one to take, for the kind take"`
	Seasons int      `json:"seasons" doc:"The limit"`
}

// Score is how well a goal was met.
type Score struct {
	Seasons int `json:"seasons"`
	Fiefs   int `json:"fiefs"`
}

// Compare is positive if a is the better score. To survive takes everyone as long, so there the fiefs held count.
func (g *Goal) Compare(a, b Score) int {
	if g.Kind == Survive {
		return cmp.Compare(a.Fiefs, b.Fiefs)
	}
	return cmp.Compare(b.Seasons, a.Seasons)
}

// Daily marks the challenge of one date.
type Daily struct {
	Date string `json:"date" doc:"YYYY-MM-DD, in UTC"`
	Par  Score  `json:"par" doc:"The strategist's result"`
}

// checkGoal needs seats that have been checked.
func (s *Setup) checkGoal(land *scenario.Scenario) error {
	g := s.Goal
	switch {
	case g == nil && s.Daily != nil:
		return errors.New("a daily challenge needs a goal")
	case g == nil:
		return nil
	case !s.Solo() || s.Origin != nil:
		return errors.New("only a new solo game can have a goal; leave the goal out, or play alone")
	case g.Seasons < 1 || g.Seasons > MaxSeasons:
		return fmt.Errorf("a goal has a limit of 1 to %d seasons, not %d", MaxSeasons, g.Seasons)
	}
	start := realm.World{State: land.Base, Land: &land.Land}
	held := start.Holdings(start.Fiefs[s.Seats[s.HumanSeats().First()].Fief].Owner)
	switch g.Kind {
	case HoldFiefs:
		if g.Fiefs <= held.Len() || g.Fiefs > land.Land.FiefCount {
			return fmt.Errorf("%d fiefs are no goal for this lord; choose from %d to %d", g.Fiefs, held.Len()+1, land.Land.FiefCount)
		}
	case TakeFief:
		if !(land.Land.AllFiefs() &^ held).Has(g.Fief) {
			return fmt.Errorf("fief %d is no goal for this lord; choose another lord's, from 0 to %d", g.Fief, land.Land.FiefCount-1)
		}
	case Survive:
	default:
		return fmt.Errorf("there is no goal %q; choose fiefs, take or survive", g.Kind)
	}
	return nil
}

// soloHoldings returns the fiefs of a solo game's player.
func (m *Match) soloHoldings() realm.Set {
	seat := m.Setup.HumanSeats().First()
	if m.game.SeatsOut.Has(seat) {
		return 0
	}
	return m.game.Holdings(m.game.Seats[seat])
}

// Score returns how the player of a solo game stands.
func (m *Match) Score() Score { return Score{m.Seasons(), m.soloHoldings().Len()} }

// hasPlayed reports whether so many seasons are over. It holds only between two steps.
func (m *Match) hasPlayed(seasons int) bool { return m.Seasons() >= seasons && m.game.TurnoverIsNext() }

// goalMet holds only between two steps.
func (m *Match) goalMet() bool {
	goal, held := m.Setup.Goal, m.soloHoldings()
	switch goal.Kind {
	case HoldFiefs:
		return held.Len() >= goal.Fiefs
	case TakeFief:
		return held.Has(goal.Fief)
	case Survive:
	}
	return held != 0 && (m.hasPlayed(goal.Seasons) || m.game.Over)
}

// goalEnds reports whether a goal ends the game before its next step.
func (m *Match) goalEnds() bool {
	return m.Setup.Goal != nil && (m.goalMet() || m.hasPlayed(m.Setup.Goal.Seasons))
}

// Outcome is how a game stands for the people in it.
type Outcome string

// The outcomes.
const (
	Playing Outcome = "playing"
	// Won says that a person has united the land, or met the game's goal.
	Won  Outcome = "won"
	Lost Outcome = "lost"
	// Ended says that the game has played all of Setup.Seasons, or had no person in it.
	Ended Outcome = "ended"
)

// Outcome returns how the game stands.
func (m *Match) Outcome() Outcome {
	g, people := &m.game, m.Setup.HumanSeats()
	switch {
	case m.waiting:
		return Playing
	case g.Winner() != realm.Nobody && people.Has(g.SeatOf(g.Unifier())), m.Setup.Goal != nil && m.goalMet():
		return Won
	case people != 0 && (g.Over || people&^g.SeatsOut == 0), m.Setup.Goal != nil:
		return Lost
	}
	return Ended
}
