package online

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strconv"

	"github.com/tenka/tenka/internal/realm"
)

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

// Pass is what a request's secrets allow.
type Pass struct {
	Host  bool
	Seats realm.Set

	// secrets are those that were sent, uses says what each is, and valid counts those that work.
	secrets    []string
	uses       []SecretUse
	valid      int
	hostSecret string
}

const everySeat realm.Set = 1<<MaxSeats - 1

func (t *table) admit(secrets []string) Pass {
	pass := Pass{secrets: slices.Clip(secrets), uses: make([]SecretUse, len(secrets))}
	for i, secret := range secrets {
		pass.uses[i] = t.useOf(secret)
		switch pass.uses[i].Role {
		case "seat":
			pass.Seats.Add(pass.uses[i].Seat)
		case "host":
			pass.Host, pass.hostSecret = true, secret
		case "invitation":
		default:
			continue
		}
		pass.valid++
	}
	return pass
}
