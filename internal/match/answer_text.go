package match

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tenka/tenka/internal/hex"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/rules"
	"github.com/tenka/tenka/internal/spelling"
)

// amountNames are the amounts that an answer can have, in the order in which they are written.
var amountNames = []string{"men", "gold", "rice", "arms", "ninja", "rate", "seasons"}

func amountsOf(a *realm.Answer) []*int {
	return []*int{&a.Men, &a.Gold, &a.Rice, &a.Arms, &a.Ninja, &a.Rate, &a.Seasons}
}

// WriteAnswer words an answer as ReadAnswer reads it.
func (m *Match) WriteAnswer(a realm.Answer) string {
	switch {
	case a.IsYesOrNo() && a.Accept:
		return "yes"
	case a.IsYesOrNo():
		return "no"
	case a.Prompt == realm.AskBid || a.Prompt == realm.AskPrice:
		return fmt.Sprintf("%s %d", a.Prompt, a.Gold)
	case a.Prompt == realm.AskDeploy:
		return "deploy " + cellName(a.Cell)
	case a.Action == realm.UnitMove:
		return "move " + cellName(a.Cell)
	}
	words, takes := []string{string(a.Order) + string(a.Action), string(a.Mission), string(a.Whom)}, a.Order.Spec().Takes
	if a.NamesFief() {
		words = append(words, m.Scenario.Fiefs[a.To].Name)
	}
	switch {
	case a.Action == realm.UnitAttack || a.Action == realm.UnitBribe:
		words = append(words, strconv.Itoa(a.Target+1))
	case takes.Has(realm.FieldPolicy):
		words = append(words, a.Policy.String())
	case takes.Has(realm.FieldMix):
		words = append(words, fmt.Sprintf("%d/%d/%d/%d/%d", a.Mix[0], a.Mix[1], a.Mix[2], a.Mix[3], a.Mix[4]))
	case takes.Has(realm.FieldOn):
		words = append(words, map[bool]string{true: "on", false: "off"}[a.On])
	}
	for i, amount := range amountsOf(&a) {
		if *amount != 0 {
			words = append(words, fmt.Sprintf("%s=%d", amountNames[i], *amount))
		}
	}
	if a.Lead {
		words = append(words, "lead")
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func cellName(c hex.Cell) string {
	x, y := c.XY()
	return fmt.Sprintf("%c%d", 'A'+x, y+1)
}

// ReadAnswer reads an answer to the waiting prompt as a person would type it, such as "war Mino men=40 rice=20 lead",
// "grow 50", "bid 30", "yes" or "move C3", and checks it.
func (m *Match) ReadAnswer(text string) (realm.Answer, error) {
	words := strings.Fields(strings.NewReplacer(",", " ", "=", " ", "%", " ").Replace(strings.ToLower(text)))
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"to", "with", "and", "for", "at", "the", "unit"}, word)
	})
	a := realm.Answer{Prompt: m.prompt.Kind, To: realm.None, Target: realm.None, Cell: hex.Nowhere}
	var err error
	switch {
	case !m.waiting:
		err = ErrFinished
	case len(words) == 0:
		err = errors.New("it is empty; write an answer such as pass")
	case a.IsYesOrNo():
		a.Accept = words[0] == "yes" || words[0] == "accept"
		if len(words) > 1 || !a.Accept && words[0] != "no" && words[0] != "refuse" {
			err = fmt.Errorf("this prompt (%s) is answered with yes or no", a.Prompt)
		}
	case a.Prompt == realm.AskOrder:
		err = m.readOrder(&a, words)
	case a.Prompt == realm.AskUnit || a.Prompt == realm.AskDeploy:
		err = m.readBattleMove(&a, words)
	default:
		words = slices.DeleteFunc(words, func(word string) bool { return word == string(a.Prompt) || word == "gold" })
		a.Gold, err = strconv.Atoi(strings.Join(words, " "))
		if err != nil {
			err = fmt.Errorf(`this prompt is answered with a sum from 0 to %d, as in "%s 0"`, m.prompt.Gold, a.Prompt)
		}
	}
	if err != nil {
		return a, err
	}
	if refusal := m.game.CheckAnswer(m.prompt, a); refusal.Reason != realm.Allowed {
		return a, m.explainTyped(a, refusal)
	}
	return a, nil
}

