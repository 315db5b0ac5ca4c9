package service

import (
	"context"
	"slices"

	"github.com/tenka/tenka/internal/fair"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/strategist"
	"github.com/tenka/tenka/internal/view"
)

// LabPlace is one prompt of a game, past or present.
type LabPlace struct {
	LabSource
	At     *int `json:"at,omitempty" minimum:"0" doc:"The first prompt after so many answers. By default, the latest"`
	Season *int `json:"season,omitempty" minimum:"0" doc:"In place of at, the first prompt from this entry of the timeline on"`
	Seat   *int `json:"seat,omitempty" minimum:"0" maximum:"7" doc:"Only this seat's prompts count"`
}

// pastGame is a game as it stood at one place, for the seat that was asked there.
type pastGame struct {
	*labGame
	seatRequest
	at     int
	events []match.Event
}

// played returns the answer that was given at the prompt, or nil.
func (p *pastGame) played() *realm.Answer {
	if p.at == len(p.record.Answers) {
		return nil
	}
	return &p.record.Answers[p.at].Answer
}

// find returns the place's prompt. At the end of a finished game, it is the last one moved there.
func (g *labGame) find(place LabPlace) (match.PastPrompt, error) {
	prompts := slices.DeleteFunc(slices.Clone(g.prompts), func(p match.PastPrompt) bool { return place.Seat != nil && p.Seat != *place.Seat })
	if len(prompts) == 0 {
		return match.PastPrompt{}, Errorf(Invalid, "no_prompt", "the player is never asked anything in this game; choose another game or seed, or turn the truce on")
	}
	last := prompts[len(prompts)-1]
	from := last.At
	switch {
	case place.At != nil && *place.At == len(g.record.Answers):
		last.At = *place.At
		return last, nil
	case place.At != nil:
		from = *place.At
	case place.Season != nil && *place.Season < len(g.record.Seasons):
		from = g.record.Seasons[*place.Season].Counts.Answers
	}
	if i := slices.IndexFunc(prompts, func(p match.PastPrompt) bool { return p.At >= from }); i >= 0 {
		return prompts[i], nil
	}
	return last, nil
}

// atPlace runs work on a copy of a game at one of its prompts, when a core is free.
func atPlace[T any](ctx context.Context, s *Service, caller Caller, place LabPlace, work func(*pastGame) (T, error)) (result T, err error) {
	game, err := s.openSource(ctx, caller, place.LabSource)
	if err != nil {
		return result, describe(err, false)
	}
	prompt, err := game.find(place)
	if err != nil {
		return result, err
	}
	return described(whenCoreIsFree(ctx, 0, func(*fair.Job) (T, error) {
		m, events, err := game.record.AtPrompt(prompt.At)
		if err != nil {
			return result, invalid("no_prompt", err)
		}
		entry := game.entry
		entry.Summary, entry.Revision = m.Summary(), prompt.At
		return work(&pastGame{game, seatRequest{Game: &Game{Entry: entry, Match: m}, seat: prompt.Seat}, prompt.At, events})
	}))
}

// LabPositionRequest asks for a game at one of its prompts.
type LabPositionRequest struct {
	LabPlace
	From  *int `json:"from,omitempty" minimum:"0" doc:"Send the events from this id on. By default, none"`
	Brief bool `json:"brief,omitempty" doc:"Leave out the scenario"`
}

// LabPosition is a game as a seat was shown it at one prompt, and the way to its other prompts.
type LabPosition struct {
	Position *Position           `json:"position"`
	At       int                 `json:"at"`
	Played   *realm.Answer       `json:"played,omitempty" doc:"The answer given there"`
	Reason   *strategist.Advice  `json:"reason,omitempty" doc:"Set if the strategist suggests that answer"`
	Advice   []strategist.Advice `json:"advice"`
	// Revision lets an answer be played in the game itself.
	Revision *int `json:"revision,omitempty" doc:"The stored game's, if it waits at this prompt"`

	Previous    *int               `json:"previous,omitempty" doc:"The seat's prompt before this one"`
	Next        *int               `json:"next,omitempty" doc:"Its next prompt, or the end of the game"`
	AfterBattle *int               `json:"after_battle,omitempty" doc:"The same, leaving out those of battles"`
	Seasons     []match.PastPrompt `json:"seasons" doc:"Its first prompt in each season"`
}

