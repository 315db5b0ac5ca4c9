package online

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"log/slog"
	"slices"
	"time"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/spelling"
	"github.com/tenka/tenka/internal/sqlite"
)

func (s *Settings) open(games *sqlite.Store) (*scenario.Scenario, realm.RuleSet, error) {
	ruleSet, err := realm.ParseRules(s.Rules, s.House)
	if err != nil {
		return nil, ruleSet, refuse(Invalid, "bad_rules", "%v", err)
	}
	land, err := games.Scenario(s.Scenario)
	if err != nil {
		return nil, ruleSet, refuse(Invalid, "no_scenario", "%v", err)
	}
	return land, ruleSet, nil
}

func randomSeed() uint64 {
	var seed [8]byte
	_, _ = rand.Read(seed[:]) // it never fails
	return binary.LittleEndian.Uint64(seed[:])
}

// Roll asks for a lord's abilities.
type Roll struct {
	Total int `json:"total,omitempty" minimum:"0" maximum:"545" doc:"Reroll until the five come to at least this"`
}

// Joining takes a seat.
type Joining struct {
	Name   string `json:"name" maxLength:"32"`
	Fief   *int   `json:"fief,omitempty" minimum:"-1"`
	Bot    string `json:"bot,omitempty" maxLength:"40" doc:"One of the server's opponents. Only the host seats one"`
	Secret string `json:"secret,omitempty" pattern:"^[A-Z2-7]{26,64}$" doc:"Random, and kept before it is sent. It becomes the seat's secret, so a request whose reply was lost can be repeated"`
	Roll
}

// Join adds a seat to the lobby, and returns its number and its secret. A bot has no secret.
func (v *Visit) Join(j Joining) (number int, secret string, err error) {
	t := v.table
	switch use := t.useOf(j.Secret); {
	case j.Secret != "" && use.Role == "seat":
		v.secrets = append(v.secrets, j.Secret)
		return use.Seat, j.Secret, nil
	case j.Secret != "" && use.Role != "unknown":
		return 0, "", refuse(Invalid, "bad_request", "that secret has had another use; send a new random one")
	case t.Started:
		return 0, "", ErrStarted
	case j.Bot != "" && !v.Host:
		return 0, "", ErrHostOnly
	case j.Bot != "" && !slices.Contains(match.Opponents, j.Bot):
		return 0, "", refuse(Invalid, "bad_setup", "%v", spelling.Unknown("opponent", j.Bot, match.Opponents))
	case len(t.Seats) == MaxSeats:
		return 0, "", refuse(Untimely, "table_full", "all %d seats are taken; watch, or ask the host to free one", MaxSeats)
	}
	joined := seat{Player: Player{Fief: realm.None, Bot: j.Bot, Ready: j.Bot != ""}}
	if j.Bot == "" {
		secret = cmp.Or(j.Secret, rand.Text())
		joined.Secret = hashOf(secret)
		v.secrets = append(v.secrets, secret)
	}
	number, t.Seats = len(t.Seats), append(t.Seats, joined)
	name := cmp.Or(j.Name, j.Bot)
	return number, secret, v.choose(number, Choice{Name: &name, Fief: j.Fief, Roll: &j.Roll})
}

// Choice changes the parts of a seat that it names.
type Choice struct {
	Name  *string `json:"name,omitempty" maxLength:"32"`
	Fief  *int    `json:"fief,omitempty" minimum:"-1"`
	Roll  *Roll   `json:"roll,omitempty" doc:"Roll the abilities again"`
	Ready *bool   `json:"ready,omitempty" doc:"A sign to the host, who can start without it"`
}

func (t *table) checkSeat(number int) error {
	if number < 0 || number >= len(t.Seats) {
		return refuse(Invalid, "no_seat", "this table has %d seats, counted from 0, and no seat %d", len(t.Seats), number)
	}
	return nil
}

// ExpectSeat refuses a request for a seat that no longer has the name that its sender saw. An empty name fits any seat.
func (v *Visit) ExpectSeat(number int, name string) error {
	if name != "" && (number >= len(v.table.Seats) || v.table.Seats[number].Name != name) {
		return refuse(Untimely, "seat_moved", "the seats have changed, and seat %d is no longer that of %s; look at them again", number, name)
	}
	return nil
}

// Choose changes a seat.
func (v *Visit) Choose(number int, c Choice) error {
	switch err := v.table.checkSeat(number); {
	case err != nil:
		return err
	case !v.table.controls(v.Pass, number):
		return ErrNotYourSeat
	case v.table.Started && c != Choice{Name: c.Name}:
		return ErrStarted
	}
	return v.choose(number, c)
}

