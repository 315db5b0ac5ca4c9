// This replaces examples/gobot/main.go, to make the same bot an exec: program that it can be measured against.
// It decodes only the keys that the bot reads.
package main

import (
	"encoding/json"
	"log"
	"os"
	"strings"

	"github.com/tenka/tenka"
)

type amounts []struct {
	Field  string
	Range  [2]int
	AtMost string `json:"at_most"`
}

type message struct {
	View struct {
		Season int
		Fiefs  []struct {
			Live   bool
			Values tenka.Values
			Own    struct {
				Tax int
				Mix [5]int
			}
		}
		Battle *struct {
			Field  string
			Armies [2]struct{ Units [5]struct{ Cell [2]int } }
		}
	}
	Prompt *struct {
		Kind       tenka.PromptKind
		Fief, Gold int
		WouldCalm  bool `json:"would_calm"`
		Menu       []struct {
			Order   tenka.Order
			Whom    tenka.Whom
			Closed  string
			Amounts amounts
			Targets []struct {
				To      int
				Closed  string
				Amounts amounts
			}
		}
		Unit *struct {
			Side    string
			Cells   [][2]int
			Attacks []struct {
				Target int
				Ours   [2]int `json:"our_losses"`
				Theirs [2]int `json:"their_losses"`
			}
		}
	}
}

func main() {
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); in.More(); {
		var m message
		if err := in.Decode(&m); err != nil {
			log.Fatal(err)
		}
		reply := map[string]any{"ok": true}
		if m.Prompt != nil {
			reply = encode(m.Prompt.Kind, gobot{}.Decide(m.view(), m.prompt()))
		}
		if err := out.Encode(reply); err != nil {
			log.Fatal(err)
		}
	}
}

func cell(xy [2]int) tenka.Cell { return tenka.Cell{X: xy[0], Y: xy[1]} }
func span(r [2]int) tenka.Range { return tenka.Range{Min: r[0], Max: r[1]} }

func (m *message) view() *tenka.View {
	v := &tenka.View{Season: m.View.Season}
	for _, f := range m.View.Fiefs {
		v.Fiefs = append(v.Fiefs, tenka.Fief{Live: f.Live, Values: f.Values, Tax: f.Own.Tax, Mix: f.Own.Mix})
	}
	if b := m.View.Battle; b != nil {
		castle := strings.IndexByte(b.Field, 'C')
		v.Battle = &tenka.Battle{Castle: tenka.Cell{X: castle % 12, Y: castle / 12}}
		v.Battle.Armies[1].Units[0].Cell = cell(b.Armies[1].Units[0].Cell)
	}
	return v
}

func (m *message) prompt() *tenka.Prompt {
	p := &tenka.Prompt{Kind: m.Prompt.Kind, Fief: m.Prompt.Fief, Gold: m.Prompt.Gold, WouldCalm: m.Prompt.WouldCalm}
	for _, entry := range m.Prompt.Menu {
		add := func(to int, closed string, from amounts) {
			option := tenka.Option{Order: entry.Order, Whom: entry.Whom, To: to}
			for _, a := range from {
				option.Amounts = append(option.Amounts, tenka.Amount{Field: a.Field, Range: span(a.Range), AtMost: a.AtMost})
			}
			if closed == "" {
				p.Options = append(p.Options, option)
			}
		}
		if entry.Targets == nil {
			add(-1, entry.Closed, entry.Amounts)
		}
		for _, target := range entry.Targets {
			add(target.To, target.Closed, target.Amounts)
		}
	}
	if u := m.Prompt.Unit; u != nil {
		p.Unit = &tenka.UnitPrompt{Side: map[string]int{"defender": 1}[u.Side]}
		for _, xy := range u.Cells {
			p.Unit.Cells = append(p.Unit.Cells, cell(xy))
		}
		for _, a := range u.Attacks {
			p.Unit.Attacks = append(p.Unit.Attacks, tenka.Attack{Target: a.Target, OurLosses: span(a.Ours), TheirLosses: span(a.Theirs)})
		}
	}
	return p
}

func encode(kind tenka.PromptKind, a tenka.Answer) map[string]any {
	reply := map[string]any{
		"prompt": kind, "order": a.Order, "action": a.Action, "to": a.To, "target": a.Target, "gold": a.Gold, "rice": a.Rice,
		"men": a.Men, "rate": a.Rate, "mix": a.Mix, "whom": a.Whom, "accept": a.Accept,
	}
	if kind == tenka.AskDeploy || a.Action == tenka.ActionMove {
		reply["to"] = [2]int{a.Cell.X, a.Cell.Y}
	}
	return reply
}
