//go:build js && wasm

// Command tenka-web is the service and its routes, compiled to WebAssembly. The site runs it in a worker: see web/src/api/worker.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/tenka/tenka/internal/keyvalue"
	"github.com/tenka/tenka/internal/memory"
	"github.com/tenka/tenka/internal/server"
	"github.com/tenka/tenka/internal/service"
)

func main() {
	// The heap is small, and a collection cannot run beside the game here, so spend memory on having fewer.
	debug.SetGCPercent(400)
	host := js.Global().Get("tenkaHost")
	store := memory.New()
	if storage := host.Get("storage"); storage.Truthy() {
		store = keyvalue.New(browserStorage{storage})
	}
	api := server.API(service.New(store, service.Options{}))
	host.Call("onReady", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ctx, cancel := context.WithCancel(context.Background())
		go serve(ctx, cancel, api, args[0], args[1])
		return nil
	}))
	select {}
}
