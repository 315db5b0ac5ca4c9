package realm

// Event is something that happened. Each kind is a struct of plain numbers:
// sentences are made from them elsewhere.
type Event interface {
	// EventKind returns the name that the event has in JSON.
	EventKind() string
}

// Sink receives events as they happen, with the lords who are told.
type Sink interface {
	Report(event Event, told Set)
}

// Everyone is the audience of a public event.
const Everyone = ^Set(0)

// Announce tells everyone of an event. Without a sink it allocates nothing.
func Announce[E Event](w *World, event E) {
	if w.Sink != nil {
		w.Sink.Report(event, Everyone)
	}
}

// Tell reports an event to the given lords alone.
func Tell[E Event](w *World, lords Set, event E) {
	if w.Sink != nil {
		w.Sink.Report(event, lords)
	}
}

// TellOwner reports an event to the player who holds a fief, if one does.
func TellOwner[E Event](w *World, f *Fief, event E) {
	if w.Sink != nil && f.IsPlayers() {
		w.Sink.Report(event, SetOf(f.Owner))
	}
}

// EventKinds holds the zero value of every kind of event.
var EventKinds = []Event{
	SeasonBegan{}, AuctionWon{}, AuctionPaid{}, SpringWear{}, Harvested{}, Disaster{}, Struck{}, Rising{},
	Unrest{}, Appeased{}, Raided{}, FellSick{}, Treachery{}, LordDied{}, LordRose{}, Vacated{}, GameEnded{},
	Ordered{}, Sabotaged{}, Viewed{}, TieMade{}, Rested{}, Resigned{}, WarBegan{}, Targeted{}, WarEnded{},
	FiefTaken{}, BattleOpened{}, Deployed{}, DayEnded{}, CastleHeld{}, UnitMoved{}, Clashed{}, Bribed{}, Fled{},
	BattleClosed{}, WatchSwitched{},
}

func (SeasonBegan) EventKind() string   { return "season" }
func (AuctionWon) EventKind() string    { return "auction_won" }
func (AuctionPaid) EventKind() string   { return "auction_paid" }
func (SpringWear) EventKind() string    { return "spring_wear" }
func (Harvested) EventKind() string     { return "harvest" }
func (Disaster) EventKind() string      { return "disaster" }
func (Struck) EventKind() string        { return "struck" }
func (Rising) EventKind() string        { return "rising" }
func (Unrest) EventKind() string        { return "unrest" }
func (Appeased) EventKind() string      { return "appeased" }
func (Raided) EventKind() string        { return "raided" }
func (FellSick) EventKind() string      { return "fell_sick" }
func (Treachery) EventKind() string     { return "treachery" }
func (LordDied) EventKind() string      { return "lord_died" }
func (LordRose) EventKind() string      { return "lord_rose" }
func (Vacated) EventKind() string       { return "vacated" }
func (GameEnded) EventKind() string     { return "game_ended" }
func (Ordered) EventKind() string       { return "ordered" }
func (Sabotaged) EventKind() string     { return "sabotaged" }
func (Viewed) EventKind() string        { return "viewed" }
func (TieMade) EventKind() string       { return "tie_made" }
func (Rested) EventKind() string        { return "rested" }
func (Resigned) EventKind() string      { return "resigned" }
func (WarBegan) EventKind() string      { return "war_began" }
func (Targeted) EventKind() string      { return "targeted" }
func (WarEnded) EventKind() string      { return "war_ended" }
func (FiefTaken) EventKind() string     { return "fief_taken" }
func (BattleOpened) EventKind() string  { return "battle_opened" }
func (Deployed) EventKind() string      { return "deployed" }
func (DayEnded) EventKind() string      { return "day_ended" }
func (CastleHeld) EventKind() string    { return "castle_held" }
func (UnitMoved) EventKind() string     { return "unit_moved" }
func (Clashed) EventKind() string       { return "clashed" }
func (Bribed) EventKind() string        { return "bribed" }
func (Fled) EventKind() string          { return "fled" }
func (BattleClosed) EventKind() string  { return "battle_closed" }
func (WatchSwitched) EventKind() string { return "watch_switched" }
