package service

import (
	"cmp"
	"context"
	"fmt"

	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/view"
)

// maxNewEvents bounds the events that come with a position. Earlier ones are in the chronicle.
const maxNewEvents = 5000

// newEvents returns the events that a seat was told from one id on. It reads the store only for old ones.
func (s *Service) newEvents(ctx context.Context, at seatRequest, from int) ([]Event, error) {
	first := at.stored.Events - len(at.latest)
	page := Page{Seat: at.seat, From: from, Before: at.stored.Events, Limit: maxNewEvents}
	if from < first {
		return s.store.Events(ctx, at.ID, page)
	}
	events := []Event{}
	for id := from; id < at.stored.Events; id++ {
		if e := &at.latest[id-first]; page.Takes(e) {
			events = append(events, EventOf(id, e))
		}
	}
	return events, nil
}

// EventsRequest chooses some of a seat's events.
type EventsRequest struct {
	From   int      `query:"from" default:"-1" minimum:"-1" doc:"Read forward from this id. By default, the latest events are sent"`
	Before int      `query:"before" default:"-1" minimum:"-1" doc:"Only events with lower ids"`
	Limit  int      `query:"limit" default:"200" minimum:"1" maximum:"5000"`
	Only   []string `query:"only" doc:"The kinds wanted"`
	Except []string `query:"except" doc:"The kinds not wanted"`
}

// Events reads the chronicle.
func (s *Service) Events(ctx context.Context, r Request, e EventsRequest) ([]Event, error) {
	return readGame(ctx, s, r, func(at seatRequest) ([]Event, error) {
		if e.Before < 0 || e.Before > at.stored.Events {
			e.Before = at.stored.Events
		}
		return s.store.Events(ctx, at.ID, Page{
			Seat: at.seat, From: e.From, Before: e.Before, Limit: e.Limit, Earliest: e.From >= 0,
			Only: e.Only, Except: e.Except, Everything: at.may.ReadsAllAtEnd && at.Finished(),
		})
	})
}

// Timeline lists the game after set-up, after each turnover, and as it stands.
func (s *Service) Timeline(ctx context.Context, r Request) ([]view.Moment, error) {
	return copyGame(ctx, s, r, func(at seatRequest) ([]view.Moment, error) {
		seasons, err := s.store.Seasons(ctx, at.ID, 0, at.stored.Seasons)
		if err != nil {
			return nil, err
		}
		moments, err := at.Timeline(at.seat, seasons)
		for i := range moments {
			moments[i].NextEvent = at.stored.Events
			if i < len(seasons) {
				moments[i].NextEvent = seasons[i].Counts.Events
			}
		}
		return moments, invalid("damaged", err)
	})
}

// historyReader reads one game's history for one request. It implements match.HistoryReader.
type historyReader struct {
	ctx   context.Context
	store Store
	id    string
}

func (p historyReader) Season(index int) (match.Snapshot, error) {
	seasons, err := p.store.Seasons(p.ctx, p.id, index, 1)
	if err != nil || len(seasons) == 0 {
		return match.Snapshot{}, cmp.Or(err, Damaged(fmt.Errorf("season %d is missing", index)))
	}
	return seasons[0], nil
}

func (p historyReader) AnswersFrom(index int) ([]match.RecordedAnswer, error) {
	return p.store.Answers(p.ctx, p.id, index)
}
