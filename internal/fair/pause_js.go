package fair

import "time"

// maxBusy is how long jobs may keep a browser's worker from reading its messages.
const maxBusy = 30 * time.Millisecond

var lastPause time.Time

// pause lets new requests and cancellations in. A worker reads them only while every goroutine waits.
func pause() {
	if time.Since(lastPause) > maxBusy {
		time.Sleep(time.Millisecond)
		lastPause = time.Now()
	}
}
