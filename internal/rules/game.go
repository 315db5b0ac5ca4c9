// Package rules plays a campaign, from set-up to unification (chapters 2 to 5, 7 and 11).
//
// Start with [Game.SetUp], then call [Game.Step] or [Game.PlaySeason] until the game is
// over. Where a person must decide, the rules ask the world's Player; [Game.Menu] lists
// the orders that are legal. A refused answer leaves the game unchanged.
//
// The package reads no clock, file or network. Under one Version, the same seed and
// answers give the same game on every machine. Each function names the rule that it
// plays, and "Quirk" marks an oddity of the original that is kept on purpose.
package rules

import (
	"github.com/tenka/tenka/internal/battle"
	"github.com/tenka/tenka/internal/realm"
)

// Version rises whenever a mended rule makes the same answers give another game.
const Version = 1

// Game is a world, with the rules as its methods.
type Game struct {
	realm.World
	// Battle is the hex battle that is being fought, or else the last one.
	Battle battle.Battle
	// Wars counts the wars fought through this Game, on the field or off it.
	Wars int

	// pendingBattle is a hex battle that waits for the end of this turn or turnover.
	pendingBattle realm.Attack
	battlePending bool
	// twoCapitals is only a hint for isUnified.
	twoCapitals [2]int
	borders     borders
}

// Load puts the game at the start of a step, whatever it was in the middle of.
func (g *Game) Load(state *realm.State, dice realm.Dice) {
	g.State, g.Dice = *state, dice
	g.Battle.InProgress, g.battlePending = false, false
	g.forgetBorders()
}

// TurnoverIsNext reports whether every fief has had this season's turn.
func (g *Game) TurnoverIsNext() bool { return g.Turn >= g.Land.FiefCount }

// Step plays the next part of game.loop: the turnover, or one fief's turn.
func (g *Game) Step() {
	if g.TurnoverIsNext() {
		g.Turnover()
		g.Turn = 0
	} else {
		g.TakeTurn(g.Order[g.Turn])
		g.Turn++
	}
	if g.Over {
		realm.Announce(&g.World, realm.GameEnded{Winner: g.Winner(), Year: g.Year})
	}
}

// PlaySeason plays on to the end of this season, or of the next if this one is done.
func (g *Game) PlaySeason() {
	for !g.Over {
		g.noteBorders()
		g.Step()
		if g.TurnoverIsNext() {
			break
		}
	}
	g.forgetBorders()
}

// Winner returns the man who has won the game, or Nobody (game.end).
func (g *Game) Winner() realm.Person {
	lord := g.Unifier()
	if !g.Over || g.Lost() || lord == realm.None {
		return realm.Nobody
	}
	return g.Lords[lord].Person
}

func (g *Game) queueBattle(attack realm.Attack) { g.pendingBattle, g.battlePending = attack, true }

// Short names for the book's arithmetic, so that formulas read as they are written there.

func bit(condition bool) int           { return realm.Bit(condition) }
func pct(a, p int) int                 { return realm.Pct(a, p) }
func share(a, b int) int               { return realm.Share(a, b) }
func isqrt(a int) int                  { return realm.Isqrt(a) }
func div(a, b int) int                 { return realm.Div(a, b) }
func cost(rate, n int) int             { return realm.Cost(rate, n) }
func afford(gold, rate, limit int) int { return realm.Afford(gold, rate, limit) }
