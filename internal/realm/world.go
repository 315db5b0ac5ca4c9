package realm

// World is a state together with what the rules need to play it.
type World struct {
	State
	Dice
	Land  *Land
	Rules RuleSet
	// Player decides for every seat. A game without seats needs none.
	Player Player
	// Sink is told what happens. It may be nil.
	Sink Sink
}

// InPlay returns the fiefs of this scenario.
func (w *World) InPlay() []Fief { return w.Fiefs[:w.Land.FiefCount] }

// Holdings returns a lord's fiefs that are not vacant.
func (w *World) Holdings(lord int) Set { return w.HeldAmong(lord, w.Land.AllFiefs()) }

// HeldAmong returns those of the given fiefs that are a lord's and not vacant.
func (w *World) HeldAmong(lord int, fiefs Set) Set {
	var held Set
	for i := range fiefs.All() {
		if f := &w.Fiefs[i]; f.Owner == lord && f.Policy != Vacant {
			held.Add(i)
		}
	}
	return held
}

// Friends returns the neighbours of fief i that have the same lord.
func (w *World) Friends(i int) Set { return w.HeldAmong(w.Fiefs[i].Owner, w.Land.Neighbours[i]) }

// Enemies returns the neighbours of fief i that have another lord, unless the truce protects him.
func (w *World) Enemies(i int) Set {
	return w.foreignAmong(w.Land.Neighbours[i], w.Truce|1<<uint(w.Fiefs[i].Owner))
}

// Foreign returns every fief that has another lord than fief i.
func (w *World) Foreign(i int) Set {
	return w.foreignAmong(w.Land.AllFiefs(), SetOf(w.Fiefs[i].Owner))
}

// foreignAmong runs on nearly every turn, so it adds each fief by arithmetic and not by a branch (see Bit).
func (w *World) foreignAmong(fiefs, exceptLords Set) Set {
	var foreign Set
	for i := range fiefs.All() {
		f := &w.Fiefs[i]
		foreign |= (^exceptLords >> (f.Owner & 63) & Set(Bit(f.Policy != Vacant))) << (i & 63)
	}
	return foreign
}

// CapitalOf returns the fief that a lord is in, or None if he is dead.
func (w *World) CapitalOf(lord int) int {
	for i := range w.InPlay() {
		if f := &w.Fiefs[i]; f.Capital && f.Owner == lord {
			return i
		}
	}
	return None
}

// Unifier returns the lord who holds the whole land, or None (game.end).
func (w *World) Unifier() int {
	found := None
	for i := range w.InPlay() {
		if f := &w.Fiefs[i]; f.Capital || f.Policy == Vacant {
			if found != None {
				return None
			}
			found = f.Owner
		}
	}
	return found
}

// Handicap returns the percentage of his strength that a player fights with.
func (s *State) Handicap() int { return 115 - 15*s.Difficulty }
