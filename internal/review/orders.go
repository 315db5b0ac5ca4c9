package review

import (
	"math"
	"slices"
	"sort"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

const (
	// maxSuspects is how many orders are played out.
	maxSuspects = 24
	// guessCount is how many guesses at the hidden figures the samples take turns with.
	guessCount = 8
	// horizon is the number of turnovers that a playout goes through: it ends as the season after next begins.
	horizon = 2
	// A suspect is played out for at least firstSamples, and for lastSamples if it still looks bad and the work allows.
	firstSamples, lastSamples = 6, 48
	// screenWork is about the most work for the first look at every order, and playoutWork the most for all the playouts.
	screenWork, playoutWork = 6000, 24_000
	// While fewer than minListed orders have been found wanting, one is listed from a severity of slightSeverity.
	minListed, slightSeverity = 3, 0.005
	// longGame is the number of orders from which each gets less work.
	longGame = 700
)

// suspect is an order that is not the strategist's.
type suspect struct {
	Mistake
	prompt realm.Prompt
	// game and seat are as they stood at the prompt.
	game rules.Game
	seat view.Seat
	// firstChance and firstCost are the value model's verdict on the positions right after the two orders.
	firstChance, firstCost float64
	comparison
}

// judges reports whether a decision is an order that the player chose himself, and that can change the game.
func (r *reviewer) judges(d decision) bool {
	looksOnly := d.Answer.Order == realm.View || d.Answer.Order == realm.Vassals || d.Answer.Order == realm.Watch
	return d.seat == r.Seat && d.prompt.Kind == realm.AskOrder && d.By == "" && !looksOnly
}

// isGamble reports whether an order's result depends on dice or on hidden figures.
func isGamble(a realm.Answer) bool { return a.Order == realm.War || a.Order.Spec().Opposed }

// sameAnswer compares answers as they are stored, since a stored one has other values in the fields that it does not use.
func sameAnswer(a, b realm.Answer) bool {
	first, errFirst := a.MarshalJSON()
	second, errSecond := b.MarshalJSON()
	return errFirst == nil && errSecond == nil && slices.Equal(first, second)
}

// guess returns the nth guess at the hidden figures and at the turns to come, for the seat that the guesser was last given.
func (r *reviewer) guess(n, fief int) realm.State {
	var game rules.Game
	r.guesser.LoadTrial(&game, n, fief)
	r.yield()
	return game.State
}

// screenOrder compares an order with the strategist's by the value model alone, and keeps it if it looks among the worst.
func (r *reviewer) screenOrder(seat view.Seat, d decision) {
	if !r.judges(d) {
		return
	}
	r.yield()
	r.review.Orders++
	var options strategist.Options
	if r.ordersToJudge > longGame {
		options.Effort = strategist.Quick
	}
	better := strategist.DecideTurn(seat, d.prompt, options)
	if sameAnswer(better, d.Answer) {
		return
	}
	// Wars take nearly all the work. Once it is ahead of its share, a quiet order is compared with the best quiet one.
	hurried := r.screened > screenWork*(r.review.Orders+r.ordersToJudge/4)/r.ordersToJudge
	if hurried && isGamble(better) && !isGamble(d.Answer) {
		options.NoWar = true
		if better = strategist.DecideTurn(seat, d.prompt, options); sameAnswer(better, d.Answer) {
			return
		}
	}
	samples, work := 1+realm.Bit(!hurried && (isGamble(better) || isGamble(d.Answer))), r.playout.work
	r.guesser.Update(seat)
	var chance, cost float64
	for n := range samples {
		state := r.guess(n, d.prompt.Fief)
		after := r.playout.order(&state, d.prompt, better, n, 0).chance
		chance += after / float64(samples)
		cost += (after - r.playout.order(&state, d.prompt, d.Answer, n, 0).chance) / float64(samples)
	}
	r.screened += r.playout.work - work
	s := &suspect{prompt: d.prompt, game: *seat.Game, seat: seat, firstChance: chance, firstCost: cost}
	s.Mistake = Mistake{Year: s.game.Year, Season: s.game.Season, Fief: d.prompt.Fief, At: d.at, Played: d.Answer, Better: better}
	s.seat.Game, s.seat.Memory = &s.game, seat.Memory.Clone()
	r.addSuspect(s)
}

// priority ranks suspects: mostly by cost, as the review's list does.
func (s *suspect) priority() float64 { return s.firstCost + severity(s.firstChance, s.firstCost)/4 }

// repeats reports whether two suspects are one oversight, made again within a year.
func (s *suspect) repeats(earlier *suspect) bool {
	sameIdea := func(a, b realm.Answer) bool { return a.Order == b.Order && (!a.NamesFief() || a.To == b.To) }
	return s.Fief == earlier.Fief && view.Today(&s.game.State)-view.Today(&earlier.game.State) <= 4 &&
		sameIdea(s.Played, earlier.Played) && sameIdea(s.Better, earlier.Better)
}

func (r *reviewer) addSuspect(s *suspect) {
	if i := slices.IndexFunc(r.suspects, s.repeats); i < 0 {
		r.suspects = append(r.suspects, s)
	} else if s.priority() > r.suspects[i].priority() {
		r.suspects[i] = s
	}
	sort.SliceStable(r.suspects, func(i, j int) bool { return r.suspects[i].priority() > r.suspects[j].priority() })
	r.suspects = r.suspects[:min(len(r.suspects), maxSuspects)]
}

// examineSuspects plays the suspects out, the worst first. Each may use a fifth of the work that is left.
func (r *reviewer) examineSuspects() {
	limit := r.playout.work + playoutWork
	for n, s := range r.suspects {
		left := limit - r.playout.work
		if left <= 0 {
			return
		}
		if r.isOwnChoice(s) {
			continue
		}
		least := minSeverity
		if len(r.badOrders) < minListed {
			least = slightSeverity
		}
		r.playOut(s, least, r.playout.work+left/min(5, len(r.suspects)-n))
		done := seasonsShare + (1-seasonsShare)*min(1, max(float64(n+1)/float64(len(r.suspects)), 1-float64(limit-r.playout.work)/playoutWork))
		if chance, cost, spread := s.estimate(); severity(chance, cost) >= least && (cost >= 2*spread || least == slightSeverity && !s.isMatterOfTaste()) {
			s.price(chance, cost)
			s.Why = explainOrder(s)
			r.badOrders = append(r.badOrders, s.Mistake)
			r.publish(done)
		} else {
			r.report(done, nil)
		}
	}
}

// isMatterOfTaste reports whether the order played is of the same kind as the strategist's, or a war that mostly wins.
// Such an order is listed only if its cost is beyond doubt.
func (s *suspect) isMatterOfTaste() bool {
	if s.Played.Order == realm.War {
		return s.percent(LosingWar, s.Played.To, winsWar).Played > 50
	}
	return s.Played.Order == s.Better.Order && s.Played.Whom == s.Better.Whom && s.Played.Order != realm.Tax || !s.Played.Order.UsesTurn()
}

// isOwnChoice reports whether the strategist would give the order played, with other dice for its simulated battles.
func (r *reviewer) isOwnChoice(s *suspect) bool {
	const seeds = 4
	for seed := range uint64(seeds) {
		r.yield()
		options := strategist.Options{Seed: seed + 1}
		if sameAnswer(s.Played, strategist.DecideTurn(s.seat, s.prompt, options)) ||
			s.Played.Order == realm.Loan && sameAnswer(s.Played, strategist.Decide(s.seat, s.prompt, options)) {
			return true
		}
	}
	return false
}

// playOut plays on from both orders with paired samples, until the cost is known well, or is surely under the least
// severity, or the work reaches a limit.
func (r *reviewer) playOut(s *suspect, least float64, limit int) {
	r.guesser.Update(s.seat)
	for n := range lastSamples {
		state := r.guess(n%guessCount, s.Fief)
		s.played = append(s.played, r.playout.order(&state, s.prompt, s.Played, n, horizon))
		s.better = append(s.better, r.playout.order(&state, s.prompt, s.Better, n, horizon))
		chance, cost, spread := s.estimate()
		harmless, precise := severity(chance, cost+spread) < least, spread < cost/8
		if n+1 >= firstSamples && (harmless || precise && n+1 >= 2*guessCount || r.playout.work >= limit) {
			return
		}
	}
}

// estimate returns the chance after the better order, the cost, and the cost's standard error. The playouts are
// unbiased but noisy, and the model's first verdict is the reverse, so each counts by how sure it is.
func (s *suspect) estimate() (chance, cost, spread float64) {
	n := float64(len(s.played))
	var squares float64
	for i := range s.played {
		loss := s.better[i].chance - s.played[i].chance
		chance, cost, squares = chance+s.better[i].chance/n, cost+loss/n, squares+loss*loss
	}
	// The strategist's preference is evidence too, worth a point in an even game. The verdict may be off by half
	// of itself and two points. That doubt also widens the samples' spread, so that a few alike are not trusted too far.
	point := 0.02 * math.Sqrt(max(s.firstChance*(1-s.firstChance), 1e-4))
	verdict, doubt := max(0, s.firstCost)+point, s.firstCost*s.firstCost/4+4*point*point
	noise := max(0, squares-n*cost*cost+doubt) / (n * n)
	trust := doubt / (doubt + noise)
	return chance, trust*cost + (1-trust)*verdict, math.Sqrt(trust * noise)
}
