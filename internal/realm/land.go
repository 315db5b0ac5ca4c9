package realm

import "github.com/tenka/tenka/internal/hex"

// Land holds a scenario's fixed tables. Games share it, and no rule changes it.
type Land struct {
	FiefCount  int
	LordCount  int
	FirstYear  int
	Neighbours [MaxFiefs]Set
	Positions  [MaxFiefs][2]int
	Fields     [MaxFiefs]hex.Field
	Roles
}

// Roles names the fiefs and lords that have rules of their own. Each may be None, or empty.
type Roles struct {
	MerchantTowns Set
	Kyoto         int
	Kaga          int
	Owari         int
	// Honganji is a lord's number, and so passes to a new lord who takes it.
	Honganji int
	// Oda is the lord whom season.honnoji can befall.
	Oda            int
	Favoured       Set
	Favour         Favour
	RebelAbilities int
}

// Favour holds the multipliers of setup.favour.
type Favour struct{ Gold, Loyalty, Morale, Men, Rice int }

// Akechi returns the number of the lord who turns on Oda at Honno-ji.
func (l *Land) Akechi() int { return l.FiefCount }

// Hideyoshi returns the number of Oda's heir.
func (l *Land) Hideyoshi() int { return l.FiefCount + 1 }

// Shibata returns the number of the heir's rival.
func (l *Land) Shibata() int { return l.FiefCount + 2 }

// AllFiefs returns every fief, which is also every lord but Honno-ji's three.
func (l *Land) AllFiefs() Set { return 1<<l.FiefCount - 1 }
