package hex

import (
	"maps"
	"sync"
	"sync/atomic"
	"weak"
)

// routeTable holds a field's routes between open cells, without walls, by goal and then by start.
type routeTable [64][64]Set

// lazyTable is empty until the field's first battle.
type lazyTable = atomic.Pointer[routeTable]

var (
	tablesMutex sync.Mutex
	tables      = map[Set]weak.Pointer[lazyTable]{}
)

// tableOf gives the same pointer to all fields with the same open cells, so that fields and lands can be compared with ==.
// A table is freed with its last field.
func tableOf(open Set) *lazyTable {
	tablesMutex.Lock()
	defer tablesMutex.Unlock()
	table := tables[open].Value()
	if table == nil {
		maps.DeleteFunc(tables, func(_ Set, other weak.Pointer[lazyTable]) bool { return other.Value() == nil })
		table = new(lazyTable)
		tables[open] = weak.Make(table)
	}
	return table
}

// emptyRoutes returns the field's table. Two first battles at once both make it, which does no harm.
func (f *Field) emptyRoutes() *routeTable {
	if routes := f.routes.Load(); routes != nil {
		return routes
	}
	routes, cells := new(routeTable), f.Open.List()
	for _, goal := range cells {
		for _, from := range cells {
			routes[goal][from] = search(from, goal, f.Open)
		}
	}
	f.routes.Store(routes)
	return routes
}
