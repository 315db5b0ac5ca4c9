//go:build !unix || darwin

package cli

import (
	"io"

	"github.com/pkg/browser"
)

// openURL asks the system to open the browser, which is then no child of Tenka's.
func openURL(url string) error {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	return browser.OpenURL(url)
}
