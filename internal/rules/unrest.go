package rules

import "github.com/tenka/tenka/internal/realm"

const (
	// Calm is the loyalty, morale, charm and untaxed share from which a fief rises only by chance.
	Calm = 45
	// MinMenToRise is the smallest garrison in whose fief a riot or a revolt can break out.
	MinMenToRise = 3
)

// MaxRebelSkill returns the most skill, and the most arms, that season.uprising can give rebels.
func (g *Game) MaxRebelSkill() int { return 10*g.Difficulty + 9 }

// RebelMorale returns the morale of those who rise in a fief.
//
// Quirk: measured from koku, it is nearly always better than the garrison's.
func RebelMorale(koku, garrisonMorale int) int { return koku - garrisonMorale }

// unrest is season.unrest. It reports whether anything may have changed.
func (g *Game) unrest() bool {
	first, second := realm.Riot, realm.Revolt
	if g.Roll(2, "season.unrest") == 1 {
		first, second = second, first
	}
	return g.playRisings(first) || g.playRisings(second) || g.intrigue()
}

// playRisings plays every riot, or every revolt, and reports whether there was one.
//
// Quirk: a listed fief still rises if an overthrow has just left it vacant.
func (g *Game) playRisings(kind realm.WarKind) bool {
	var listed realm.Set
	order := g.Order[:g.Land.FiefCount]
	for _, i := range order {
		if why := g.UnrestCause(kind, i); why != "" {
			listed.Add(i)
			realm.TellOwner(&g.World, &g.Fiefs[i], realm.Unrest{Fief: i, Kind: kind, Why: why})
		}
	}
	if listed == 0 {
		return false
	}
	realm.Announce(&g.World, realm.Disaster{Kind: string(kind)})
	play := g.revolt
	if kind == realm.Riot {
		play = g.riot
	}
	for _, i := range order {
		if listed.Has(i) && !play(i) {
			break
		}
	}
	return true
}

// UnrestCause applies season.riot-check or season.revolt-check to a fief.
// It returns the figure that makes the fief rise, or "" if it stays quiet.
func (g *Game) UnrestCause(kind realm.WarKind, i int) string {
	switch f := &g.Fiefs[i]; {
	case f.Policy == realm.Vacant || g.Truce.Has(f.Owner):
		return ""
	case kind == realm.Riot:
		return g.riotCheck(i)
	default:
		return g.revoltCheck(f)
	}
}

func (g *Game) discontented(value int, rule string) bool {
	value = min(value, 50)
	return g.Roll(Calm*Calm, rule) > value*value
}

func (g *Game) riotCheck(i int) (why string) {
	const rule = "season.riot-check"
	f := &g.Fiefs[i]
	switch {
	case g.discontented(f.Loyalty, rule):
		why = "loyalty"
	case g.discontented(100-f.Tax, rule):
		why = "tax"
	case g.discontented(g.LordOf(f).Charm, rule):
		why = "charm"
	case g.Roll(1000, rule) == 0:
		why = "chance"
	default:
		return ""
	}
	exempt := f.Owner == g.Land.Honganji
	if g.Rules.Kaga {
		exempt = i == g.Land.Kaga
	}
	if f.Output > 0 && f.Men >= MinMenToRise && !exempt && g.Roll(4, rule) == 0 {
		return why
	}
	return ""
}

func (g *Game) revoltCheck(f *realm.Fief) (why string) {
	const rule = "season.revolt-check"
	chances := 1000
	if f.Owner == g.Land.Honganji {
		chances = 20
	}
	switch {
	case g.discontented(f.Morale, rule):
		why = "morale"
	case g.discontented(g.LordOf(f).Charm, rule):
		why = "charm"
	case g.Roll(chances, rule) == 0:
		why = "chance"
	}
	if f.Men >= MinMenToRise {
		return why
	}
	return ""
}

func (g *Game) rebelsWin(kind realm.WarKind, i, rebels, loyal int, rule string) bool {
	prevailed := rebels > loyal || rebels == loyal && g.Roll(2, rule) == 0
	realm.Announce(&g.World, realm.Rising{Fief: i, Kind: kind, Rebels: rebels, Loyal: loyal, Prevailed: prevailed})
	return prevailed
}

func (g *Game) overthrow(i int, cause realm.Cause) {
	lord := g.Fiefs[i].Owner
	g.die(i, cause)
	g.clearTies(i)
	g.retire(lord)
	g.vacateAll(lord)
	g.newLord(i)
}

