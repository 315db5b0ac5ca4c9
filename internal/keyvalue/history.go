package keyvalue

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/service"
)

// list is one of the lists of a game's history. It is stored in pages with a line of JSON for each item,
// since a browser takes about as long for a small record as for a large one.
type list[T any] struct {
	name     string
	pageSize int
}

var (
	answers = list[match.RecordedAnswer]{"answers", 32}
	events  = list[match.Event]{"events", 64}
	seasons = list[match.Snapshot]{"seasons", 1}
)

// noLimit is past the end of any list.
const noLimit = 99_999_999

// pageKey names the page that holds an item by the index of its first.
func (l list[T]) pageKey(id string, index int) string {
	return gameKey(id, fmt.Sprintf("%s/%08d", l.name, index-index%l.pageSize))
}

// pages holds the items from one index on, and before another.
func (l list[T]) pages(id string, from, before int) Range {
	return Range{l.pageKey(id, from), l.pageKey(id, max(from, before-1))}
}

// lastPage is the one that the next item goes in, if the list has a length.
func (l list[T]) lastPage(id string, length int) Range { return only(l.pageKey(id, length)) }

// items decodes the records of l.pages(id, from, before).
func (l list[T]) items(pages []Record, from, before int) ([]T, error) {
	items, index := []T{}, from-from%l.pageSize
	for _, page := range pages {
		for line := range strings.Lines(page.Value) {
			if index >= from && index < before {
				items = append(items, *new(T))
				if err := decode(line, &items[len(items)-1]); err != nil {
					return nil, err
				}
			}
			index++
		}
	}
	return items, nil
}

func (l list[T]) read(s *Store, id string, from, before int) ([]T, error) {
	pages, err := s.read(l.pages(id, from, before))
	if err != nil {
		return nil, err
	}
	return l.items(pages, from, before)
}

// write cuts the list to a length, and adds items. It needs the records of l.lastPage for that length.
func (l list[T]) write(batch *Batch, c *service.Change, lastPage []Record, length int, added []T) error {
	if c.Rewinds {
		batch.Delete = append(batch.Delete, l.pages(c.ID, length, noLimit))
	} else if len(added) == 0 {
		return nil
	}
	var lines []string
	for _, page := range lastPage {
		lines = slices.Collect(strings.Lines(page.Value))
	}
	kept := length % l.pageSize
	if len(lines) < kept {
		return service.Damaged(fmt.Errorf("some of its %s are missing", l.name))
	}
	lines = lines[:kept]
	for i := range added {
		line, err := json.Marshal(&added[i])
		if err != nil {
			return err
		}
		lines = append(lines, string(line)+"\n")
	}
	for page := range slices.Chunk(lines, l.pageSize) {
		batch.Put = append(batch.Put, Record{l.pageKey(c.ID, length), strings.Join(page, "")})
		length += l.pageSize
	}
	return nil
}

// Seasons implements service.Store.
func (s *Store) Seasons(_ context.Context, id string, from, limit int) ([]match.Snapshot, error) {
	return seasons.read(s, id, from, from+limit)
}

// Answers implements service.Store.
func (s *Store) Answers(_ context.Context, id string, from int) ([]match.RecordedAnswer, error) {
	return answers.read(s, id, from, noLimit)
}

// Events implements service.Store. It reads a stretch at a time from the end that is wanted, until it has enough.
func (s *Store) Events(_ context.Context, id string, page service.Page) ([]service.Event, error) {
	const stretch = 1024
	chosen := []service.Event{}
	for first, end := max(0, page.From), page.Before; first < end && len(chosen) < page.Limit; {
		from, before, place := first, min(end, first+stretch), len(chosen)
		if page.Earliest {
			first = before
		} else {
			from, before, place = max(first, end-stretch), end, 0
			end = from
		}
		read, err := events.read(s, id, from, before)
		if err != nil {
			return nil, err
		}
		var taken []service.Event
		for i := range read {
			if page.Takes(&read[i]) {
				taken = append(taken, service.EventOf(from+i, &read[i]))
			}
		}
		chosen = slices.Insert(chosen, place, taken...)
	}
	if page.Earliest {
		return chosen[:min(page.Limit, len(chosen))], nil
	}
	return chosen[max(0, len(chosen)-page.Limit):], nil
}
