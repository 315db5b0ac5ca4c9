package online

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strconv"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/service"
)

// Grant is a new secret. It is sent once, and only its hash is kept.
type Grant struct {
	Secret string `json:"secret" doc:"Empty for a bot"`
	Seat   int    `json:"seat" doc:"-1 for the host's"`
	Table  *Table `json:"table"`
}

// hashOf needs no salt or stretching, since a secret is 130 random bits.
func hashOf(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base32.StdEncoding.WithPadding(base32.NoPadding).EncodeToString(sum[:])
}

func newSecret() (secret, hash string) {
	secret = rand.Text()
	return secret, hashOf(secret)
}

// invitationOf derives the invitation from the host's secret, so that the host can always be shown it, though it is not stored.
func (t *table) invitationOf(hostSecret string) string {
	return hashOf("invitation " + strconv.Itoa(t.Invitations) + " " + hostSecret)[:len(hostSecret)]
}

func (t *table) invite(hostSecret string) {
	t.Invitations++
	t.Invitation = hashOf(t.invitationOf(hostSecret))
}

// maxRevoked is four for every seat.
const maxRevoked = 4 * MaxSeats

type revokedSecret struct {
	Hash string `json:"hash"`
	// Role is "replaced" or "freed", and Name the seat's.
	Role string `json:"role"`
	Name string `json:"name"`
}

// revoke notes why a seat's secret is about to stop working.
func (t *table) revoke(s seat, role string) {
	if s.Secret != "" {
		kept := t.Revoked[max(0, len(t.Revoked)-maxRevoked+1):]
		t.Revoked = append(slices.Clip(kept), revokedSecret{s.Secret, role, s.Name})
	}
}

// SecretUse says what one secret is.
type SecretUse struct {
	Role string `json:"role" enum:"host,seat,invitation,replaced,freed,unknown" doc:"The last three open nothing"`
	Seat int    `json:"seat" doc:"-1 unless it is a seat's"`
	Name string `json:"name,omitempty" doc:"The name of the seat whose secret it is or was"`
}

// useOf compares hashes, so the time that it takes tells nothing of a secret.
func (t *table) useOf(secret string) SecretUse {
	hash := hashOf(secret)
	number := slices.IndexFunc(t.Seats, func(s seat) bool { return s.Secret == hash })
	revoked := slices.IndexFunc(t.Revoked, func(r revokedSecret) bool { return r.Hash == hash })
	switch {
	case number >= 0:
		return SecretUse{"seat", number, t.Seats[number].Name}
	case hash == t.Host:
		return SecretUse{"host", realm.None, ""}
	case hash == t.Invitation:
		return SecretUse{"invitation", realm.None, ""}
	case revoked >= 0:
		return SecretUse{t.Revoked[revoked].Role, realm.None, t.Revoked[revoked].Name}
	}
	return SecretUse{"unknown", realm.None, ""}
}

// keyring is the secrets of one request, and what they allow.
type keyring struct {
	service.Permissions
	// secrets are those that were sent, uses says what each is, and valid counts those that work.
	secrets    []string
	uses       []SecretUse
	valid      int
	hostSecret string
}

// identify finds what each secret opens. Expired secrets are ignored if at least one is valid.
func (t *table) identify(secrets []string) keyring {
	keys := keyring{secrets: slices.Clip(secrets), uses: make([]SecretUse, len(secrets))}
	keys.ReadsAllAtEnd = true
	for i, secret := range secrets {
		keys.uses[i] = t.useOf(secret)
		switch keys.uses[i].Role {
		case "seat":
			keys.Seats.Add(keys.uses[i].Seat)
		case "host":
			keys.Host, keys.hostSecret = true, secret
		case "invitation":
		default:
			continue
		}
		keys.valid++
	}
	return keys
}

// ReissueSeat gives a seat a new secret. The old one stops working, and its devices are no longer notified.
func (t *Tables) ReissueSeat(ctx context.Context, r Request, at SeatRef) (g Grant, err error) {
	g.Seat = at.Seat
	g.Table, err = t.update(ctx, r, func(tx *tableTx) error {
		switch err := tx.table.checkSeatRef(at); {
		case !tx.Host:
			return service.ErrHostOnly
		case err != nil:
			return err
		case tx.table.Seats[at.Seat].Bot != "":
			return service.Errorf(service.Invalid, "no_seat", "a bot plays that seat, so it has no link; name a person's seat")
		}
		tx.table.revoke(tx.table.Seats[at.Seat], "replaced")
		g.Secret, tx.table.Seats[at.Seat].Secret = newSecret()
		tx.table.Seats[at.Seat].Devices = nil
		return nil
	})
	return g, err
}

// ReissueInvitation replaces the invitation.
func (t *Tables) ReissueInvitation(ctx context.Context, r Request) (*Table, error) {
	return t.update(ctx, r, func(tx *tableTx) error {
		if !tx.Host {
			return service.ErrHostOnly
		}
		tx.table.invite(tx.keys.hostSecret)
		return nil
	})
}

// ReissueHost gives a table a new host's secret, and with it a new invitation. No server may be using the store.
func ReissueHost(ctx context.Context, store Store, id string) (secret string, err error) {
	var t table
	if _, err := store.ReadTable(ctx, id, &t); err != nil {
		return "", err
	}
	secret, t.Host = newSecret()
	t.invite(secret)
	return secret, store.CommitTable(&service.Change{ID: id}, TableChange{Table: &t, Deadline: t.Deadline})
}
