package view

import (
	"slices"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// musteredPercent is about the share of its men that a fief sends to war (attack.muster).
const musteredPercent = 65

// replayUpheavals applies the risings and new lords of one date to a simulated game.
func (q *Guesser) replayUpheavals(g *rules.Game, date Date) {
	for _, news := range q.view.upheavals {
		if news.Date != date || !g.Land.AllFiefs().Has(news.Fief) || news.Lord < 0 || news.Lord >= g.Land.LordCount {
			continue
		}
		if f := &g.Fiefs[news.Fief]; news.Kind == "" {
			g.RaiseLord(news.Fief, news.Lord)
		} else {
			f.Men = news.Men
			g.PutDown(news.Kind, f)
		}
	}
}

// replayWars moves the men and stores of the scratch game as the invasions of one date may have.
func (q *Guesser) replayWars(s *sample, date Date) {
	first, _ := slices.BinarySearchFunc(q.view.Wars, date, func(war PastWar, date Date) int { return int(war.Date - date) })
	for _, war := range q.view.Wars[first:] {
		if war.Date != date {
			return
		}
		q.replayWar(s, war)
	}
}

func (q *Guesser) replayWar(s *sample, war PastWar) {
	g, played := &q.scratch, q.history.on(war.Date).played
	if !war.isOn(g.Land) || !played.Has(war.Source) && !played.Has(war.Target) {
		return
	}
	q.applyReportBefore(s, war, war.Source)
	q.applyReportBefore(s, war, war.Target)
	source := &g.Fiefs[war.Source]
	if q.isWeighed(war.Date) && !q.view.isPlayer(source.Owner) {
		garrisoned := q.restoreGarrisons(g, war.Date)
		if plan, decided := g.PlanAttack(war.Source); decided && plan.Target != war.Target && garrisoned.Has(plan.Target) {
			s.misfits[war.Source]++
		}
	}
	led := source.Capital && g.Roll(2, "attack.lead") == 1
	share, men := g.MusterPercent(led), war.Men
	if men > 0 { // the army shows the lesser of the fief's men and its gold
		most := 100 * men / share
		if source.Men < source.Gold {
			source.Men, source.Gold = most, max(most, source.Gold)
		} else {
			source.Men, source.Gold = max(most, source.Men), most
		}
	} else {
		if played.Has(war.Target) {
			fitToWar(g, war)
		}
		men = realm.Pct(min(source.Men, max(source.Gold, source.Men*2/3)), share) // it had the gold to march, whatever the guess has
	}
	source.Rice = max(source.Rice, 50*men/share, 1) // attack.means
	army := g.Provision(source, men)
	realm.Lower(&source.Men, army.Men)
	realm.Lower(&source.Gold, army.Gold)
	realm.Lower(&source.Rice, army.Rice)
	if !played.Has(war.Target) {
		return
	}
	overruled := g.ConcludeWar(realm.Attack{Kind: realm.Invasion, Source: war.Source, Target: war.Target, Army: army, Led: led}, war.Winner)
	if overruled && q.isWeighed(war.Date) {
		s.misfits[war.Target]++
	}
}

// applyReportBefore applies the report on a fief, if this war is the first to have reached it since, in the same season.
func (q *Guesser) applyReportBefore(s *sample, war PastWar, i int) {
	known := &q.view.Fiefs[i]
	if known.laterWars == 0 || known.Dates[menValue] != war.Date {
		return
	}
	warsLeft := 0
	for _, later := range q.view.Wars[slices.Index(q.view.Wars, war):] {
		warsLeft += realm.Bit(later.Date == war.Date && (later.Source == i || later.Target == i))
	}
	if warsLeft == known.laterWars {
		known.applyTo(&q.scratch.Fiefs[i], war.Date)
		s.outdated.Add(i)
	}
}

// fitToWar corrects the men of a guess in which a war would not have been started, or would have had another winner off screen.
func fitToWar(g *rules.Game, war PastWar) {
	const (
		overwhelming = 72 // about the odds from which attack.nerve attacks
		maxSteps     = 8  // the guess may have misjudged something else, so men do not make up all of it
	)
	source, target := &g.Fiefs[war.Source], &g.Fiefs[war.Target]
	won := war.Winner == realm.Attacker
	// Off screen, a war that was lost was most likely a whim. So are a few of the others.
	deliberate := (won || g.ComputersFightOnField()) && g.Roll(10, "attack.nerve") > 0
	tooWeakToStart := func() bool {
		if g.Rules.Standing {
			ours, theirs := rules.Standings(&g.State, war.Source, war.Target, 100, 100)
			return ours <= theirs
		}
		return deliberate && realm.Share(source.Men, target.Men) < overwhelming
	}
	hasOtherWinner := func() bool {
		attack := invasion(war.Source, realm.Answer{To: war.Target, Men: realm.Pct(source.Men, musteredPercent)})
		powers := g.Powers(&attack)
		return !g.ComputersFightOnField() && won != (powers[realm.Attacker].Total > powers[realm.Defender].Total)
	}
	for range maxSteps {
		switch {
		case tooWeakToStart() || won && hasOtherWinner():
			source.Men, source.Gold, source.Rice = source.Men*109/100+1, source.Gold*106/100+1, source.Rice*106/100
			target.Men = target.Men * 94 / 100
		case hasOtherWinner():
			source.Men = source.Men * 92 / 100
		default:
			return
		}
	}
}

// invasion returns the attack that a War order makes.
func invasion(source int, a realm.Answer) realm.Attack {
	return realm.Attack{Kind: realm.Invasion, Source: source, Target: a.To, Led: a.Lead, Army: realm.Stores{Men: a.Men, Gold: a.Men, Rice: a.Rice}}
}
