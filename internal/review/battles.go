package review

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// Samples of the dice behind a verdict. Once the armies are deployed, only bribes roll any.
const deploySamples, moveSamples = 6, 2

// judgeBattles looks for the turning move of each battle that the seat fought in a step, and reports whether it found one.
func (r *reviewer) judgeBattles(s *step) (found bool) {
	battles := map[int][]int{}
	var wars []int
	for i, d := range s.decisions {
		if d.seat == r.Seat && (d.prompt.Kind == realm.AskDeploy || d.prompt.Kind == realm.AskUnit) {
			battles[d.war], wars = append(battles[d.war], i), append(wars, d.war)
		}
	}
	for _, war := range slices.Compact(wars) {
		r.review.Battles++
		b := battleReview{reviewer: r, step: s, moves: battles[war]}
		if mistake, turned := b.judge(); turned {
			r.badMoves, found = append(r.badMoves, mistake), true
		}
	}
	return found
}

// battleReview judges one battle by letting the steward take it over at different moves. Nothing on the field is hidden.
type battleReview struct {
	*reviewer
	step *step
	// moves are the places of the seat's own among the step's decisions.
	moves []int
}

// answersBefore returns the step's answers up to one of the seat's moves.
func (b *battleReview) answersBefore(move int) (answers []realm.Answer) {
	for _, d := range b.step.decisions[:b.moves[move]] {
		answers = append(answers, d.Answer)
	}
	return answers
}

// takeOver lets the steward fight on from a move, with the game's dice. After the last move, it is the battle as it was fought.
func (b *battleReview) takeOver(move int) outcome {
	var script []realm.Answer
	if move < len(b.moves) {
		script = b.answersBefore(move)
	} else {
		script = append(b.answersBefore(move-1), b.step.decisions[b.moves[move-1]].Answer)
	}
	b.playout.start(&b.step.before, b.step.dice, strategist.Normal, script...)
	b.playout.Step()
	return b.playout.finish()
}

func (b *battleReview) judge() (mistake Mistake, turned bool) {
	actual := b.takeOver(len(b.moves))
	if actual.won && !b.wasBloody() {
		return mistake, false
	}
	from, best := 0, b.takeOver(0)
	// Where the steward's own deployment loses, the player's may yet have been winnable.
	deployed := slices.IndexFunc(b.moves, func(i int) bool { return b.step.decisions[i].prompt.Kind == realm.AskUnit })
	if !actual.won && !best.won && deployed > 0 {
		if later := b.takeOver(deployed); later.won {
			from, best = deployed, later
		}
	}
	winnable := best.won && !actual.won
	if !winnable && severity(best.chance, best.chance-actual.chance) < minSeverity {
		return mistake, false
	}
	// Halve the moves, keeping the half in which the win, or else the most chance, was lost.
	for to, worst := len(b.moves), actual; to-from > 1; {
		middle := (from + to) / 2
		o := b.takeOver(middle)
		if winnable && o.won || !winnable && best.chance-o.chance < o.chance-worst.chance {
			from, best = middle, o
		} else {
			to, worst = middle, o
		}
	}
	return b.compare(from, best.first, !actual.won)
}

// wasBloody reports whether the seat lost a tenth of its men in the battle that was just fought.
func (b *battleReview) wasBloody() bool {
	lord, before := b.step.before.Seats[b.Seat], 0
	for i := range b.playout.InPlay() {
		if f := &b.step.before.Fiefs[i]; f.Owner == lord {
			before += f.Men
		}
	}
	side := b.step.decisions[b.moves[0]].prompt.Side
	fought := &b.playout.Battle
	began := fought.Army.Men
	if side == realm.Defender {
		began = b.step.before.Fiefs[fought.Target].Men
	}
	return 10*(began-fought.Armies[side].Men) > before
}

// compare plays a move and the steward's with other dice than the game's, so that a move is not blamed for its luck.
func (b *battleReview) compare(move int, better realm.Answer, lost bool) (mistake Mistake, turned bool) {
	d, p := b.step.decisions[b.moves[move]], &b.playout
	if sameAnswer(d.Answer, better) {
		return mistake, false
	}
	mistake = Mistake{At: d.at, Played: d.Answer, Better: better}
	try := func(a realm.Answer, sample int) outcome {
		p.start(&b.step.before, b.step.dice, strategist.Normal, append(b.answersBefore(move), a)...)
		p.onScriptEnd = func() {
			p.reseed(sample)
			field := view.Seat{Game: &p.Game, Number: b.Seat}.View().Battle
			mistake.Year, mistake.Season, mistake.Fief = p.Year, p.Season, field.Target
			mistake.Battle = &BattleMove{*field, d.prompt.Side, d.prompt.Unit}
		}
		p.Step()
		return p.finish()
	}
	samples := moveSamples
	if d.prompt.Kind == realm.AskDeploy {
		samples = deploySamples
	}
	var c comparison
	var chance, cost float64
	for n := range samples {
		c.played, c.better = append(c.played, try(d.Answer, n)), append(c.better, try(better, n))
		chance += c.better[n].chance / float64(samples)
		cost += (c.better[n].chance - c.played[n].chance) / float64(samples)
	}
	mistake.price(chance, cost)
	mistake.Why = explainMove(c, mistake.Fief)
	if mistake.Why.Reason == BattleThrownAway {
		return mistake, lost && cost >= 0 && mistake.Why.rise() <= -50
	}
	return mistake, severity(chance, cost) >= minSeverity
}
