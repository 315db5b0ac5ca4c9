//go:build !js

package fair

// pause is needed only in a browser.
func pause() {}
