package push

import (
	"errors"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/service"
)

// Nothing here uses the network. What is sent is tested in package server, against a mock.

func TestOnlyHTTPSAddressesOfAllowedHostsPass(t *testing.T) {
	list, err := newAllowList([]string{"Push.Example.org:443", "https://push.example.net:8443/", "*.push.example.com", "[::1]:8443"})
	if err != nil {
		t.Fatal(err)
	}
	for want, endpoints := range map[string][]string{
		"": {
			"https://fcm.googleapis.com/fcm/send/token", "https://FCM.googleapis.com:443/wp/token", "https://jmt17.google.com/fcm/send/token",
			"https://updates.push.services.mozilla.com/wpush/v2/token", "https://web.push.apple.com/token",
			"https://wns2-par02p.notify.windows.com/w/?token=a%2bb", "https://push.example.org/token",
			"https://push.example.net:8443/token", "https://a.b.push.example.com/token", "https://[::1]:8443/token",
		},
		"unknown_push_service": {
			"https://fcm.googleapis.com.example.org/token", "https://notfcm.googleapis.com/token", "https://a.fcm.googleapis.com/token",
			"https://storage.googleapis.com/token", "https://notpush.apple.com/token", "https://push.apple.com/token",
			"https://fcm.googleapis.com:8443/token", "https://web.push.apple.com:80/token", "https://push.example.net/token",
			"https://example.org/.push.apple.com", "https://example.org?.push.apple.com", "https://example.org#.push.apple.com",
			"https://127.0.0.1/token", "https://localhost/token", "https://[::1]/token",
		},
		"bad_subscription": {
			"", "fcm.googleapis.com/token", "//fcm.googleapis.com/token", "https:fcm.googleapis.com", "https:///token",
			"http://fcm.googleapis.com/token", "http://push.example.org/token", " https://fcm.googleapis.com/token",
			"https://fcm.googleapis.com@example.org/token", "https://user:token@fcm.googleapis.com/", `https://example.org\.push.apple.com/`,
			"https://.push.apple.com/token", "https://*.push.apple.com/token", "https://fcm.googleapis.com./token",
			"https://example.org／.push.apple.com/", "https://[::1%25.push.apple.com]/token", "https://fcm.googleapis.com:/token",
		},
	} {
		for _, endpoint := range endpoints {
			got, err := "", list.check(endpoint)
			if refusal, is := errors.AsType[*service.Error](err); is {
				got = refusal.Code
			}
			if got != want || err != nil && strings.Contains(err.Error(), "token") {
				t.Errorf("%q gives %q (%v), want %q and no word of its path", endpoint, got, err, want)
			}
		}
	}
}

func TestMalformedOptionsAreRefused(t *testing.T) {
	for _, entry := range []string{"", "*", "*.", "*.org", "*example.org", "http://example.org", "example.org/push", "me@example.org"} {
		if CheckServices([]string{entry}) == nil {
			t.Errorf("the service %q was accepted", entry)
		}
	}
	for contact, want := range map[string]bool{
		"mailto:me@example.org": true, "https://example.org/contact": true,
		"me@example.org": false, "mailto:me": false, "mailto: <me@example.org>": false, "http://example.org": false, "https://": false,
	} {
		if err := CheckContact(contact); (err == nil) != want {
			t.Errorf("the contact %q gives %v", contact, err)
		}
	}
}
