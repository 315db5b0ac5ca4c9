package rules

import "github.com/tenka/tenka/internal/realm"

// The range of each ability that a player rolls (setup.abilities).
const (
	MinRolled = 60
	MaxRolled = 109
)

// RollAbilities is setup.abilities. Its dice belong to the set-up screen, not to the game.
func RollAbilities(dice *realm.Dice) (a realm.Abilities) {
	for _, ability := range a.Each() {
		*ability = dice.Roll(MaxRolled-MinRolled+1, "setup.abilities") + MinRolled
	}
	return a
}

// RollAbilitiesTotalling gives abilities as if rerolled until they came to at least total,
// which is at most five times MaxRolled.
func RollAbilitiesTotalling(dice *realm.Dice, total int) realm.Abilities {
	// No ability below this floor can be part of such a set, so drawing from above it
	// changes no odds, and avoids millions of rerolls near the top.
	floor := max(MinRolled, total-4*MaxRolled)
	for {
		var a realm.Abilities
		for _, ability := range a.Each() {
			*ability = dice.Roll(MaxRolled-floor+1, "setup.abilities") + floor
		}
		if a.Total() >= total {
			return a
		}
	}
}

// Seat is one player's choices at set-up.
type Seat struct {
	Fief int `json:"fief"`
	realm.Abilities
}

// Choices are the answers to setup.choices.
type Choices struct {
	Seats      []Seat `json:"players"`
	Difficulty int    `json:"difficulty"`
	Watch      bool   `json:"watch"`
}

// SetUp turns a scenario's base state into a game that is ready for its first turnover.
func (g *Game) SetUp(c Choices) {
	g.setUpSeats(c)
	g.setUpMarket()
	var favoured realm.Set
	for i := range g.InPlay() {
		f := &g.Fiefs[i]
		if !f.IsPlayers() {
			g.boost(f)
			if !g.Rules.LuckyFief && g.Land.Favoured.Has(i) && g.Roll(2, "setup.favour") == 1 {
				favour(f, g.Land.Favour)
				favoured.Add(f.Owner)
			}
			g.setUpMix(&f.Mix)
		}
		f.Koku = pct(f.Koku+1000, g.Roll(20, "setup.koku")+80)
	}
	// setup.marriages
	for a := range favoured.All() {
		for b := range favoured.All() {
			g.Marriages.Set(a, b, realm.MarriageStrength)
		}
	}
	if g.Rules.LuckyFief {
		f := &g.Fiefs[g.Roll(g.Land.FiefCount, "snes.lucky-fief")]
		f.Men += pct(f.Men, 50)
	}
	for lord := range g.Land.LordCount {
		g.rollLifespan(&g.Lords[lord])
	}
}

// setUpSeats is setup.seats.
func (g *Game) setUpSeats(c Choices) {
	g.Difficulty, g.Watch, g.Turn = c.Difficulty, c.Watch, g.Land.FiefCount
	for i := range g.InPlay() {
		g.Order[i] = i
	}
	g.SeatCount, g.SeatsEmpty = len(c.Seats), (realm.MaxSeats-len(c.Seats))%realm.MaxSeats
	for i, seat := range c.Seats {
		lord := g.Fiefs[seat.Fief].Owner
		g.Seats[i], g.Lords[lord].Abilities = lord, seat.Abilities
		for held := range g.Holdings(lord).All() {
			g.Fiefs[held].Policy = realm.Direct
		}
		if g.Rules.Truce {
			g.Truce.Add(lord)
		}
	}
}

// setUpMarket is setup.market.
//
// Quirk: the first spring replaces every price, so only the last roll matters.
func (g *Game) setUpMarket() {
	m := &g.Market
	for _, price := range [...]*int{&m.Loan, &m.Rice, &m.Arms, &m.Men, &m.Ninja} {
		*price = g.Roll(10, "setup.market") + 8
	}
	m.Rice = g.Roll(6, "setup.market") + 20
}

// boost is setup.boost.
func (g *Game) boost(f *realm.Fief) {
	bonus := 5 * g.Difficulty
	if f.Capital {
		for _, ability := range g.LordOf(f).Each() {
			realm.Raise(ability, bonus)
		}
	}
	f.Gold += 2 * bonus
	values := f.Each()
	for _, value := range values[2:] { // all but gold and debt
		*value += bonus
	}
}

// favour is setup.favour.
func favour(f *realm.Fief, times realm.Favour) {
	f.Gold *= times.Gold
	f.Loyalty *= times.Loyalty
	f.Morale *= times.Morale
	f.Men *= times.Men
	f.Rice *= times.Rice
}

// setUpMix is setup.mix.
func (g *Game) setUpMix(mix *realm.Mix) {
	move := func(from, to, percent int) {
		n := pct(mix[from], percent)
		mix[from] -= n
		mix[to] += n
	}
	move(3, 0, 30)
	move(4, 0, g.Roll(20, "setup.mix")+20)
	move(4, 1, 30)
	move(3, 1, g.Roll(20, "setup.mix")+20)
}

// rollLifespan is pc98.lifespan.
func (g *Game) rollLifespan(lord *realm.Lord) {
	if g.Rules.Lifespan {
		lord.Lifespan = max(60+g.Roll(21, "pc98.lifespan"), lord.Age+5)
	}
}
