package rules

import "github.com/tenka/tenka/internal/realm"

// march takes an army out of its fief and returns the invasion.
func (g *Game) march(source, target int, army realm.Stores, led bool) realm.Attack {
	f := &g.Fiefs[source]
	f.Men -= army.Men
	f.Gold -= army.Gold
	f.Rice -= army.Rice
	return realm.Attack{Kind: realm.Invasion, Source: source, Target: target, Army: army, Led: led}
}

func (g *Game) announceWar(a realm.Attack) {
	realm.Announce(&g.World, realm.WarBegan{
		Kind: a.Kind, Source: a.Source, Target: a.Target, Attacker: g.PersonIn(a.Source), Defender: g.PersonIn(a.Target),
	})
}

// FightOnField plays battle.sequence and battle.aftermath.
func (g *Game) FightOnField(attack realm.Attack) realm.Outcome {
	led := [2]bool{attack.Led, g.Fiefs[attack.Target].Capital}
	outcome := g.Battle.Fight(&g.World, attack)
	g.conclude(&attack, &outcome, led)
	return outcome
}

// FightOffscreen is offscreen.battle.
func (g *Game) FightOffscreen(attack realm.Attack) realm.Outcome {
	target := &g.Fiefs[attack.Target]
	led := [2]bool{attack.Led, target.Capital}
	outcome := realm.Outcome{
		Winner: realm.Defender, Ending: realm.Offscreen, Left: [2]realm.Stores{attack.Army, target.Stores()}, Led: led,
	}
	if powers := g.Powers(&attack); powers[realm.Attacker].Total > powers[realm.Defender].Total {
		outcome.Winner = realm.Attacker
	}
	loser := outcome.Winner.Other()
	takeCaptives(&outcome)
	if led[loser] && g.escape(loser, attack.FiefOf(loser)) {
		outcome.Led[loser] = false
	}
	g.conclude(&attack, &outcome, led)
	return outcome
}

// takeCaptives gives the winner of an off-screen war half of the loser's men. The rest are lost.
func takeCaptives(outcome *realm.Outcome) {
	beaten := &outcome.Left[outcome.Winner.Other()]
	outcome.Left[outcome.Winner].Men += beaten.Men / 2
	beaten.Men = 0
}

// Power is one side's offscreen.power, term by term.
type Power struct {
	Men     int `json:"men" doc:"Twice the men"`
	Quality int `json:"quality" doc:"Arms, skill and morale"`
	Led     int `json:"led"`
	Drive   int `json:"drive" doc:"The bonus of the lord with more drive"`
	Total   int `json:"total"`
}

// Powers returns the attacker's and the defender's offscreen.power.
func (g *Game) Powers(attack *realm.Attack) [2]Power {
	source, target := &g.Fiefs[attack.Source], &g.Fiefs[attack.Target]
	bolder := g.LordOf(source).Drive >= g.LordOf(target).Drive
	return [2]Power{g.power(source, attack.Army.Men, attack.Led, bolder), g.power(target, target.Men, target.Capital, !bolder)}
}

func (g *Game) power(f *realm.Fief, men int, led, bolder bool) Power {
	p := Power{Men: 2 * men, Quality: 2*(f.Arms/2+f.Skill/2) + f.Morale}
	if led && g.Rules.Leader { // pc98.leader
		p.Led = p.Men + p.Quality
	} else if led {
		p.Led = men
	}
	if bolder {
		p.Drive = pct(f.Morale, 10)
	}
	p.Total = p.Men + p.Quality + p.Led + p.Drive
	return p
}

// escape is offscreen.escape, for the beaten lord of fief i.
func (g *Game) escape(side realm.Side, i int) bool {
	f, friends := &g.Fiefs[i], g.Friends(i)
	if side == realm.Defender && friends == 0 || g.Roll(g.LordOf(f).Luck/10, "offscreen.escape") == 0 {
		return false
	}
	if side == realm.Defender {
		f.Capital, g.Fiefs[friends.First()].Capital = false, true
	}
	return true
}

// conclude is battle.aftermath, which an off-screen war shares. wasLed says which lords set out.
func (g *Game) conclude(attack *realm.Attack, outcome *realm.Outcome, wasLed [2]bool) {
	g.Wars++
	loser := outcome.Winner.Other()
	if g.Sink != nil {
		realm.Announce(&g.World, realm.WarEnded{
			Kind: attack.Kind, Source: attack.Source, Target: attack.Target,
			Attacker: g.PersonIn(attack.Source), Defender: g.PersonIn(attack.Target),
			Winner: outcome.Winner, Ending: outcome.Ending, Escaped: wasLed[loser] && !outcome.Led[loser],
		})
	}
	if attack.Kind == realm.Honnoji {
		return
	}
	if outcome.Led[loser] {
		i := attack.FiefOf(loser)
		g.die(i, causeOfDefeat(attack.Kind, loser))
		g.clearTies(i)
		if f := &g.Fiefs[i]; f.Policy != realm.Computer {
			g.loseSeat(f.Owner)
		}
	}
	g.conquest(attack, outcome)
}

func causeOfDefeat(kind realm.WarKind, loser realm.Side) realm.Cause {
	switch {
	case kind == realm.Riot:
		return realm.Rioters
	case kind == realm.Revolt:
		return realm.Mutineers
	case loser == realm.Attacker:
		return realm.Invading
	}
	return realm.Invaded
}