// LabPosition shows a game at one of its prompts.
func (s *Service) LabPosition(ctx context.Context, caller Caller, in *LabPositionRequest) (*LabPosition, error) {
	return atPlace(ctx, s, caller, in.LabPlace, func(past *pastGame) (*LabPosition, error) {
		position, err := s.position(ctx, past.seatRequest, Request{From: realm.None, Brief: in.Brief})
		if err != nil {
			return nil, err
		}
		if in.From != nil {
			position.Events = past.read(Page{From: *in.From, Before: len(past.events), Limit: maxNewEvents})
		}
		// What was left to the steward or planned belongs to the game, and not to a look at it.
		position.Steward, position.LeftToSteward, position.CanStand = match.Steward{Fiefs: []int{}}, []int{}, []realm.Order{}
		position.RallyOrder = nil
		position.Standing, position.Plans, position.CanExport = []StandingOrder{}, []match.Planned{}, false
		shown := &LabPosition{Position: position, At: past.at, Played: past.played(), Advice: []strategist.Advice{}}
		if prompt, waiting := past.Prompt(); waiting {
			shown.Advice = strategist.Advise(past.Seat(past.seat), prompt, strategist.Options{})
			if shown.Played == nil && in.Game != "" {
				shown.Revision = &past.entry.Revision
			}
		}
		for _, advice := range shown.Advice {
			if shown.Played != nil && advice.Answer.Key() == shown.Played.Key() {
				shown.Reason = &advice
			}
		}
		shown.addOtherPrompts(past)
		return shown, nil
	})
}

func (p *LabPosition) addOtherPrompts(past *pastGame) {
	if end := len(past.record.Answers); past.at < end {
		p.Next, p.AfterBattle = &end, &end
	}
	for _, prompt := range slices.Backward(past.prompts) {
		if prompt.Seat != past.seat {
			continue
		}
		switch {
		case prompt.At < past.at && p.Previous == nil:
			p.Previous = &prompt.At
		case prompt.At > past.at && (prompt.Kind == realm.AskDeploy || prompt.Kind == realm.AskUnit):
			p.Next = &prompt.At
		case prompt.At > past.at:
			p.Next, p.AfterBattle = &prompt.At, &prompt.At
		}
		if len(p.Seasons) > 0 && p.Seasons[0].Year == prompt.Year && p.Seasons[0].Season == prompt.Season {
			p.Seasons = p.Seasons[1:]
		}
		p.Seasons = slices.Insert(p.Seasons, 0, prompt)
	}
}

// read returns a page of the events that the seat had been told.
func (p *pastGame) read(page Page) []Event {
	page.Seat = p.seat
	events := []Event{}
	for id := max(0, page.From); id < min(page.Before, len(p.events)); id++ {
		if e := &p.events[id]; page.Takes(e) {
			events = append(events, EventOf(id, e))
		}
	}
	if page.Earliest {
		return events[:min(len(events), page.Limit)]
	}
	return events[max(0, len(events)-page.Limit):]
}

// LabEventsRequest asks for the chronicle as it stood at a prompt.
type LabEventsRequest struct {
	LabPlace
	From   *int     `json:"from,omitempty" minimum:"0" doc:"Read forward from this id. By default, the latest events are sent"`
	Before *int     `json:"before,omitempty" minimum:"0" doc:"Only events with lower ids"`
	Limit  int      `json:"limit" minimum:"1" maximum:"5000"`
	Only   []string `json:"only,omitempty" doc:"The kinds wanted"`
	Except []string `json:"except,omitempty" doc:"The kinds not wanted"`
}

// LabEvents is Events at a prompt.
func (s *Service) LabEvents(ctx context.Context, caller Caller, in *LabEventsRequest) ([]Event, error) {
	return atPlace(ctx, s, caller, in.LabPlace, func(past *pastGame) ([]Event, error) {
		page := Page{Before: len(past.events), Limit: in.Limit, Only: in.Only, Except: in.Except}
		if in.From != nil {
			page.From, page.Earliest = *in.From, true
		}
		if in.Before != nil {
			page.Before = *in.Before
		}
		return past.read(page), nil
	})
}

// LabPreviewRequest is an order that could have been given at a prompt.
type LabPreviewRequest struct {
	LabPlace
	Answer      realm.Answer `json:"answer"`
	SuggestArmy bool         `json:"suggest_army,omitempty" doc:"Choose the men and rice of a War order, and return it as suggested"`
}

// LabPreview is Preview at a prompt.
func (s *Service) LabPreview(ctx context.Context, caller Caller, in *LabPreviewRequest) (view.Preview, error) {
	return atPlace(ctx, s, caller, in.LabPlace, func(past *pastGame) (view.Preview, error) {
		prompt, waiting := past.Prompt()
		if !waiting || prompt.Kind != realm.AskOrder {
			return view.Preview{}, match.RefusedError{Refusal: realm.Refusal{Reason: realm.Malformed, Field: "prompt"}}
		}
		return past.preview(prompt.Fief, in.Answer, in.SuggestArmy)
	})
}

// LabOutlook is Outlook at a prompt.
func (s *Service) LabOutlook(ctx context.Context, caller Caller, in *LabPlace) (view.Outlook, error) {
	return atPlace(ctx, s, caller, *in, func(past *pastGame) (view.Outlook, error) {
		guesser := past.Guesser(past.seat)
		defer guesser.Release()
		return guesser.Outlook(), nil
	})
}
