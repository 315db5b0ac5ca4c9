package online

import (
	"context"
	"errors"
	"slices"

	"github.com/tenka/tenka/internal/service"
)

// maxDevices bounds a seat's subscriptions. The one that was renewed longest ago gives way.
const maxDevices = 5

// Subscription is where one browser takes push messages, as its PushSubscription gives it.
type Subscription struct {
	Endpoint string           `json:"endpoint" maxLength:"2048" doc:"An https address of a push service that this server allows"`
	Keys     SubscriptionKeys `json:"keys"`
}

// SubscriptionKeys encrypt the messages to one browser. They are in base64url.
type SubscriptionKeys struct {
	P256DH string `json:"p256dh" maxLength:"88"`
	Auth   string `json:"auth" maxLength:"24"`
}

// UnsubscribeRequest names the subscription to end.
type UnsubscribeRequest struct {
	Endpoint string `json:"endpoint" maxLength:"2048"`
}

// Device is a subscription as its seat stores it.
type Device struct {
	Subscription
	// Host is the name by which the browser reached this server.
	Host string `json:"host"`
}

var errNoSeatToNotify = service.Errorf(service.Forbidden, "not_your_seat", "only a seat is told of its turns; take a seat first, or open its link")

// Subscribe has a device told of the turns of every seat whose secret is held. It can safely be repeated.
func (t *Tables) Subscribe(ctx context.Context, r Request, d Device) (*Table, error) {
	return t.update(ctx, r, func(tx *tableTx) error {
		switch {
		case t.options.Push == nil:
			return service.Errorf(service.Forbidden, "turned_off", "this server sends no push messages; keep the game's page open")
		case tx.Seats == 0:
			return errNoSeatToNotify
		}
		if err := t.options.Push.Check(d.Subscription); err != nil {
			return err
		}
		for _, number := range tx.Seats.List() {
			s := &tx.table.Seats[number]
			s.removeDevice(d.Endpoint)
			s.Devices = append(s.Devices[max(0, len(s.Devices)-maxDevices+1):], d)
		}
		return nil
	})
}

// Unsubscribe ends a device's subscription, if it has one, to every seat whose secret is held.
func (t *Tables) Unsubscribe(ctx context.Context, r Request, u UnsubscribeRequest) (*Table, error) {
	return t.update(ctx, r, func(tx *tableTx) error {
		if tx.Seats == 0 {
			return errNoSeatToNotify
		}
		for _, number := range tx.Seats.List() {
			tx.table.Seats[number].removeDevice(u.Endpoint)
		}
		return nil
	})
}

// dropEndpoint takes a subscription that its push service no longer knows from every seat of a table.
func (t *Tables) dropEndpoint(ctx context.Context, id, endpoint string) error {
	err := t.Games.Update(ctx, id, func(tx *service.Tx) error {
		joined, err := t.begin(tx)
		if err == nil {
			err = joined.loadStatus()
		}
		if err != nil {
			return err
		}
		for number := range joined.table.Seats {
			joined.table.Seats[number].removeDevice(endpoint)
		}
		return tx.Commit()
	})
	if errors.Is(err, service.ErrNotFound) {
		return nil // the game was deleted meanwhile
	}
	return err
}

// removeDevice copies the list, which the cached table shares.
func (s *seat) removeDevice(endpoint string) {
	s.Devices = slices.DeleteFunc(slices.Clone(s.Devices), func(d Device) bool { return d.Endpoint == endpoint })
}
