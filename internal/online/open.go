package online

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/tenka/tenka/internal/naming"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// OpenTableRequest is a host's request for a table.
type OpenTableRequest struct {
	Name     string    `json:"name,omitempty" maxLength:"80"`
	Settings *Settings `json:"settings,omitempty"`
	Game     string    `json:"game,omitempty" maxLength:"40" doc:"In place of settings: the id of a game that was imported"`
	Clock    int       `json:"clock,omitempty" minimum:"0" doc:"Seconds for a turn. By default there is no clock"`
}

// Open makes a table, and returns it with the host's secret.
func (t *Tables) Open(ctx context.Context, o OpenTableRequest) (g Grant, err error) {
	if (o.Settings == nil) == (o.Game == "") {
		return g, service.Errorf(service.Invalid, "bad_setup", `a table has either "settings" or a "game"`)
	}
	opened := &table{Opened: time.Now().UnixMilli(), Started: o.Game != ""}
	g.Seat = realm.None
	g.Secret, opened.Host = newSecret()
	opened.invite(g.Secret)
	opened.Name, err = naming.CheckTitle(o.Name)
	if err := cmp.Or(err, opened.setClock(o.Clock, t.options.MinClock)); err != nil {
		return g, err
	}
	t.openLock.Lock()
	defer t.openLock.Unlock()
	// Making room may delete another table, so it comes before this one is locked.
	if o.Settings != nil {
		opened.Settings = *o.Settings
		_, err = t.scenarioOf(o.Settings)
	}
	if err == nil {
		err = t.MakeRoom(ctx)
	}
	if err != nil {
		return g, err
	}
	err = t.Games.Update(ctx, cmp.Or(o.Game, service.NewID()), func(tx *service.Tx) (err error) {
		joined := t.cached(tx).join(tx, opened)
		joined.keys.secrets = []string{g.Secret}
		if o.Game != "" {
			err = joined.adoptGame()
		}
		if err == nil {
			g.Table, err = joined.commitAndShow()
		}
		return err
	})
	if err == nil {
		slog.Info("a table was opened", "game", g.Table.ID)
	}
	return g, err
}

// adoptGame fits a new table to a stored game that has none. It is paused, so that the host can hand out the seats' links.
func (tx *tableTx) adoptGame() error {
	if err := tx.cached.load(tx.Context()); !errors.Is(err, service.ErrNotFound) {
		return cmp.Or[error](err, service.ErrNotFound)
	}
	game, err := tx.Game()
	if err != nil {
		return err
	}
	tx.change.ClaimsGame = true
	t, setup, summary := tx.table, &game.Setup, &game.Entry.Summary
	t.Name, t.Paused = cmp.Or(t.Name, naming.Clean(game.Name, naming.MaxTitle)), !game.Finished()
	t.Settings = Settings{Scenario: summary.Scenario, Rules: setup.Rules, House: setup.House, Difficulty: setup.Difficulty, Watch: setup.Watch}
	for i, player := range summary.Players {
		t.Seats = append(t.Seats, seat{Player: Player{Fief: setup.Seats[i].Fief, Bot: player.Bot, Ready: true}})
		t.nameSeatAfter(i, player.Clan)
	}
	return nil
}

// lobbyLifetime is how long a lobby is sure to be kept without its game starting.
const lobbyLifetime = 14 * 24 * time.Hour

// MakeRoom deletes an abandoned lobby if the server has as many tables as it may. Without one, it refuses.
func (t *Tables) MakeRoom(ctx context.Context) error {
	count, err := t.store.CountTables(ctx)
	if err != nil || count < t.options.MaxGames {
		return err
	}
	if err := t.deleteOldLobby(ctx); err != nil {
		return service.Errorf(service.Overloaded, "too_many_games",
			"this server holds its limit of %d games; delete one, or ask its operator to raise --most-games", t.options.MaxGames)
	}
	return nil
}

func (t *Tables) deleteOldLobby(ctx context.Context) error {
	id, err := t.store.LobbyBefore(ctx, time.Now().Add(-lobbyLifetime).UnixMilli())
	if err != nil {
		return err
	}
	return t.Games.Delete(ctx, service.Request{ID: id, Caller: func(tx *service.Tx) error {
		joined, err := t.begin(tx)
		tx.Host = err == nil && !joined.table.Started // it may have started meanwhile
		return err
	}})
}

// Uploader is the caller who imports a game for a table. Until that is opened, he may delete the game again.
func (t *Tables) Uploader(tx *service.Tx) error {
	tx.Write = func(change *service.Change) error {
		if change.Delete {
			return t.store.Commit(change)
		}
		return t.store.CommitTable(change, TableChange{KeepUploads: t.options.MaxGames})
	}
	tx.Host = t.IsUpload(tx.Context(), tx.ID())
	return nil
}

// IsUpload reports whether a game was imported into this server, and has no table yet.
func (t *Tables) IsUpload(ctx context.Context, id string) bool {
	is, _ := t.store.IsUpload(ctx, id) // on a fault, the game needs its host's secret like any other
	return is
}
