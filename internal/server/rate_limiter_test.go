package server_test

import (
	"net/http"
	"testing"

	"github.com/tenka/tenka/internal/server"
)

func TestAForwardedAddressIsReadWithOrWithoutItsPort(t *testing.T) {
	withFakeTime(t, func(t *testing.T) {
		h := newHost(t, func(h *server.Hosting) { h.Rate, h.BehindProxy = 2, true })
		isAnswered := func(forwarded string) bool {
			r := request("GET /server", nil)
			r.Header.Set("X-Forwarded-For", "203.0.113.200, "+forwarded)
			return h.send(r).Code == http.StatusOK
		}
		// Each line is one client, which uses up its own requests and no other's.
		for _, forms := range [][]string{
			{"unknown"},
			{"198.51.100.1:50123", "198.51.100.1:50124", "198.51.100.1", "[::ffff:198.51.100.1]:7"},
			{"198.51.100.2:50123"},
			{"[2001:db8:1::1]:443", "[2001:db8:1::2]", "2001:db8:1::3"},
			{"[2001:db8:2::1]"},
		} {
			answered := 0
			for n := range 20 {
				if isAnswered(forms[n%len(forms)]) {
					answered++
				}
			}
			if answered != 10 {
				t.Errorf("%v was answered %d times, want the 10 of five seconds", forms, answered)
			}
		}
	})
}
