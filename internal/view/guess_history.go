package view

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// maxSimulatedSeasons limits the work of a guess. Fiefs stop growing well within that time.
const maxSimulatedSeasons = 100

// history says what a simulated game has to do in each season, from start to today.
type history struct {
	start   Date
	seasons []pastSeason
}

type pastSeason struct {
	// played are the fiefs whose figures in this season have a bearing on today's hidden ones.
	played realm.Set
	// reported are the fiefs of which something was seen, and handedOver those that passed to today's lord.
	reported, handedOver realm.Set
	// attackers are the fiefs that spent their turn on a war.
	attackers realm.Set
	lordsSeen bool
}

// plan works back from today. A fief need not be played before its last full report, unless it invaded one that must be.
func (h *history) plan(v *View, land *realm.Land) {
	today := v.today()
	h.start = min(today, max(Date(4*land.FirstYear-1), today-maxSimulatedSeasons))
	h.seasons = append(h.seasons[:0], make([]pastSeason, today-h.start+1)...)
	for i := range v.Fiefs {
		f := &v.Fiefs[i]
		h.on(f.heldSince).handedOver.Add(i)
		if f.Live {
			continue
		}
		for _, date := range &f.Dates {
			h.on(date).reported.Add(i)
		}
		h.play(i, slices.Min(f.Dates[:])+1, today)
		if f.laterWars > 0 {
			h.play(i, f.Dates[menValue], today)
		}
	}
	for _, lord := range v.Lords {
		if lord.Report != nil {
			h.on(lord.Report.Date).lordsSeen = true
		}
	}
	for _, war := range slices.Backward(v.Wars) {
		if war.Date <= h.start || war.Date >= today || !war.isOn(land) {
			continue
		}
		h.on(war.Date).attackers.Add(war.Source)
		if h.on(war.Date).played.Has(war.Target) {
			h.play(war.Source, h.start, war.Date)
		}
	}
}

// on returns the season of a date. Earlier dates count as the first.
func (h *history) on(date Date) *pastSeason {
	return &h.seasons[min(max(0, int(date-h.start)), len(h.seasons)-1)]
}

func (h *history) play(i int, from, to Date) {
	for date := max(from, h.start+1); date <= to; date++ {
		h.seasons[date-h.start].played.Add(i)
	}
}

// isOn is false only in a file that was edited by hand.
func (w PastWar) isOn(land *realm.Land) bool {
	return land.AllFiefs().Has(w.Source) && land.AllFiefs().Has(w.Target)
}

// sameHistory reports whether two views agree in all that simulateToToday reads.
func sameHistory(a, b *View) bool {
	samePlayer := func(x, y Player) bool { return x.Person == y.Person }
	sameFief := func(x, y Fief) bool {
		return x == y || x.Live && y.Live && x.Mine == y.Mine && x.Number == y.Number && x.Capital == y.Capital && x.heldSince == y.heldSince
	}
	sameLord := func(x, y Lord) bool {
		return x.Number == y.Number && (x.Live && y.Live || x.Report == y.Report || x.Report != nil && y.Report != nil && *x.Report == *y.Report)
	}
	return a != nil && a.today() == b.today() && a.Difficulty == b.Difficulty && a.Watch == b.Watch && a.roughMenPrice() == b.roughMenPrice() &&
		slices.Equal(a.earlierWars(), b.earlierWars()) && slices.Equal(a.upheavals, b.upheavals) && slices.Equal(a.garrisons, b.garrisons) &&
		slices.Equal(a.Pacts, b.Pacts) && slices.Equal(a.Marriages, b.Marriages) && a.Seat == b.Seat &&
		slices.EqualFunc(a.Players, b.Players, samePlayer) && slices.EqualFunc(a.Fiefs, b.Fiefs, sameFief) && slices.EqualFunc(a.Lords, b.Lords, sameLord)
}

// roughMenPrice is rounded so that the seat's own hiring, which raises the price by 1, seldom changes the history.
func (v *View) roughMenPrice() int { return v.Market.Men/4*4 + 1 }

func (v *View) earlierWars() []PastWar {
	wars := v.Wars
	for len(wars) > 0 && wars[len(wars)-1].Date == v.today() {
		wars = wars[:len(wars)-1]
	}
	return wars
}

