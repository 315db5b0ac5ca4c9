package online

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"slices"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/service"
	"github.com/tenka/tenka/internal/spelling"
)

// scenarioOf checks some settings, and returns their scenario.
func (t *Tables) scenarioOf(s *Settings) (*scenario.Scenario, error) {
	if _, err := service.ParseRules(s.Rules, s.House); err != nil {
		return nil, err
	}
	return t.Games.Scenario(s.Scenario)
}

// Roll asks for a lord's abilities.
type Roll struct {
	Total int `json:"total,omitempty" minimum:"0" maximum:"545" doc:"Reroll until the five come to at least this"`
}

// JoinRequest takes a seat.
type JoinRequest struct {
	Name   string `json:"name" maxLength:"32"`
	Fief   *int   `json:"fief,omitempty" minimum:"-1"`
	Bot    string `json:"bot,omitempty" maxLength:"40" doc:"One of the server's opponents. Only the host seats one"`
	Secret string `json:"secret,omitempty" pattern:"^[A-Z2-7]{26,64}$" doc:"Random, and kept before it is sent. It becomes the seat's secret, so a request whose reply was lost can be repeated"`
	Roll
}

// Join adds a seat to the lobby. A bot gets no secret.
func (t *Tables) Join(ctx context.Context, r Request, j JoinRequest) (g Grant, err error) {
	g.Table, err = t.update(ctx, r, func(tx *tableTx) (err error) {
		g.Seat, g.Secret, err = tx.addSeat(j)
		if g.Secret != "" {
			tx.keys.secrets = append(tx.keys.secrets, g.Secret)
		}
		return err
	})
	return g, err
}

func (tx *tableTx) addSeat(j JoinRequest) (number int, secret string, err error) {
	t := tx.table
	switch use := t.useOf(j.Secret); {
	case j.Secret != "" && use.Role == "seat":
		return use.Seat, j.Secret, nil
	case j.Secret != "" && use.Role != "unknown":
		return 0, "", service.Errorf(service.Invalid, "bad_request", "that secret has had another use; send a new random one")
	case t.Started:
		return 0, "", ErrStarted
	case j.Bot != "" && !tx.Host:
		return 0, "", service.ErrHostOnly
	case j.Bot != "" && !slices.Contains(match.Opponents, j.Bot):
		return 0, "", service.Errorf(service.Invalid, "bad_setup", "%v", spelling.Unknown("opponent", j.Bot, match.Opponents))
	case len(t.Seats) == MaxSeats:
		return 0, "", service.Errorf(service.Conflict, "table_full", "all %d seats are taken; watch, or ask the host to free one", MaxSeats)
	}
	joined := seat{Player: Player{Fief: realm.None, Bot: j.Bot, Ready: j.Bot != ""}}
	if j.Bot == "" {
		secret = cmp.Or(j.Secret, rand.Text())
		joined.Secret = hashOf(secret)
	}
	number, t.Seats = len(t.Seats), append(t.Seats, joined)
	return number, secret, tx.patchSeat(number, SeatPatch{Name: new(cmp.Or(j.Name, j.Bot)), Fief: j.Fief, Roll: &j.Roll})
}

// SeatPatch changes the parts of a seat that it names.
type SeatPatch struct {
	Name  *string `json:"name,omitempty" maxLength:"32"`
	Fief  *int    `json:"fief,omitempty" minimum:"-1"`
	Roll  *Roll   `json:"roll,omitempty" doc:"Roll the abilities again"`
	Ready *bool   `json:"ready,omitempty" doc:"A sign to the host, who can start without it"`
}

// SeatRef names a seat. Later seats move up when one is freed, so it may also give the name that its sender saw there.
type SeatRef struct {
	Seat int    `path:"seat" minimum:"0" maximum:"7"`
	Name string `query:"name" maxLength:"400" doc:"Refuse the request unless the seat has this name"`
}

func (t *table) checkSeatRef(at SeatRef) error {
	exists := at.Seat >= 0 && at.Seat < len(t.Seats)
	switch {
	case at.Name != "" && (!exists || t.Seats[at.Seat].Name != at.Name):
		return service.Errorf(service.Conflict, "seat_moved", "the seats have changed, and seat %d is no longer that of %s; look at them again", at.Seat, at.Name)
	case !exists:
		return service.Errorf(service.Invalid, "no_seat", "this table has %d seats, counted from 0, and no seat %d", len(t.Seats), at.Seat)
	}
	return nil
}

