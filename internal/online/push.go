package online

import (
	"context"
	"encoding/json"
	"net/http"
	"time"
)

const (
	// maxPendingPushes bounds the push messages on their way, of all games together.
	maxPendingPushes = 1024
	// pushLifetime is how long a push service keeps a message for a device that is off, if no clock is running.
	pushLifetime = 7 * 24 * time.Hour
)

// Pusher speaks Web Push. It is an interface so that the browser's engine, which links this package, needs none of its cryptography.
type Pusher interface {
	// PublicKey is the server's VAPID key, in base64url. A browser needs it to subscribe.
	PublicKey() string
	// Check refuses a subscription with an address that is not allowed, or with unusable keys.
	Check(Subscription) error
	// Post checks a device's subscription again, and makes one attempt to send it a message.
	Post(context.Context, *http.Client, Device, PushMessage) (*http.Response, error)
}

// PushMessage is what one device is sent.
type PushMessage struct {
	Body []byte
	// Topic lets a message replace an earlier one that the push service still holds.
	Topic    string
	Lifetime time.Duration
}

// sendToDevices pushes a turn to its seat. A stop or the end also goes to the other seats that have no page open.
func (c *cachedTable) sendToDevices(a announcement) {
	present, _ := c.presence()
	devices := map[string]Device{} // several seats may share one
	for number, s := range c.table.Seats {
		isConcerned := a.Event == eventFinished || a.Event == eventStopped && !c.status.out[number]
		if number == a.Seat || isConcerned && !present.Has(number) {
			for _, d := range s.Devices {
				devices[d.Endpoint] = d
			}
		}
	}
	for _, d := range devices {
		c.tables.sendToDevice(d, a)
	}
}

func (t *Tables) sendToDevice(d Device, a announcement) {
	t.pushes.add(delivery{
		game: a.Game,
		post: func(ctx context.Context, client *http.Client) (*http.Response, error) {
			body, err := json.Marshal(a)
			if err != nil {
				return nil, err
			}
			// The push service can read the topic, which has at most 32 letters.
			m := PushMessage{Body: body, Topic: hashOf(a.Game)[:32], Lifetime: pushLifetime}
			if a.Deadline != 0 {
				m.Lifetime = max(0, time.Until(time.UnixMilli(a.Deadline)))
			}
			return t.options.Push.Post(ctx, client, d, m)
		},
		onGone: func(ctx context.Context) error { return t.dropEndpoint(ctx, a.Game, d.Endpoint) },
	})
}