// simulateToToday plays a separate game up to today's turnover. It has no wars or risings of its own, since those would
// not be the real ones. It replays those that the seat has heard of, and applies each report on its date.
func (q *Guesser) simulateToToday(s *sample, seed int) {
	g, h, today := q.setUp(seed), &q.history, q.today()
	g.Year, g.Season = int(h.start/4), int(h.start%4)
	for i := range g.InPlay() {
		firstPlayed := today
		if f := &q.view.Fiefs[i]; !f.Live {
			firstPlayed = max(h.start, slices.Min(f.Dates[:])) + 1
		}
		g.SkipTurns(&g.Fiefs[i], int(min(firstPlayed, today))-4*g.Land.FirstYear)
	}
	q.view.applyTies(&g.State)
	s.misfits, s.outdated = [realm.MaxFiefs]uint8{}, 0
	q.endSeason(s, h.start)
	for date := h.start + 1; date <= today; date++ {
		played := h.on(date).played
		g.QuietTurnover(played)
		if g.Year == q.view.Year {
			g.Market.Men = q.view.roughMenPrice()
		}
		q.replayUpheavals(g, date)
		if date == today {
			break
		}
		quiet := played &^ h.on(date).attackers
		early := realm.Set(realm.Scramble(g.Dice.State)) // those whose turn comes before the wars
		q.playQuietTurns(s, quiet&early, date)
		q.replayWars(s, date)
		q.playQuietTurns(s, quiet&^early, date)
		q.endSeason(s, date)
	}
	s.State = g.State
}

// endSeason applies what the seat saw in a past season.
func (q *Guesser) endSeason(s *sample, date Date) {
	g, season := &q.scratch, q.history.on(date)
	seenThen := func(seen Date) bool { return seen != Undated && max(seen, q.history.start) == date }
	for i := range season.handedOver.All() {
		g.Fiefs[i].Owner, g.Fiefs[i].Capital = q.view.Fiefs[i].Number, q.view.Fiefs[i].Capital
	}
	if season.lordsSeen {
		for _, lord := range q.view.Lords {
			if !lord.Live && lord.Report != nil && seenThen(lord.Report.Date) {
				lord.Report.applyTo(&g.Lords[lord.Number])
			}
		}
	}
	for i := range (season.reported &^ s.outdated).All() {
		known, f := &q.view.Fiefs[i], &g.Fiefs[i]
		values, seen := f.Each(), known.Values.Each()
		for v := range values {
			if seenThen(known.Dates[v]) {
				*values[v] = *seen[v]
			}
		}
		rules.NoteMarks(f)
		if seenThen(known.Dates[menValue]) && g.Roll(2, "season.shuffle") == 0 { // its turn came after it was seen
			g.QuietTurn(i)
		}
	}
	s.outdated = 0
}

// setUp starts the players' fiefs without the computer's bonuses, and then leaves them to the computer.
func (q *Guesser) setUp(seed int) *rules.Game {
	g := &q.scratch
	g.Load(q.base, realm.NewDice(uint64(seed)))
	var seats [realm.MaxSeats]rules.Seat
	choices := rules.Choices{Difficulty: q.view.Difficulty, Watch: q.view.Watch, Seats: seats[:0]}
	for _, player := range q.view.Players {
		if capital := g.CapitalOf(int(player.Person)); capital != realm.None {
			choices.Seats = append(choices.Seats, rules.Seat{Fief: capital, Abilities: rules.RollAbilities(&g.Dice)})
		}
	}
	g.SetUp(choices)
	for i := range g.InPlay() {
		g.Fiefs[i].Policy = realm.Computer
	}
	g.SeatCount, g.SeatsEmpty = 0, 0
	return g
}

// playThisSeason plays this season's turns and wars so far in a simulated game.
func (q *Guesser) playThisSeason(s *sample, n int) {
	g, today := &q.scratch, q.today()
	g.Load(&q.simulated[n].State, realm.NewDice(uint64(-1-n)))
	g.Market, s.misfits, s.outdated = q.view.Market, q.simulated[n].misfits, 0
	played, wars := q.history.on(today).played, q.view.Wars[len(q.view.earlierWars()):]
	for _, i := range q.view.Acted {
		if len(wars) > 0 && wars[0].Source == i {
			q.replayWar(s, wars[0])
			wars = wars[1:]
		} else {
			q.playQuietTurns(s, played&realm.SetOf(i), today)
		}
	}
	s.State = g.State
}

// applyReports overwrites the figures that were seen today, but for those of the outdated fiefs.
func (q *Guesser) applyReports(s *realm.State, outdated realm.Set) {
	date := q.today()
	for i := range q.view.Fiefs {
		if !outdated.Has(i) {
			q.view.Fiefs[i].applyTo(&s.Fiefs[i], date)
		}
	}
	for _, lord := range q.view.Lords {
		if lord.Report != nil && lord.Report.Date == date {
			lord.Report.applyTo(&s.Lords[lord.Number])
		}
	}
}

// applyTo overwrites the figures that were seen on a date.
func (known *Fief) applyTo(f *realm.Fief, date Date) {
	if known.Live {
		f.Values = known.Values
		rules.NoteMarks(f)
		return
	}
	for v, seen := range &known.Dates {
		if seen == date {
			*f.Each()[v] = *known.Values.Each()[v]
		}
	}
	if known.Dates[loyaltyValue] == date {
		rules.NoteMarks(f)
	}
}

func (r *LordReport) applyTo(l *realm.Lord) { l.Age, l.Abilities, l.Sick = r.Age, r.Abilities, r.Sick }
