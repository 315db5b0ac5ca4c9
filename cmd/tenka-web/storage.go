//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/tenka/tenka/internal/keyvalue"
	"github.com/tenka/tenka/internal/service"
)

// browserStorage is a keyvalue.Backend on the worker's IndexedDB. Ranges and records cross as pairs of strings.
type browserStorage struct{ js.Value }

func rangesToJS(ranges []keyvalue.Range) (pairs []any) {
	for _, keys := range ranges {
		pairs = append(pairs, []any{keys.First, keys.Last})
	}
	return pairs
}

func (s browserStorage) Read(ranges ...keyvalue.Range) ([][]keyvalue.Record, error) {
	lists, err := await(s.Call("read", rangesToJS(ranges)))
	if err != nil {
		return nil, err
	}
	found := make([][]keyvalue.Record, len(ranges))
	for i := range found {
		for list, n := lists.Index(i), 0; n < list.Length(); n++ {
			found[i] = append(found[i], keyvalue.Record{Key: list.Index(n).Index(0).String(), Value: list.Index(n).Index(1).String()})
		}
	}
	return found, nil
}

func (s browserStorage) Write(batch *keyvalue.Batch) error {
	var records []any
	for _, record := range batch.Put {
		records = append(records, []any{record.Key, record.Value})
	}
	written, err := await(s.Call("write", []any{batch.If.Key, batch.If.Value}, rangesToJS(batch.Delete), records))
	if err == nil && !written.Bool() {
		return service.ErrStale
	}
	return err
}

var errQuota = service.Errorf(service.OutOfSpace, "storage_full",
	"this browser has no more room for Tenka, so nothing was changed and the game is safe; delete a game or free some space, and try again")

// await returns what a promise settles to.
func await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	onResult := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result = args[0]
		close(settled)
		return nil
	})
	defer onResult.Release()
	onError := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = js.Error{Value: args[0]}
		if args[0].Get("name").String() == "QuotaExceededError" {
			err = errQuota
		}
		close(settled)
		return nil
	})
	defer onError.Release()
	promise.Call("then", onResult, onError)
	<-settled
	return result, err
}
