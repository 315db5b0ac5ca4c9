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

// replayWars moves the men and stores of a simulated game as the invasions of one date may have.
func (q *Guesser) replayWars(g *rules.Game, date Date) {
	first, _ := slices.BinarySearchFunc(q.view.Wars, date, func(war PastWar, date Date) int { return int(war.Date - date) })
	for _, war := range q.view.Wars[first:] {
		if war.Date != date {
			return
		}
		q.replayWar(g, war)
	}
}

func (q *Guesser) replayWar(g *rules.Game, war PastWar) {
	played := q.history.on(war.Date).played
	if !war.isOn(g.Land) || !played.Has(war.Source) && !played.Has(war.Target) {
		return
	}
	source := &g.Fiefs[war.Source]
	share := g.MusterPercent(source.Capital && g.Roll(2, "attack.lead") == 1)
	men := war.Men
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
	realm.Lower(&source.Men, men)
	realm.Lower(&source.Gold, men)
	source.Rice = max(1, source.Rice-men)
	if played.Has(war.Target) {
		g.ConcludeWar(invasion(war.Source, realm.Answer{To: war.Target, Men: men, Rice: men}), war.Winner)
	}
}

// fitToWar corrects the men of a guess in which a war would not have been started, or would have had another winner.
func fitToWar(g *rules.Game, war PastWar) {
	const overwhelming = 72 // about the odds from which attack.nerve attacks
	source, target := &g.Fiefs[war.Source], &g.Fiefs[war.Target]
	shift := func(from, to *realm.Fief) {
		from.Men -= from.Men/10 + 1
		to.Men += to.Men/20 + 1
	}
	if war.Winner == realm.Attacker && !g.Rules.Standing && g.Roll(10, "attack.nerve") > 0 { // some wars are whims
		for target.Men > 0 && realm.Share(source.Men, target.Men) < overwhelming {
			shift(target, source)
		}
	}
	winner, loser := source, target
	if war.Winner == realm.Defender {
		winner, loser = target, source
	}
	for range 5 { // the guess may have misjudged their quality instead, so their men do not make up all of it
		attack := invasion(war.Source, realm.Answer{To: war.Target, Men: realm.Pct(source.Men, musteredPercent)})
		if powers := g.Powers(&attack); loser.Men == 0 || powers[war.Winner].Total > powers[war.Winner.Other()].Total {
			return
		}
		shift(loser, winner)
	}
}

// invasion returns the attack that a War order makes.
func invasion(source int, a realm.Answer) realm.Attack {
	return realm.Attack{Kind: realm.Invasion, Source: source, Target: a.To, Led: a.Lead, Army: realm.Stores{Men: a.Men, Gold: a.Men, Rice: a.Rice}}
}
