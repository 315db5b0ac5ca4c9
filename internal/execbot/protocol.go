package execbot

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/tenka/tenka/internal/bot"
	"github.com/tenka/tenka/internal/realm"
	"github.com/tenka/tenka/internal/view"
)

// Protocol is the version of the messages in docs/bots.md. Keys are added without raising it.
const Protocol = 1

// maxLineBytes is the longest line that a program may write.
const maxLineBytes = 64 << 10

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
	Events  []bot.Event  `json:"events"`
	View    *view.View   `json:"view"`
	Prompt  *view.Prompt `json:"prompt,omitempty"`
	Outcome bot.Outcome  `json:"outcome,omitempty"`
}

// readAnswer is as strict as the HTTP API, so that a misspelt key is not taken for a missing one.
func readAnswer(line []byte) (answer realm.Answer, f *bot.Fault) {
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
		return answer, bot.Faultf(bot.IllegalAnswer, "%s is no answer: %q cannot be the %s; amounts are whole numbers", bot.Quote(line), wrong.Field, wrong.Value)
	} else if err != nil {
		return answer, bot.Faultf(bot.IllegalAnswer, "%s is no answer: %v", bot.Quote(line), err)
	}
	return answer, nil
}

// checkAck checks the reply to a message that asks nothing. It keeps a stray line from being read as the next game's answer.
func checkAck(line []byte) *bot.Fault {
	if f := checkJSON(line); f != nil {
		return f
	}
	var ack struct {
		OK bool `json:"ok"`
	}
	if json.Unmarshal(line, &ack) != nil || !ack.OK {
		return bot.Faultf(bot.IllegalAnswer, `it wrote %s; answer every message but a prompt with {"ok": true}, and write one line for each`, bot.Quote(line))
	}
	return nil
}

func checkJSON(line []byte) *bot.Fault {
	if json.Valid(line) && bytes.HasPrefix(bytes.TrimSpace(line), []byte("{")) {
		return nil
	}
	return bot.Faultf(bot.BadJSON, "it wrote %s, which is not a JSON object on one line; print anything else to standard error", bot.Quote(line))
}
