package server_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	mt "github.com/tenka/tenka/internal/match/matchtest"
	"github.com/tenka/tenka/internal/online"
	"github.com/tenka/tenka/internal/push"
	"github.com/tenka/tenka/internal/server"
)

var base64url = base64.RawURLEncoding

// mockPushService is a push service together with its browsers. It follows RFC 8291 and RFC 8292, and uses no push library.
type mockPushService struct {
	t *testing.T
	// origin is its address, and serverKey the VAPID key with which its browsers subscribed.
	origin, serverKey string
	// answer, if set, replies in place of 201.
	answer   http.HandlerFunc
	received chan receivedPush
}

type receivedPush struct {
	device, contact string
	header          http.Header
	body            object
}

// newPushHost returns a host whose push messages reach a mock with no network.
func newPushHost(t *testing.T) (*host, *mockPushService) {
	m := &mockPushService{t: t, origin: "https://push.invalid", received: make(chan receivedPush, 100)}
	h := newHost(t, func(h *server.Hosting) { h.Imports, h.Transport = true, m })
	m.serverKey = h.restartWithPush(push.Options{Services: []string{m.origin}})
	return h, m
}

// restartWithPush returns the key that the server then gives to browsers.
func (h *host) restartWithPush(options push.Options) (serverKey string) {
	h.stop()
	h.push = &options
	h.start()
	return decode[server.About](h.ok("GET /server", nil)).PushKey
}

// deviceKeys derives a browser's keys from its name.
func deviceKeys(device string) (key *ecdh.PrivateKey, auth []byte) {
	seed := sha256.Sum256([]byte(device))
	return mt.Must(ecdh.P256().NewPrivateKey(seed[:])), seed[:16]
}

func (m *mockPushService) subscription(device string) online.Subscription {
	key, auth := deviceKeys(device)
	keys := online.SubscriptionKeys{P256DH: base64url.EncodeToString(key.PublicKey().Bytes()), Auth: base64url.EncodeToString(auth)}
	return online.Subscription{Endpoint: m.origin + "/" + device, Keys: keys}
}

func (m *mockPushService) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	m.ServeHTTP(w, r)
	return w.Result(), nil
}

func (m *mockPushService) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	got := receivedPush{device: strings.TrimPrefix(r.URL.Path, "/"), contact: m.checkSignature(r), header: r.Header}
	if err := json.Unmarshal(decryptPush(got.device, mt.Must(io.ReadAll(r.Body))), &got.body); err != nil {
		m.t.Error(err)
	}
	m.received <- got
	if m.answer != nil {
		m.answer(w, r)
	} else {
		w.WriteHeader(http.StatusCreated)
	}
}

func (m *mockPushService) checkSignature(r *http.Request) (contact string) {
	token, key, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Authorization"), "vapid t="), ", k=")
	parts := strings.Split(token, ".")
	signed, signature := sha256.Sum256([]byte(parts[0]+"."+parts[1])), mt.Must(base64url.DecodeString(parts[2]))
	public := mt.Must(ecdsa.ParseUncompressedPublicKey(elliptic.P256(), mt.Must(base64url.DecodeString(m.serverKey))))
	if key != m.serverKey || !ecdsa.Verify(public, signed[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		m.t.Error("a push is not signed with the key that its browser subscribed with")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	err := json.Unmarshal(mt.Must(base64url.DecodeString(parts[1])), &claims)
	if left := time.Until(time.Unix(claims.Exp, 0)); err != nil || claims.Aud != m.origin || left <= 0 || left > 24*time.Hour {
		m.t.Errorf("a push claims %+v (%v)", claims, err)
	}
	return claims.Sub
}

func decryptPush(device string, body []byte) []byte {
	key, auth := deviceKeys(device)
	// The header is a salt, the record's size, the key's length and the sender's key.
	salt, senderKey, record := body[:16], body[21:86], body[86:]
	shared := mt.Must(key.ECDH(mt.Must(ecdh.P256().NewPublicKey(senderKey))))
	secret := mt.Must(hkdf.Key(sha256.New, shared, auth, "WebPush: info\x00"+string(key.PublicKey().Bytes())+string(senderKey), 32))
	contentKey := mt.Must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16))
	nonce := mt.Must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12))
	padded := mt.Must(mt.Must(cipher.NewGCM(mt.Must(aes.NewCipher(contentKey)))).Open(nil, nonce, record, nil))
	return bytes.TrimSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
}

// expect checks, under fake time, what has come since the last call. Each is a device and an event, in alphabetical order.
func (m *mockPushService) expect(want ...string) {
	m.t.Helper()
	synctest.Wait()
	var got []string
	for len(m.received) > 0 {
		next := <-m.received
		got = append(got, fmt.Sprint(next.device, " ", next.body["event"]))
	}
	slices.Sort(got)
	if !slices.Equal(got, want) {
		m.t.Errorf("the pushes are %q, want %q", got, want)
	}
}