// explainTyped lists the legal targets in a refusal, since a typist has no prompt that does.
func (m *Match) explainTyped(a realm.Answer, refusal realm.Refusal) error {
	var choices []string
	switch {
	case refusal.Reason == realm.BadCell:
		for _, cell := range m.Seat(m.Awaited()).Prompt(m.prompt).Unit.Cells {
			choices = append(choices, cellName(cell))
		}
	case a.Prompt == realm.AskOrder && (refusal.Reason == realm.BadTarget || refusal.Field == "to"):
		for _, target := range m.menuOption(a).Targets {
			if target.Closed == realm.Allowed {
				choices = append(choices, m.Scenario.Fiefs[target.To].Name)
			}
		}
	}
	if len(choices) > 0 {
		return fmt.Errorf("it needs one of these: %s", strings.Join(choices, ", "))
	}
	return RefusedError{refusal}
}

func namesOf[Name ~string](values []Name) (names []string) {
	for _, value := range values {
		names = append(names, string(value))
	}
	return names
}

func (m *Match) readOrder(a *realm.Answer, words []string) error {
	a.Order = realm.Order(words[0])
	switch {
	case words[0] == "attack":
		a.Order = realm.War
	case slices.Contains(realm.Missions, realm.Mission(words[0])):
		a.Order, a.Mission = realm.SendNinja, realm.Mission(words[0])
	case !slices.Contains(realm.Orders, a.Order):
		return spelling.Unknown("order", words[0], namesOf(realm.Orders))
	}
	takes := a.Order.Spec().Takes
	var rest []string
	for _, word := range words[1:] {
		switch policy := slices.Index(realm.PolicyNames, word); {
		case takes.Has(realm.FieldLead) && word == "lead":
			a.Lead = true
		case takes.Has(realm.FieldWhom) && a.Whom == "" && slices.Contains(realm.Whoms, realm.Whom(word)):
			a.Whom = realm.Whom(word)
		case takes.Has(realm.FieldMission) && slices.Contains(realm.Missions, realm.Mission(word)):
			a.Mission = realm.Mission(word)
		case takes.Has(realm.FieldPolicy) && policy >= 0:
			a.Policy = realm.Policy(policy)
		case takes.Has(realm.FieldOn) && (word == "on" || word == "off"):
			a.On = word == "on"
		case takes.Has(realm.FieldMix):
			if _, err := fmt.Sscanf(word, "%d/%d/%d/%d/%d", &a.Mix[0], &a.Mix[1], &a.Mix[2], &a.Mix[3], &a.Mix[4]); err != nil {
				return errors.New("a mix is five shares, as in assign 40/30/20/5/5")
			}
		case word == "on":
		default:
			rest = append(rest, word)
		}
	}
	switch {
	case takes.Has(realm.FieldMission) && a.Mission == "":
		return fmt.Errorf("it needs a mission: %s", strings.Join(namesOf(realm.Missions), ", "))
	case takes.Has(realm.FieldWhom) && a.Whom == "":
		return errors.New("it needs a receiver, as in give peasants gold=10 or give men rice=10")
	}
	rest, err := m.readFief(a, rest)
	if err != nil {
		return err
	}
	a.InRice = a.Order == realm.Give && slices.Contains(rest, "rice")
	refusal, _ := m.game.CheckOrder(rules.TurnOf(m.prompt), *a)
	if refusal.Reason != realm.Allowed && refusal.Reason != realm.BadAmount {
		return m.explainTyped(*a, refusal)
	}
	return readAmounts(a, rest, m.amountsTaken(*a))
}

