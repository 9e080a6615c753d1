package model

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/openai/openai-go/v3"
)

// A Decision is the model's answer.
type Decision struct {
	Block  bool // else the model approves
	Reason string
	Fenced bool // it stood in a Markdown code fence
}

// decide takes a decision only from a reply that is one, whole. An object quoted
// inside prose may be an example or a piece of the event, so none is looked for.
func decide(completion *openai.ChatCompletion) (Decision, error) {
	if completion == nil || len(completion.Choices) == 0 {
		return Decision{}, errors.New("the model's reply is empty")
	}
	choice := completion.Choices[0]
	text, fenced := unfence(withoutThinking(choice.Message.Content))

	var fields struct {
		Decision any `json:"decision"`
		Reason   any `json:"reason"`
	}
	err := json.Unmarshal([]byte(text), &fields, json.MatchCaseInsensitiveNames(true), jsontext.AllowInvalidUTF8(true))
	isObject := err == nil
	word, _ := fields.Decision.(string)
	reason, _ := fields.Reason.(string)
	switch word = strings.ToLower(word); {
	case choice.Message.Refusal != "":
		return Decision{}, fmt.Errorf("the model refused to answer: %.300s", choice.Message.Refusal)
	case isObject && (word == "approve" || word == "block"):
		return Decision{Block: word == "block", Reason: reason, Fenced: fenced}, nil
	case choice.FinishReason == "length":
		return Decision{}, errors.New("the model ran out of tokens before it decided")
	case text == "":
		return Decision{}, errors.New("the model's reply is empty")
	case errors.Is(err, jsontext.ErrDuplicateName):
		return Decision{}, fmt.Errorf("the model's reply gives a key twice, so its decision is not clear: %.200s", text)
	case isObject:
		return Decision{}, fmt.Errorf(`the model's reply has no "decision" of approve or block: %.200s`, text)
	default:
		return Decision{}, fmt.Errorf("the model replied with prose instead of a decision: %.200q", text)
	}
}

// withoutThinking drops the reasoning that local models put before their answer.
func withoutThinking(text string) string {
	text = strings.TrimSpace(text)
	if _, answer, closed := strings.Cut(text, "</think>"); closed && strings.HasPrefix(text, "<think>") {
		return strings.TrimSpace(answer)
	}
	return text
}

func unfence(text string) (inner string, fenced bool) {
	inner, opened := strings.CutPrefix(text, "```")
	inner, closed := strings.CutSuffix(inner, "```")
	if !opened || !closed {
		return text, false
	}
	return strings.TrimSpace(strings.TrimLeft(inner, "jsonJSON")), true
}
