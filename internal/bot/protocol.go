package bot

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// Protocol is the version of the messages in docs/bots.md. Keys are added without raising it.
const Protocol = 1

// The limits of the protocol.
const (
	maxLineBytes = 64 << 10
	maxFree      = 1000
	maxEvents    = 5000
)

// header begins every message, and is the whole of "hello".
type header struct {
	Type     string `json:"type"`
	Protocol int    `json:"protocol"`
}

// gameHeader begins every message about a game.
type gameHeader struct {
	header
	Game int    `json:"game"`
	Seat int    `json:"seat"`
	Seed uint32 `json:"seed"`
}

type startMessage struct {
	gameHeader
	Rules    string        `json:"rules"`
	House    []string      `json:"house"`
	Years    int           `json:"years"`
	Scenario view.Scenario `json:"scenario"`
}

// positionMessage is a "prompt" or an "end".
type positionMessage struct {
	gameHeader
	Events  []toldEvent  `json:"events"`
	View    *view.View   `json:"view"`
	Prompt  *view.Prompt `json:"prompt,omitempty"`
	Outcome Outcome      `json:"outcome,omitempty"`
}

type toldEvent struct {
	Year   int         `json:"year"`
	Season int         `json:"season"`
	Kind   string      `json:"kind"`
	Data   realm.Event `json:"data"`
}

// Outcome is how a game ended for one seat.
type Outcome string

// The outcomes. A game is Abandoned when another seat's program fails.
const (
	Won       Outcome = "won"
	Lost      Outcome = "lost"
	Survived  Outcome = "survived"
	Abandoned Outcome = "abandoned"
)

// readAnswer is as strict as the HTTP API, so that a misspelt key is not taken for a missing one.
func readAnswer(line []byte) (answer realm.Answer, f *fault) {
	if f := checkJSON(line); f != nil {
		return answer, f
	}
	strict := json.NewDecoder(bytes.NewReader(line))
	strict.DisallowUnknownFields()
	err := strict.Decode(new(realm.AnswerForm))
	if err == nil {
		err = json.Unmarshal(line, &answer)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return answer, faultf(IllegalAnswer, "%s is no answer: %q cannot be the %s; amounts are whole numbers", quoted(line), wrong.Field, wrong.Value)
	} else if err != nil {
		return answer, faultf(IllegalAnswer, "%s is no answer: %v", quoted(line), err)
	}
	return answer, nil
}

// readReceipt checks the reply to a message that asks nothing. It keeps a stray line from being read as the next game's answer.
func readReceipt(line []byte) *fault {
	if f := checkJSON(line); f != nil {
		return f
	}
	var receipt struct {
		OK bool `json:"ok"`
	}
	if json.Unmarshal(line, &receipt) != nil || !receipt.OK {
		return faultf(IllegalAnswer, `it wrote %s; answer every message but a prompt with {"ok": true}, and write one line for each`, quoted(line))
	}
	return nil
}

func checkJSON(line []byte) *fault {
	if json.Valid(line) && bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return nil
	}
	return faultf(BadJSON, "it wrote %s, which is not a JSON object on one line; print anything else to standard error", quoted(line))
}
