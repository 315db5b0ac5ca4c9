package match

import (
	"encoding/json"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// Format is the version of the JSON forms in this file. Every released version must keep opening.
const Format = 1

// Record is a whole saved game.
type Record struct {
	Setup   Setup `json:"setup"`
	Head    Head  `json:"head"`
	History `json:"history"`
}

// Head is all that is needed, with the Setup, to go on playing. Its size does not grow with the history.
type Head struct {
	RulesVersion int `json:"rules_version"`
	// Step is the game at the start of the current step, and Pending the answers given since.
	Step    Snapshot         `json:"step"`
	Pending []RecordedAnswer `json:"pending"`
	// Counts are the lengths of the history.
	Counts Counts `json:"counts"`
	// Names are those of the new lords, in the order they rose.
	Names []scenario.Name `json:"names"`
	// Standing holds the standing order of each fief that has one, and Last its last order.
	Standing map[int]realm.Answer `json:"standing,omitempty"`
	Last     map[int]realm.Answer `json:"last,omitempty"`
	// Runs holds each seat's Auto that waits for another seat to answer.
	Runs map[int]Auto `json:"runs,omitempty"`
	// Plans holds the order that each fief is to give when its turn comes.
	Plans map[int]plan `json:"plans,omitempty"`
	// Stewards holds what each seat has handed to its steward, and Absent the seats that have a stand-in.
	Stewards  map[int]Steward `json:"stewards,omitempty"`
	Absent    realm.Set       `json:"absent,omitempty"`
	PlayStats PlayStats       `json:"conduct"`
}

// PlayStats records how a game was played, so that races can be compared fairly.
type PlayStats struct {
	Undos int `json:"undos"`
	// Reloads counts the times it was resumed from a named save, a file or an earlier season.
	Reloads int `json:"reloads"`
	// StartedAt and PlayedAt are the times of the first and the latest move, in Unix milliseconds.
	StartedAt int64 `json:"started_at"`
	PlayedAt  int64 `json:"played_at"`
	// Help lists what each seat has had beside those. HelpKnown says that it has been recorded from the start.
	Help      map[int][]Help `json:"help,omitempty"`
	HelpKnown bool           `json:"help_known,omitempty"`
	// Shared marks somebody else's game, which came in a link. Imported marks one that was already over when it came from a file.
	Shared   bool `json:"shared,omitempty"`
	Imported bool `json:"imported,omitempty"`
}

// Counts are positions in the three lists of a History.
type Counts struct {
	Answers int `json:"answers"`
	Events  int `json:"events"`
	Seasons int `json:"seasons"`
}

// History is what has happened. It is read, never recomputed, so correcting a rule breaks no saved game.
type History struct {
	Answers []RecordedAnswer `json:"answers"`
	Events  []Event          `json:"events"`
	// Seasons holds the game after set-up, and then after each turnover.
	Seasons []Snapshot `json:"seasons"`
}

// Snapshot is a game between two steps.
type Snapshot struct {
	State realm.StateForm `json:"state"`
	Dice  uint64          `json:"dice,string"`
	// Memories holds what each seat has been shown.
	Memories []view.Memory `json:"memories"`
	// Orders counts the orders given so far.
	Orders int `json:"orders"`
	// Counts are the lengths of the history at this point.
	Counts Counts `json:"counts"`
}

// RecordedAnswer is an answer that was accepted.
type RecordedAnswer struct {
	Answer realm.Answer `json:"answer"`
	// Auto marks an answer that followed from an earlier move, and is undone with it.
	Auto bool `json:"auto,omitempty"`
	// By says who chose an order, if the player did not.
	By realm.Delegate `json:"by,omitempty"`
	// Odds are those of a person's War order, as he could know them.
	Odds *realm.WarOdds `json:"odds,omitempty"`
	// Undo is kept with the first answer of a move that can be undone.
	Undo *UndoInfo `json:"before,omitempty"`
}

// UndoInfo holds what undo must restore that replaying the earlier answers does not.
type UndoInfo struct {
	// Events and StepEvents were the lengths of the events at the prompt, and at the start of its step.
	Events     int `json:"events"`
	StepEvents int `json:"step_events"`
	// Standing, Last and Plans hold the entries of the Head that the move changed. Nil means that there was none.
	Standing map[int]*realm.Answer `json:"standing,omitempty"`
	Last     map[int]*realm.Answer `json:"last,omitempty"`
	Plans    map[int]*plan         `json:"plans,omitempty"`
	// StewardGained and StewardLost list the fiefs that the move added to the steward's, and took from them.
	StewardGained []int `json:"steward_gained,omitempty"`
	StewardLost   []int `json:"steward_lost,omitempty"`
	// KeptGained and KeptLost do the same for the interior fiefs that the player keeps.
	KeptGained []int `json:"kept_gained,omitempty"`
	KeptLost   []int `json:"kept_lost,omitempty"`
	// Rally holds the rally point before and after a move that changed it, with None for no fief.
	Rally *[2]int `json:"rally,omitempty"`
}

// Event is a realm.Event as it is stored.
type Event struct {
	Year   int             `json:"year"`
	Season int             `json:"season"`
	Kind   string          `json:"kind"`
	Data   json.RawMessage `json:"data"`
	// Seats has a bit for each seat that is told, or is Public.
	Seats int `json:"seats"`
}

// Public marks an event that everyone is told, onlookers too.
const Public = -1

// Progress is a change to a saved game: cut its history to Keep, add to it, and replace its head.
type Progress struct {
	Keep  Counts
	Added History
	Head  Head
}

// NewRecord returns the record of a new game, at its first prompt.
func NewRecord(setup Setup) (*Record, error) {
	_, progress, err := New(setup)
	if err != nil {
		return nil, err
	}
	record := &Record{Setup: setup}
	record.Apply(progress)
	return record, nil
}

// Apply brings a record up to date.
func (r *Record) Apply(p *Progress) {
	r.Head = p.Head
	r.Answers = append(r.Answers[:p.Keep.Answers], p.Added.Answers...)
	r.Events = append(r.Events[:p.Keep.Events], p.Added.Events...)
	r.Seasons = append(r.Seasons[:p.Keep.Seasons], p.Added.Seasons...)
}
