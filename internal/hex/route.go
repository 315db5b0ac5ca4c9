package hex

// Step returns the first cell on the way from a unit to its goal (tactics.path).
// Both must be on open cells. The walls are avoided if any route does so. Next to the goal, the step is the goal itself.
func (f *Field) Step(from, goal Cell, walls Set) Cell {
	// Walls only take routes away, so the search would find the empty field's route while no wall is on it.
	route := f.emptyRoutes()[goal&63][from&63]
	if open := f.Open &^ walls; route&walls != 0 && goal.Around()&open != 0 {
		if detour := search(from, goal, open); detour != 0 {
			route = detour
		}
	}
	return ((route | goal.Set()) & from.Around()).First()
}

// search returns the cells between from and goal on the route that the book's queue finds, or none if it finds no route.
// It takes a whole ring of cells at a time.
//
// A first-in, first-out search from the goal arrives along the shortest route that
// takes the earliest direction at every cell. So it is enough to mark the rings of
// equal distance from the unit, and to walk down them from the goal in that way.
//
// Inlined in a large rule, its loops would keep their sets in memory.
//
//go:noinline
func search(from, goal Cell, open Set) (route Set) {
	// Neighbours are at most one ring apart, so three sets can hold all the rings in turn.
	var last, second, third Set
	open &^= from.Set()
	rings := 0
	for ring := from.Around(); !ring.Has(goal); ring = ring.Around() {
		ring &= open
		if ring == 0 {
			return 0
		}
		open &^= ring
		last, second, third = third|ring, last, second
		rings++
	}
	step := goal
	for range rings {
		step = step.FirstNeighbour(last)
		route |= step.Set()
		last, second, third = second, third, last
	}
	return route
}
