package service

import (
	"bytes"
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
)

// NewGame holds the choices that a game starts from.
type NewGame struct {
	Name       string       `json:"name,omitempty" maxLength:"80"`
	Scenario   string       `json:"scenario" example:"17"`
	Rules      string       `json:"rules,omitempty" default:"nes" doc:"Rule sets and switches, joined by +"`
	House      []string     `json:"house,omitempty" doc:"Any of the server's house_rules"`
	Difficulty int          `json:"difficulty" minimum:"1" maximum:"5"`
	Watch      bool         `json:"watch,omitempty"`
	Players    []rules.Seat `json:"players" minItems:"1" maxItems:"8"`
	Bots       []string     `json:"bots,omitempty" maxItems:"8" doc:"For each player, one of the server's opponents, or empty for a person"`
	Seed       string       `json:"seed,omitempty" doc:"A whole number. Only a solo game takes one"`
	Ironman    bool         `json:"ironman,omitempty"`
	// Battlefields is "cartridge" for those of the user's NES image.
	Battlefields string `json:"battlefields,omitempty" enum:"scenario,cartridge"`
	ScenarioOf   string `json:"scenario_of,omitempty" doc:"A game's id. If that game's scenario has the name given, its own copy is used"`
	// Goal is not offered by the page, other than to repeat a game that had one.
	Goal *match.Goal `json:"goal,omitempty" doc:"Ends a solo game once it is met, or its seasons have passed"`
}

func (s *Service) setup(ctx context.Context, n *NewGame) (setup match.Setup, err error) {
	land, err := s.scenarioOf(ctx, n)
	if err != nil {
		return setup, err
	}
	ruleSet, err := ParseRules(n.Rules, n.House)
	if err != nil {
		return setup, err
	}
	setup = match.Setup{
		Scenario: land.Source, Rules: ruleSet.Name(), House: ruleSet.House(), Seed: s.options.NewSeed(), Ironman: n.Ironman,
		Choices: rules.Choices{Seats: n.Players, Difficulty: n.Difficulty, Watch: n.Watch}, SeedChosen: n.Seed != "", Bots: n.Bots, Goal: n.Goal,
	}
	if !setup.SeedChosen {
		return setup, nil
	}
	if !setup.Solo() {
		return setup, Errorf(Invalid, "bad_seed", "a seed would let one player foresee the dice; leave it empty, or play solo")
	}
	setup.Seed, err = parseSeed(n.Seed)
	return setup, err
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, Errorf(Invalid, "bad_seed", "the seed %q is not a whole number of up to 19 digits; write one, such as 1560", text)
	}
	return seed, nil
}

// ParseRules reads rule sets and switches joined by "+", and adds the house rules.
func ParseRules(name string, house []string) (realm.RuleSet, error) {
	ruleSet, err := realm.ParseRules(name, house)
	return ruleSet, invalid("bad_rules", err)
}

// RollAbilities rolls a lord's abilities until they come to at least a total.
func (s *Service) RollAbilities(total int) realm.Abilities {
	dice := realm.NewDice(s.options.NewSeed())
	return rules.RollAbilitiesTotalling(&dice, total)
}

// RollFromSeed is RollAbilities for a game with a chosen seed, which gives everyone the same lord after as many rerolls.
func RollFromSeed(text string, rerolls, total int) (realm.Abilities, error) {
	seed, err := parseSeed(text)
	return challenge.RollLord(seed, rerolls, total), err
}

// newRecord starts a game whose help is recorded from its first move.
func (s *Service) newRecord(setup match.Setup) (*match.Record, error) {
	record, err := match.NewRecord(setup)
	if err != nil {
		return nil, invalid("bad_setup", err)
	}
	record.Head.PlayStats = match.PlayStats{StartedAt: s.now(), PlayedAt: s.now(), HelpKnown: true}
	return record, nil
}

// Start sets a game up under the transaction's id, and plays it to its first prompt. Its name must have been checked.
func (tx *Tx) Start(n NewGame) error {
	s := tx.cache.service
	setup, err := s.setup(tx.ctx, &n)
	if err != nil {
		return err
	}
	tx.hasNewDice = !setup.SeedChosen
	if tx.OwnsSave && setup.Solo() && tx.hasNewDice {
		setup.Seed %= 1 << 32 // it is no secret from its player, and makes a shorter code
	}
	record, err := s.newRecord(setup)
	if err != nil {
		return err
	}
	return tx.create(n.Name, false, record)
}

// add runs work that creates a game, under a new id.
func (s *Service) add(ctx context.Context, caller Caller, create func(*Tx) error) (entry Entry, err error) {
	mayHaveTwins := false
	err = s.Update(ctx, NewID(), func(tx *Tx) error {
		if err := caller(tx); err != nil {
			return err
		}
		if err := create(tx); err != nil {
			return err
		}
		entry, mayHaveTwins = tx.game.Entry, tx.OwnsSave && !tx.hasNewDice
		return nil
	})
	if err != nil || !mayHaveTwins {
		return entry, err
	}
	return s.noteForesight(ctx, entry)
}

