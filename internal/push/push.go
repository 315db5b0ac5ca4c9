// Package push sends Web Push messages, and only to the https addresses of known or listed push services.
//
// Start with [New], and give the result to package online, which decides who is told what, and when.
package push

import (
	"cmp"
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/mail"
	"net/url"
	"slices"
	"strings"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/service"
)

const (
	// recordSize is the size to which every message is padded. It leaves a service room to encode it again within 4 KB.
	recordSize = 2048
	// authLength is the bytes in a subscription's authentication secret, by RFC 8291.
	authLength = 16
)

// Options are an operator's choices.
type Options struct {
	// Services are allowed beside the known ones. Each is a host, with its port unless that is 443, or "*." and a domain.
	Services []string
	// Contact tells push services who sends: an https URL or a mailto: address. By default it is the host that a device subscribed at.
	Contact string
}

// CheckServices refuses a malformed entry for [Options.Services].
func CheckServices(services []string) error {
	_, err := newAllowList(services)
	return err
}

// CheckContact refuses a malformed [Options.Contact].
func CheckContact(contact string) error {
	if address, isMail := strings.CutPrefix(contact, "mailto:"); isMail {
		if parsed, err := mail.ParseAddress(address); err == nil && parsed.Address == address {
			return nil
		}
	} else if u, err := url.Parse(contact); err == nil && strings.HasPrefix(contact, "https://") && u.Host != "" {
		return nil
	}
	return fmt.Errorf("%q is not a contact; write it as mailto:you@example.org or https://example.org", contact)
}

// KeyStore keeps the server's VAPID key. Every subscription is bound to it.
type KeyStore interface {
	// PushKey returns the stored key. If there is none, it first stores the fresh one.
	PushKey(ctx context.Context, fresh string) (string, error)
}

// Sender implements [online.Pusher]. It is safe for concurrent use.
type Sender struct {
	allowed                        allowList
	contact, privateKey, publicKey string
}

// New returns a sender with the store's key, which it makes the first time.
func New(ctx context.Context, store KeyStore, options Options) (*Sender, error) {
	allowed, err := newAllowList(options.Services)
	if err != nil {
		return nil, err
	}
	fresh, _, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return nil, err
	}
	stored, err := store.PushKey(ctx, fresh)
	if err != nil {
		return nil, fmt.Errorf("the key for push messages cannot be stored or read: %w", err)
	}
	key, err := ecdh.P256().NewPrivateKey(decodeKey(stored))
	if err != nil {
		return nil, fmt.Errorf("the key for push messages is damaged (%w); restore a backup, or empty the table push_key to get a new one", err)
	}
	return &Sender{allowed, options.Contact, stored, base64.RawURLEncoding.EncodeToString(key.PublicKey().Bytes())}, nil
}

// decodeKey reads base64url, padded or not. It returns nil for anything else.
func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.TrimSuffix(strings.TrimSuffix(text, "="), "="))
	if err != nil {
		return nil
	}
	return key
}

// PublicKey implements [online.Pusher].
func (s *Sender) PublicKey() string { return s.publicKey }

// Check implements [online.Pusher].
func (s *Sender) Check(to online.Subscription) error {
	if err := s.allowed.check(to.Endpoint); err != nil {
		return err
	}
	if _, err := ecdh.P256().NewPublicKey(decodeKey(to.Keys.P256DH)); err != nil || len(decodeKey(to.Keys.Auth)) != authLength {
		return service.Errorf(service.Invalid, "bad_subscription", "a subscription's keys are a P-256 point and %d bytes, in base64url; send those that the browser gave", authLength)
	}
	return nil
}

// Post implements [online.Pusher].
func (s *Sender) Post(ctx context.Context, client *http.Client, to online.Device, m online.PushMessage) (*http.Response, error) {
	// The operator may have taken its service off the list since it subscribed.
	if err := s.Check(to.Subscription); err != nil {
		return nil, err
	}
	subscription := &webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{P256dh: to.Keys.P256DH, Auth: to.Keys.Auth}}
	// The library pads the body in place, and adds "mailto:" itself.
	return webpush.SendNotificationWithContext(ctx, slices.Clone(m.Body), subscription, &webpush.Options{
		HTTPClient: client, RecordSize: recordSize, Topic: m.Topic, TTL: int(m.Lifetime.Seconds()), Urgency: webpush.UrgencyHigh,
		Subscriber:     strings.TrimPrefix(cmp.Or(s.contact, "https://"+to.Host), "mailto:"),
		VAPIDPublicKey: s.publicKey, VAPIDPrivateKey: s.privateKey,
	})
}