func (v *Visit) choose(number int, c Choice) error {
	t := v.table
	s := &t.Seats[number]
	if c.Name != nil {
		if err := t.nameSeat(number, *c.Name); err != nil {
			return err
		}
	}
	if c.Fief != nil {
		if err := v.checkFief(number, *c.Fief); err != nil {
			return err
		}
		s.Fief = *c.Fief
	}
	if c.Roll != nil {
		if most := t.Settings.MaxTotal; most > 0 && c.Roll.Total > most {
			return refuse(Invalid, "bad_total", "the host lets a roll ask for a total of up to %d; ask for that or less", most)
		}
		dice := realm.NewDice(randomSeed())
		s.Abilities = rules.RollAbilitiesTotalling(&dice, c.Roll.Total)
	}
	if c.Ready != nil {
		s.Ready = *c.Ready
	}
	return nil
}

func (v *Visit) checkFief(number, fief int) error {
	t := v.table
	land, _, err := t.Settings.open(v.room.hall.store)
	if err != nil || fief == realm.None {
		return err
	}
	if fief < 0 || fief >= len(land.Fiefs) {
		return refuse(Invalid, "bad_setup", "there is no fief %d; choose from 0 to %d", fief, len(land.Fiefs)-1)
	}
	for i, other := range t.Seats {
		// A lord may start with several fiefs.
		if i != number && other.Fief != realm.None && land.Base.Fiefs[other.Fief].Owner == land.Base.Fiefs[fief].Owner {
			return refuse(Untimely, "fief_taken", "%s has taken the lord of %s; choose another lord's fief", other.Name, land.Fiefs[fief].Name)
		}
	}
	return nil
}

// Free takes a seat out of the lobby. Later seats move up.
func (v *Visit) Free(number int) error {
	switch err := v.table.checkSeat(number); {
	case err != nil:
		return err
	case !v.Host && !v.Seats.Has(number):
		return ErrNotYourSeat
	case v.table.Started:
		return ErrStarted
	}
	v.table.revoke(v.table.Seats[number], "freed")
	v.table.Seats = slices.Delete(v.table.Seats, number, number+1)
	return nil
}

// Reissue gives a seat a new secret, and returns it. The old one stops working.
func (v *Visit) Reissue(number int) (secret string, err error) {
	switch err := v.table.checkSeat(number); {
	case !v.Host:
		return "", ErrHostOnly
	case err != nil:
		return "", err
	case v.table.Seats[number].Bot != "":
		return "", refuse(Invalid, "no_seat", "a bot plays that seat, so it has no link; name a person's seat")
	}
	v.table.revoke(v.table.Seats[number], "replaced")
	secret, v.table.Seats[number].Secret = newSecret()
	return secret, nil
}

// Reinvite replaces the invitation.
func (v *Visit) Reinvite() error {
	if !v.Host {
		return ErrHostOnly
	}
	v.table.invite(v.hostSecret)
	return nil
}

// Start begins the game.
func (v *Visit) Start() error {
	switch {
	case !v.Host:
		return ErrHostOnly
	case v.table.Started:
		return ErrStarted
	}
	setup, err := v.setup()
	if err != nil {
		return err
	}
	record, err := Begin(setup)
	if err != nil {
		return err
	}
	v.game, err = v.change.Create(sqlite.Entry{ID: v.room.id, Name: v.table.Name}, record)
	v.table.Started, v.noGame = true, nil
	slog.Info("a game is starting", "game", v.room.id, "scenario", v.table.Settings.Scenario, "seats", len(setup.Seats))
	return err
}

func (v *Visit) setup() (match.Setup, error) {
	t := v.table
	land, ruleSet, err := t.Settings.open(v.room.hall.store)
	if err != nil {
		return match.Setup{}, err
	}
	setup := match.Setup{
		Scenario: land.Source, Rules: ruleSet.Name(), House: ruleSet.House(), Seed: randomSeed(),
		Choices: rules.Choices{Difficulty: t.Settings.Difficulty, Watch: t.Settings.Watch},
	}
	for _, s := range t.Seats {
		if s.Fief == realm.None {
			return setup, refuse(Untimely, "not_ready", "%s has not chosen a fief; wait, or free the seat", s.Name)
		}
		setup.Seats, setup.Bots = append(setup.Seats, rules.Seat{Fief: s.Fief, Abilities: s.Abilities}), append(setup.Bots, s.Bot)
	}
	return setup, nil
}

// Begin plays a new game to its first prompt, and notes the time.
func Begin(setup match.Setup) (*match.Record, error) {
	_, progress, err := match.New(setup)
	if err != nil {
		return nil, refuse(Invalid, "bad_setup", "%v", err)
	}
	record, now := &match.Record{Setup: setup}, time.Now().UnixMilli()
	record.Apply(progress)
	record.Head.PlayStats.StartedAt, record.Head.PlayStats.PlayedAt = now, now
	return record, nil
}