// Create starts a game.
func (s *Service) Create(ctx context.Context, n NewGame) (Entry, error) {
	return s.add(ctx, Owner, func(tx *Tx) (err error) {
		if n.Name, err = naming.CheckTitle(n.Name); err != nil {
			return err
		}
		return tx.Start(n)
	})
}

// List returns every game, the latest played first.
func (s *Service) List(ctx context.Context) ([]Entry, error) { return described(s.store.List(ctx)) }

// updateAsHost is Update for what only a host may do.
func (s *Service) updateAsHost(ctx context.Context, r Request, work func(*Tx) error) error {
	return s.Update(ctx, r.ID, func(tx *Tx) error {
		if err := r.Caller(tx); err != nil {
			return err
		}
		if !tx.Host {
			return ErrHostOnly
		}
		return work(tx)
	})
}

// Rename names a game, even a damaged one.
func (s *Service) Rename(ctx context.Context, r Request, name string) error {
	return s.updateAsHost(ctx, r, func(tx *Tx) error { return tx.Rename(name) })
}

// Rename is Service.Rename within a transaction.
func (tx *Tx) Rename(name string) error {
	name, err := naming.CheckTitle(name)
	if err != nil {
		return err
	}
	tx.change.Name = &name
	if game, err := tx.Game(); err == nil {
		tx.game = game.clone()
		tx.game.Name = name
	}
	return nil
}

// Delete removes a game with its history, even a damaged one.
func (s *Service) Delete(ctx context.Context, r Request) error {
	return s.updateAsHost(ctx, r, func(tx *Tx) error {
		tx.change.Delete = true
		return nil
	})
}

// record returns a whole game as it stood at one moment, that game at its prompt, and what the caller may do with it.
func (s *Service) record(ctx context.Context, r Request) (record *match.Record, game *Game, may Permissions, err error) {
	err = s.Read(ctx, r.ID, func(tx *Tx) error {
		err := r.Caller(tx)
		may = tx.Permissions
		return cmp.Or(err, tx.NoGame)
	})
	if err != nil {
		return nil, nil, may, err
	}
	stored, history, err := s.store.LoadAll(ctx, r.ID)
	if err != nil {
		return nil, nil, may, describe(err, false)
	}
	record, game = &match.Record{Setup: stored.Setup, Head: stored.Head, History: history}, &Game{Entry: stored.Entry}
	if err = record.CheckCounts(); err == nil {
		game.Match, err = record.Open()
	}
	return record, game, may, describe(Damaged(err), false)
}

// CopyRequest says what kind of copy to make.
type CopyRequest struct {
	Name   string `json:"name,omitempty" maxLength:"80"`
	AsSave bool   `json:"as_save,omitempty" doc:"Keep it as a named save, which is taken up by copying it again"`
	Season *int   `json:"season,omitempty" doc:"Branch from this entry of the timeline"`
	At     *int   `json:"at,omitempty" doc:"Go back to the prompt after this many answers, as a review gives it. The copy is never ironman"`
}

// Copy makes a named save, takes one up, or branches from an earlier season or prompt.
func (s *Service) Copy(ctx context.Context, r Request, c CopyRequest) (Entry, error) {
	name, err := described(naming.CheckTitle(c.Name))
	if err != nil {
		return Entry{}, err
	}
	record, game, may, err := s.record(ctx, r)
	switch {
	case err != nil:
		return Entry{}, err
	case !may.OwnsSave:
		return Entry{}, Describe(match.ErrNoRewind, false)
	case c.At != nil && c.Season != nil:
		return Entry{}, Errorf(Invalid, "no_prompt", "a copy goes back to a season or to a prompt; give season or at, not both")
	case record.Setup.Ironman && (c.At == nil || !game.Finished()):
		return Entry{}, Errorf(Forbidden, "ironman", "an ironman game has no saves or branches; it is kept after every move")
	case c.Season != nil || c.At != nil:
		progress, err := described(c.rewind(game, record))
		if err != nil {
			return Entry{}, err
		}
		record.Setup = game.Setup
		record.Apply(progress)
	case !c.AsSave && !game.Finished():
		record.Head.PlayStats.Reloads++
	}
	name = cmp.Or(name, naming.Clean(game.Name, naming.MaxTitle))
	return s.add(ctx, Owner, func(tx *Tx) error { return tx.create(name, c.AsSave, record) })
}

func (c CopyRequest) rewind(game *Game, record *match.Record) (*match.Progress, error) {
	if c.At != nil {
		return game.Retry(record, *c.At)
	}
	return game.Branch(record, *c.Season)
}

// Export returns a game's name, and the game as one file.
func (s *Service) Export(ctx context.Context, r Request) (name string, file []byte, err error) {
	record, game, may, err := s.record(ctx, r)
	if err != nil {
		return "", nil, err
	}
	if !may.canExport(game) {
		return "", nil, Errorf(Forbidden, "no_export", "a file holds the dice and every secret, so an ironman game, an online game "+
			"or one with several players can be exported only when it is over; play it to the end first")
	}
	var packed bytes.Buffer
	err = record.Write(&packed, game.Name)
	return game.Name, packed.Bytes(), describe(err, false)
}

func (p Permissions) canExport(game *Game) bool {
	return game.Finished() || p.OwnsSave && game.CanExport()
}