// UpdateSeat changes a seat. Once the game has begun, only its name can change.
func (t *Tables) UpdateSeat(ctx context.Context, r Request, number int, patch SeatPatch) (*Table, error) {
	return t.update(ctx, r, func(tx *tableTx) error {
		switch err := tx.table.checkSeatRef(SeatRef{Seat: number}); {
		case err != nil:
			return err
		case !tx.table.controls(tx.Permissions, number):
			return service.ErrNotYourSeat
		case tx.table.Started && patch != SeatPatch{Name: patch.Name}:
			return ErrStarted
		}
		return tx.patchSeat(number, patch)
	})
}

func (tx *tableTx) patchSeat(number int, patch SeatPatch) error {
	t, s := tx.table, &tx.table.Seats[number]
	if patch.Name != nil {
		if err := t.nameSeat(number, *patch.Name); err != nil {
			return err
		}
	}
	if patch.Fief != nil {
		if err := tx.checkFief(number, *patch.Fief); err != nil {
			return err
		}
		s.Fief = *patch.Fief
	}
	if patch.Roll != nil {
		if limit := t.Settings.MaxTotal; limit > 0 && patch.Roll.Total > limit {
			return service.Errorf(service.Invalid, "bad_total", "the host lets a roll ask for a total of up to %d; ask for that or less", limit)
		}
		s.Abilities = tx.cached.tables.Games.RollAbilities(patch.Roll.Total)
	}
	if patch.Ready != nil {
		s.Ready = *patch.Ready
	}
	return nil
}

func (tx *tableTx) checkFief(number, fief int) error {
	land, err := tx.cached.tables.scenarioOf(&tx.table.Settings)
	if err != nil || fief == realm.None {
		return err
	}
	if fief < 0 || fief >= len(land.Fiefs) {
		return service.Errorf(service.Invalid, "bad_setup", "there is no fief %d; choose from 0 to %d", fief, len(land.Fiefs)-1)
	}
	for i, other := range tx.table.Seats {
		// A lord may start with several fiefs.
		if i != number && other.Fief != realm.None && land.Base.Fiefs[other.Fief].Owner == land.Base.Fiefs[fief].Owner {
			return service.Errorf(service.Conflict, "fief_taken", "%s has taken the lord of %s; choose another lord's fief", other.Name, land.Fiefs[fief].Name)
		}
	}
	return nil
}

// FreeSeat takes a seat out of the lobby. Later seats move up.
func (t *Tables) FreeSeat(ctx context.Context, r Request, at SeatRef) (*Table, error) {
	return t.update(ctx, r, func(tx *tableTx) error {
		switch err := tx.table.checkSeatRef(at); {
		case err != nil:
			return err
		case !tx.Host && !tx.Seats.Has(at.Seat):
			return service.ErrNotYourSeat
		case tx.table.Started:
			return ErrStarted
		}
		tx.table.revoke(tx.table.Seats[at.Seat], "freed")
		tx.table.Seats = slices.Delete(tx.table.Seats, at.Seat, at.Seat+1)
		return nil
	})
}

// Start begins the game.
func (t *Tables) Start(ctx context.Context, r Request) (*Table, error) {
	return t.update(ctx, r, func(tx *tableTx) error {
		switch {
		case !tx.Host:
			return service.ErrHostOnly
		case tx.table.Started:
			return ErrStarted
		}
		settings := &tx.table.Settings
		game := service.NewGame{
			Name: tx.table.Name, Scenario: settings.Scenario, Rules: settings.Rules, House: settings.House,
			Difficulty: settings.Difficulty, Watch: settings.Watch,
		}
		for _, s := range tx.table.Seats {
			if s.Fief == realm.None {
				return service.Errorf(service.Conflict, "not_ready", "%s has not chosen a fief; wait, or free the seat", s.Name)
			}
			game.Players, game.Bots = append(game.Players, rules.Seat{Fief: s.Fief, Abilities: s.Abilities}), append(game.Bots, s.Bot)
		}
		tx.table.Started = true
		slog.Info("a game is starting", "game", r.ID, "scenario", game.Scenario, "seats", len(game.Players))
		return tx.Start(game)
	})
}
