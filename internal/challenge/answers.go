package challenge

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/match"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/sharecode"
)

var (
	// answerKinds names each prompt, with the order or action that answers it.
	answerKinds = strings.Fields(`
		order/move order/war order/tax order/send order/dam order/pact order/grow order/marry order/loan order/repay
		order/sell order/buy order/arms order/hire order/ninja order/train order/view order/vassals order/build order/give
		order/bribe order/assign order/rest order/grant order/watch order/quit order/pass
		unit/move unit/attack unit/bribe unit/flee unit/pass
		deploy bid appease marriage-offer pact-offer pay price`)
	whoms    = []realm.Whom{"", "peasants", "men"}
	missions = []realm.Mission{"", "uprising", "revolt", "dams", "arson", "assassinate"}
)

// An answer's first byte is its kind, with these marks.
const (
	markAuto    = 1 << 6
	markSteward = 1 << 7
)

// fields are an answer's values as numbers, of which only those that are not 0 are written. The commonest come first.
type fields struct {
	cell, target, to, gold, rice, men, yes     int
	whom, inRice, arms, ninja, mission, policy int
	rate, seasons                              int
	mix                                        realm.Mix
}

func (f *fields) each() []*int {
	return []*int{
		&f.cell, &f.target, &f.to, &f.gold, &f.rice, &f.men, &f.yes, &f.whom, &f.inRice, &f.arms, &f.ninja, &f.mission, &f.policy,
		&f.rate, &f.seasons, &f.mix[0], &f.mix[1], &f.mix[2], &f.mix[3], &f.mix[4],
	}
}

func hasCell(a *realm.Answer) bool { return a.Prompt == realm.AskDeploy || a.Action == realm.UnitMove }
func hasTarget(a *realm.Answer) bool {
	return a.Action == realm.UnitAttack || a.Action == realm.UnitBribe
}

// yesOf returns the one of an answer's booleans that is read.
func yesOf(a *realm.Answer) *bool {
	switch {
	case a.IsYesOrNo():
		return &a.Accept
	case a.Order == realm.Watch:
		return &a.On
	}
	return &a.Lead
}

func fieldsOf(a *realm.Answer) fields {
	return fields{
		cell: int(a.Cell) * realm.Bit(hasCell(a)), target: a.Target * realm.Bit(hasTarget(a)), to: a.To * realm.Bit(a.NamesFief()),
		gold: a.Gold, rice: a.Rice, men: a.Men, yes: realm.Bit(*yesOf(a)), inRice: realm.Bit(a.InRice), arms: a.Arms, ninja: a.Ninja,
		whom: max(0, slices.Index(whoms, a.Whom)), mission: max(0, slices.Index(missions, a.Mission)), policy: int(a.Policy),
		rate: a.Rate, seasons: a.Seasons, mix: a.Mix,
	}
}

func (f *fields) answer(kind string) (a realm.Answer, ok bool) {
	if uint(f.whom) >= uint(len(whoms)) || uint(f.mission) >= uint(len(missions)) || uint(f.policy) > uint(realm.Vacant) || uint(f.cell) >= hex.Cells {
		return a, false
	}
	prompt, choice, _ := strings.Cut(kind, "/")
	a = realm.Answer{
		Prompt: realm.PromptKind(prompt), Cell: hex.Cell(f.cell), Target: f.target, To: f.to, Gold: f.gold, Rice: f.rice, Men: f.men,
		InRice: f.inRice != 0, Arms: f.arms, Ninja: f.ninja, Whom: whoms[f.whom], Mission: missions[f.mission],
		Policy: realm.Policy(f.policy), Rate: f.rate, Seasons: f.seasons, Mix: f.mix,
	}
	if a.Prompt == realm.AskOrder {
		a.Order = realm.Order(choice)
	} else {
		a.Action = realm.Action(choice)
	}
	*yesOf(&a) = f.yes != 0
	return a, true
}

func kindOf(a *realm.Answer) string {
	switch a.Prompt { //nolint:exhaustive // the others have one kind of answer each
	case realm.AskOrder:
		return "order/" + string(a.Order)
	case realm.AskUnit:
		return "unit/" + string(a.Action)
	}
	return string(a.Prompt)
}

// encodeAnswers writes each answer as its kind, a mask of its fields, and those fields.
func encodeAnswers(answers []match.RecordedAnswer) (data []byte, err error) {
	for i := range answers {
		given := &answers[i]
		kind := slices.Index(answerKinds, kindOf(&given.Answer))
		if kind < 0 {
			return nil, fmt.Errorf("answer %d is of the unknown kind %q", i, kindOf(&given.Answer))
		}
		data = append(data, byte(kind|markAuto*realm.Bit(given.Auto)|markSteward*realm.Bit(given.By == realm.BySteward)))
		var mask uint64
		var values []byte
		f := fieldsOf(&given.Answer)
		for bit, value := range f.each() {
			if *value != 0 {
				mask, values = mask|1<<bit, binary.AppendVarint(values, int64(*value))
			}
		}
		data = append(binary.AppendUvarint(data, mask), values...)
	}
	return data, nil
}

const (
	// maxAnswers is several times what fits into a link when a game is really played.
	maxAnswers = 20000
	// maxFreeOrders bounds the orders in a row that use no turn, since a step takes time by the square of its answers.
	maxFreeOrders = 500
)

func decodeAnswers(data []byte) (answers []match.RecordedAnswer, err error) {
	malformed := sharecode.Damaged("its answers cannot be read")
	for free := 0; len(data) > 0; {
		head := data[0]
		kind := int(head % markAuto)
		mask, size := binary.Uvarint(data[1:])
		var f fields
		values := f.each()
		switch {
		case size <= 0:
			return nil, malformed
		case kind >= len(answerKinds) || mask>>len(values) != 0:
			return nil, sharecode.Newer()
		}
		data = data[1+size:]
		for bit := range realm.Set(mask).All() {
			value, size := binary.Varint(data)
			if size <= 0 {
				return nil, malformed
			}
			*values[bit], data = int(value), data[size:]
		}
		answer, ok := f.answer(answerKinds[kind])
		if !ok {
			return nil, malformed
		}
		free = (free + 1) * realm.Bit(!answer.Order.UsesTurn())
		if len(answers) == maxAnswers || free > maxFreeOrders {
			return nil, sharecode.TooLarge()
		}
		given := match.RecordedAnswer{Answer: answer, Auto: head&markAuto != 0}
		if head&markSteward != 0 {
			given.By = realm.BySteward
		}
		answers = append(answers, given)
	}
	return answers, nil
}
