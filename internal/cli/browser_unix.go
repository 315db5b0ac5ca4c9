//go:build unix && !darwin

package cli

import (
	"os/exec"
	"syscall"
)

// openURL starts the browser in a session of its own, and with no pipe to Tenka.
// Here the browser can be the opener's own child, which Ctrl-C or a closed terminal would otherwise end too.
func openURL(url string) (err error) {
	for _, opener := range []string{"xdg-open", "x-www-browser", "www-browser"} {
		if _, err = exec.LookPath(opener); err == nil {
			process := exec.Command(opener, url)
			process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
			return process.Run()
		}
	}
	return err
}