// menuOption returns the entry of the prompt's menu that an order belongs to.
func (m *Match) menuOption(a realm.Answer) rules.Option {
	for _, o := range m.game.Menu(rules.TurnOf(m.prompt)) {
		if o.Order == a.Order && o.Mission == a.Mission && o.Policy == a.Policy && o.Whom == a.Whom && o.InRice == a.InRice {
			return o
		}
	}
	return rules.Option{}
}

// amountsTaken names the amounts of an order.
func (m *Match) amountsTaken(a realm.Answer) (names []string) {
	option := m.menuOption(a)
	amounts := option.Amounts
	if i := slices.IndexFunc(option.Targets, func(t rules.Target) bool { return t.To == a.To }); i >= 0 {
		amounts = option.Targets[i].Amounts
	}
	for _, amount := range amounts {
		names = append(names, amount.Field)
	}
	return names
}

// readFief takes the answer's fief from the words, if it has one, and returns the others. Its name may be several words,
// and come before or after the amounts. Its number must come first.
func (m *Match) readFief(a *realm.Answer, words []string) (rest []string, err error) {
	if !a.NamesFief() || len(words) == 0 {
		return words, nil
	}
	var name []string
	for _, word := range words {
		if _, err := strconv.Atoi(word); err == nil || slices.Contains(amountNames, word) {
			rest = append(rest, word)
		} else {
			name = append(name, word)
		}
	}
	if name == nil && slices.Contains(amountNames, rest[0]) {
		return rest, nil
	}
	if name == nil {
		name, rest = rest[:1], rest[1:]
	}
	a.To, err = m.Scenario.FindFief(strings.Join(name, " "))
	return rest, err
}

// readAmounts reads "men 40 rice 20" or "40 men 20 rice". An answer with one amount needs no name for it.
func readAmounts(a *realm.Answer, words, allowed []string) error {
	wrong := errors.New("it takes no amount")
	if len(allowed) > 0 {
		wrong = fmt.Errorf("write its amounts as %s=N", strings.Join(allowed, "=N "))
	}
	if len(words) == 1 && len(allowed) == 1 {
		words = []string{allowed[0], words[0]}
	}
	for pair := range slices.Chunk(words, 2) {
		name, number := pair[0], pair[len(pair)-1]
		if !slices.Contains(allowed, name) {
			name, number = number, name
		}
		n, err := strconv.Atoi(number)
		if err != nil || !slices.Contains(allowed, name) {
			return fmt.Errorf("%q does not fit; %w", strings.Join(pair, " "), wrong)
		}
		*amountsOf(a)[slices.Index(amountNames, name)] = n
	}
	return nil
}

func (m *Match) readBattleMove(a *realm.Answer, words []string) error {
	if a.Prompt == realm.AskUnit {
		a.Action, words = realm.Action(words[0]), words[1:]
	} else if words[0] == "deploy" {
		words = words[1:]
	}
	var err error
	switch a.Action {
	case "", realm.UnitMove:
		var column rune
		var row int
		if _, err := fmt.Sscanf(strings.Join(words, ""), "%c%d", &column, &row); err == nil {
			a.Cell = hex.At(int(column-'a'), row-1)
		}
		return nil // the rules refuse a missing cell, and the legal ones are then listed
	case realm.UnitAttack, realm.UnitBribe:
		if _, err := fmt.Sscanf(strings.Join(words, " "), "%d", &a.Target); err != nil {
			return fmt.Errorf("it needs an enemy unit from 1 to 5, as in %s 1", a.Action)
		}
		a.Target, words = a.Target-1, words[1:]
	case realm.UnitFlee:
		words, err = m.readFief(a, words)
	case realm.UnitPass:
	default:
		err = spelling.Unknown("battle move", string(a.Action), namesOf(realm.Actions))
	}
	switch {
	case err != nil:
		return err
	case a.Action == realm.UnitBribe:
		return readAmounts(a, words, []string{"gold"})
	}
	return readAmounts(a, words, nil)
}
