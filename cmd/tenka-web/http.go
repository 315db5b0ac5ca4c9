//go:build js && wasm

package main

import (
	"bytes"
	"context"
	"net/http"
	"syscall/js"
)

// serve answers a request {method, url, headers, body, signal}. It calls send with the status, headers and some of the body,
// again for each later part, and with "done" for the last.
func serve(ctx context.Context, cancel context.CancelFunc, api http.Handler, request, send js.Value) {
	defer cancel()
	onAbort := js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	})
	defer onAbort.Release()
	request.Get("signal").Set("onabort", onAbort)
	defer request.Get("signal").Set("onabort", nil)

	body := make([]byte, request.Get("body").Length())
	js.CopyBytesToGo(body, request.Get("body"))
	w := &response{send: send, header: http.Header{}, status: http.StatusOK}
	defer w.sendPart(true)
	r, err := http.NewRequestWithContext(ctx, request.Get("method").String(), request.Get("url").String(), bytes.NewReader(body))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	for headers, i := request.Get("headers"), 0; i < headers.Length(); i++ {
		r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	api.ServeHTTP(w, r)
}

// response implements http.ResponseWriter and http.Flusher.
type response struct {
	bytes.Buffer
	send   js.Value
	header http.Header
	status int
}

func (w *response) Header() http.Header    { return w.header }
func (w *response) WriteHeader(status int) { w.status = status }
func (w *response) Flush()                 { w.sendPart(false) }

func (w *response) sendPart(done bool) {
	headers := map[string]any{}
	for name := range w.header {
		headers[name] = w.header.Get(name)
	}
	body := js.Global().Get("Uint8Array").New(w.Len())
	js.CopyBytesToJS(body, w.Bytes())
	w.Reset()
	w.send.Invoke(map[string]any{"status": w.status, "headers": headers, "body": body, "done": done})
}
