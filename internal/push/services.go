package push

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/service"
)

// knownServices are the hosts to which browsers subscribe.
var knownServices = []string{
	"fcm.googleapis.com",                // Chrome, and most browsers on Android
	"jmt17.google.com",                  // Chromium
	"updates.push.services.mozilla.com", // Firefox
	"*.push.apple.com",                  // Safari
	"*.notify.windows.com",              // Edge
}

// plainHost matches a name in ASCII or an IP address, with an optional port.
var plainHost = regexp.MustCompile(`^(?:[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*|\[[0-9A-Fa-f:]+\])(?::[0-9]{1,5})?$`)

func normalHost(host string) string { return strings.TrimSuffix(strings.ToLower(host), ":443") }

// allowList holds hosts, each with its port unless that is 443. One that begins with "*." stands for its subdomains.
type allowList []string

// newAllowList returns the known services and an operator's.
func newAllowList(listed []string) (allowList, error) {
	list := slices.Clone(knownServices)
	for _, entry := range listed {
		host := strings.TrimSuffix(strings.TrimPrefix(entry, "https://"), "/")
		domain, isWildcard := strings.CutPrefix(host, "*.")
		if !plainHost.MatchString(domain) || isWildcard && !strings.Contains(domain, ".") {
			return nil, fmt.Errorf("%q is not the host of an https service; write it as push.example.org, push.example.org:8443 or *.example.org", entry)
		}
		list = append(list, normalHost(host))
	}
	return list, nil
}

// check refuses an endpoint that the server must not send to. Its errors leave out the path, which is a secret.
func (list allowList) check(endpoint string) error {
	u, err := url.Parse(endpoint)
	if err != nil || u.Scheme != "https" || u.User != nil || !plainHost.MatchString(u.Host) {
		return service.Errorf(service.Invalid, "bad_subscription", "a push endpoint is an https address with a plain host and no user name; send the one that the browser gave")
	}
	host := normalHost(u.Host)
	for _, allowed := range list {
		suffix, isWildcard := strings.CutPrefix(allowed, "*")
		if host == allowed || isWildcard && strings.HasSuffix(host, suffix) {
			return nil
		}
	}
	return service.Errorf(service.Invalid, "unknown_push_service",
		"%s is not a push service that this server sends to; use another browser, or ask the operator to list it with --push-service", host).With("host", host)
}
