package online

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/sqlite"
)

// Opening is a host's request for a table.
type Opening struct {
	Name     string    `json:"name,omitempty" maxLength:"80"`
	Settings *Settings `json:"settings,omitempty"`
	Game     string    `json:"game,omitempty" maxLength:"40" doc:"In place of settings: the id of a game that was imported"`
	Clock    int       `json:"clock,omitempty" minimum:"0" doc:"Seconds for a turn. By default there is no clock"`
}

// lobbyLife is how long a lobby is sure to be kept without its game starting.
const lobbyLife = 14 * 24 * time.Hour

// dropOldLobby makes room for one game, if any lobby has been abandoned.
func (h *Hall) dropOldLobby(ctx context.Context) error {
	id, err := h.store.LobbyBefore(ctx, time.Now().Add(-lobbyLife).UnixMilli())
	if err != nil {
		return err
	}
	return h.inRoom(id, func(r *room) error {
		if err := r.loadTable(ctx); err != nil || r.table.Started {
			return cmp.Or(err, sqlite.ErrNotFound)
		}
		return r.delete()
	})
}

// MakeRoom refuses another table if the hall has as many as it may, and no abandoned lobby to give way.
func (h *Hall) MakeRoom(ctx context.Context) error {
	count, err := h.store.CountTables(ctx)
	if err == nil && count >= h.options.Games && h.dropOldLobby(ctx) != nil {
		return refuse(Crowded, "too_many_games", "this server holds its limit of %d games; delete one, or ask its operator to raise --most-games", h.options.Games)
	}
	return err
}

// Open makes a table, and returns it with the host's secret.
func (h *Hall) Open(ctx context.Context, o Opening) (shown *Table, secret string, err error) {
	if (o.Settings == nil) == (o.Game == "") {
		return nil, "", refuse(Invalid, "bad_setup", `a table has either "settings" or a "game"`)
	}
	t := &table{Opened: time.Now().UnixMilli()}
	secret, t.Host = newSecret()
	t.invite(secret)
	t.Name, err = naming.CheckTitle(o.Name)
	if err := cmp.Or(err, t.set(o.Clock, h.options.MinClock)); err != nil {
		return nil, "", err
	}
	h.opening.Lock()
	defer h.opening.Unlock()
	err = h.inRoom(cmp.Or(o.Game, sqlite.NewID()), func(r *room) error {
		v := &Visit{room: r, table: t}
		err := v.edit(func(v *Visit) (err error) {
			if o.Settings == nil {
				err = v.adopt(ctx)
			} else {
				r.status, t.Settings = lobbyStatus, *o.Settings
				_, _, err = t.Settings.open(h.store)
			}
			if err != nil {
				return err
			}
			return h.MakeRoom(ctx)
		})
		if err == nil {
			shown = r.show(t.admit([]string{secret}))
			slog.Info("a table was opened", "game", r.id)
		}
		return err
	})
	return shown, secret, err
}

// adopt sets the table for a stored game that has none. It is paused, so that the host can hand out the seats' links.
func (v *Visit) adopt(ctx context.Context) (err error) {
	if err := v.room.loadTable(ctx); !errors.Is(err, sqlite.ErrNotFound) {
		return cmp.Or(err, sqlite.ErrNotFound)
	}
	if v.game, err = v.room.hall.store.Load(ctx, v.room.id); err != nil {
		return err
	}
	v.change.KeepForTable(v.room.id)
	t, setup, summary := v.table, &v.game.Setup, &v.game.Entry.Summary
	t.Name, t.Started, t.Paused = cmp.Or(t.Name, naming.Clean(v.game.Name, MaxTitleLength)), true, !v.game.Finished()
	t.Settings = Settings{Scenario: summary.Scenario, Rules: setup.Rules, House: setup.House, Difficulty: setup.Difficulty, Watch: setup.Watch}
	for i, player := range summary.Players {
		t.Seats = append(t.Seats, seat{Player: Player{Fief: setup.Seats[i].Fief, Bot: player.Bot, Ready: true}})
		t.nameSeatAfter(i, player.Clan)
	}
	return nil
}

// ReissueHost gives a table a new host's secret, and with it a new invitation. No hall may be using the store.
func ReissueHost(ctx context.Context, games *sqlite.Store, id string) (secret string, err error) {
	var t table
	if _, err := games.ReadTable(ctx, id, &t); err != nil {
		return "", err
	}
	secret, t.Host = newSecret()
	t.invite(secret)
	var change sqlite.Change
	change.PutTable(id, t.Deadline, &t)
	return secret, games.Commit(&change)
}