// riot is season.riot for one fief. It reports whether the list goes on.
func (g *Game) riot(i int) bool {
	const rule = "season.riot"
	f := &g.Fiefs[i]
	if f.IsPlayersCapital() {
		if g.appease(i) {
			return true
		}
		g.queueBattle(realm.Attack{Kind: realm.Riot, Target: i})
		return false // Quirk: the rest of the list is dropped.
	}
	switch rebels := isqrt(f.Output) + isqrt(f.Wealth) + g.Roll(20, rule) + 10; {
	case !g.rebelsWin(realm.Riot, i, rebels, f.Men, rule):
		g.PutDown(realm.Riot, f)
		return true
	case f.Capital:
		g.overthrow(i, realm.Rioters)
	default:
		g.vacate(i)
	}
	g.ventRiot(f)
	return true
}

// ventRiot raises a fief's loyalty after a riot, whoever won it.
func (g *Game) ventRiot(f *realm.Fief) { f.Loyalty += g.Roll(30, "season.riot") + 50 }

// PutDown is what season.riot or season.revolt does to a fief whose garrison wins.
func (g *Game) PutDown(kind realm.WarKind, f *realm.Fief) {
	if kind == realm.Riot {
		const rule = "season.riot"
		f.Men -= pct(f.Men, g.Roll(50, rule)+10)
		f.Output -= pct(f.Output, g.Roll(50, rule)+10)
		g.ventRiot(f)
		return
	}
	const rule = "season.revolt"
	bonus := g.Roll(30, rule) + 30
	f.Morale += pct(f.Morale, g.Roll(10, rule)+30) + bonus
	f.Men -= pct(f.Men, g.Roll(20, rule)+10)
}

func (g *Game) appease(i int) (calmed bool) {
	f := &g.Fiefs[i]
	gold := f.Gold
	if gold <= 0 || g.LordOf(f).Resting() ||
		!g.ask(realm.Prompt{Kind: realm.AskAppease, Lord: f.Owner, Fief: i, Other: realm.None, Gold: gold}).Accept {
		return false
	}
	calmed = g.PayRioters(f)
	realm.TellOwner(&g.World, f, realm.Appeased{Fief: i, Gold: gold, Calmed: calmed})
	return calmed
}

// PayRioters gives the peasants all of a fief's gold, and reports whether that calms them.
func (g *Game) PayRioters(f *realm.Fief) bool {
	before := f.Loyalty
	givePeasants(f, f.Gold, g.Difficulty)
	f.Gold = 0
	return f.Loyalty > 25 && f.Loyalty-before > 5
}

// revolt is season.revolt for one fief. It reports whether the list goes on.
func (g *Game) revolt(i int) bool {
	const rule = "season.revolt"
	f := &g.Fiefs[i]
	if i == g.Land.Kyoto && g.honnojiIsDue() {
		g.queueBattle(realm.Attack{Kind: realm.Honnoji, Target: i})
		return false
	}
	if f.IsPlayersCapital() {
		if !g.battlePending { // Quirk: only the first player's revolt is fought.
			g.queueBattle(realm.Attack{Kind: realm.Revolt, Target: i})
		}
		return true
	}
	loyal := pct(f.Men, min(f.Morale, 100)*3/10+min(g.LordOf(f).Charm, 200)*3/20+g.Roll(31, rule)+10)
	switch {
	case !g.rebelsWin(realm.Revolt, i, f.Men-loyal, loyal, rule):
		g.PutDown(realm.Revolt, f)
	case f.Capital:
		g.overthrow(i, realm.Mutineers)
	default:
		g.Lords[i].Grudge = f.Owner
		g.newLord(i)
	}
	return true
}

// uprising is season.uprising.
func (g *Game) uprising(kind realm.WarKind, i int) {
	const rule = "season.uprising"
	f := &g.Fiefs[i]
	attack := realm.Attack{Kind: kind, Source: realm.None, Target: i}
	army := &attack.Army
	if kind == realm.Revolt && f.Men <= 20 {
		army.Men = g.Roll(10, rule) + 25
		army.Rice = army.Men
	} else {
		army.Men = g.raiseRebels(kind, f)
		army.Rice = pct(f.Rice, g.Roll(31, rule)+50)
		f.Rice -= army.Rice
	}
	for range 8 { // Quirk: these give the rebels a home that no rule reads.
		g.Roll(20, rule)
	}
	spread := g.MaxRebelSkill() + 1
	attack.Rebels = realm.Quality{Morale: RebelMorale(f.Koku, f.Morale), Skill: g.Roll(spread, rule), Arms: g.Roll(spread, rule)}
	g.announceWar(attack)
	g.FightOnField(attack)
}

func (g *Game) raiseRebels(kind realm.WarKind, f *realm.Fief) int {
	const rule = "season.uprising"
	if kind == realm.Revolt {
		rebels := pct(f.Men, g.Roll(70, rule)+20)
		f.Men -= rebels
		return rebels
	}
	if g.LordOf(f).Charm < g.Roll(g.Difficulty, rule)+70 {
		joining := pct(f.Men, g.Roll(50, rule))
		f.Men -= joining
		f.Output += joining
	}
	return f.Output
}
