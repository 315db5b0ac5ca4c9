package winrate

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"
)

// Games is the number of games behind a full measurement.
const Games = 12

//go:embed rates.json
var table []byte

var readTable = sync.OnceValues(func() (rates []Rate, err error) {
	err = json.Unmarshal(table, &rates)
	return rates, err
})

// Known returns the rates of a built-in scenario that the table has.
func Known(scenario string) ([]Rate, error) {
	rates, err := readTable()
	return slices.DeleteFunc(append([]Rate{}, rates...), func(r Rate) bool { return r.Scenario != scenario }), err
}

// Version changes with the table, and so with the strategist. A rate that was measured under another is out of date.
func Version() string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(table)) }
