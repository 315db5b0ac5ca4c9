package online

import (
	"fmt"

	"github.com/tenka/tenka/internal/naming"
)

// reservedNames are what the chat calls a host without a seat, and the whole table, in each language.
var reservedNames = []string{"The host", "主催者", "Everyone", "全員"}

func (t *table) nameSeat(number int, name string) error {
	name, err := naming.Check(name, MaxNameLength)
	if err != nil {
		return err
	}
	if err := t.checkNamesake(number, name); err != nil {
		return err
	}
	t.Seats[number].Name = name
	return nil
}

// checkNamesake keeps one player from passing for another in the chat. Bots say nothing, and may share a name.
func (t *table) checkNamesake(number int, name string) error {
	for _, reserved := range reservedNames {
		if naming.Alike(reserved, name) {
			return &naming.Error{Cause: naming.Reserved, Value: reserved}
		}
	}
	for i, other := range t.Seats {
		if i != number && naming.Alike(other.Name, name) && (t.Seats[number].Bot == "" || other.Bot == "") {
			return &naming.Error{Cause: naming.Taken, Value: other.Name}
		}
	}
	return nil
}

// nameSeatAfter names a seat of an imported game after its clan, with a number if that name will not do.
func (t *table) nameSeatAfter(number int, clan string) {
	const roomForNumber = len(" 99")
	name := naming.Clean(clan, MaxNameLength)
	for n := 2; name == "" || t.checkNamesake(number, name) != nil; n++ {
		name = naming.Clean(fmt.Sprint(naming.Clean(clan, MaxNameLength-roomForNumber), " ", n), MaxNameLength)
	}
	t.Seats[number].Name = name
}
