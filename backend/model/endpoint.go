// Package model asks a chat model for a prompt hook's decision, at the
// OpenAI-compatible endpoint that the user set. A key goes only to the endpoint
// that it was given for, and anything but a plain approve or block is a failure,
// never an approval. Masking the event is the caller's job.
package model

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/zalando/go-keyring"

	"hookbench/backend/settings"
)

// The variables that overrule the saved endpoint.
const (
	BaseURLVariable = "HOOKBENCH_LLM_BASE_URL"
	NameVariable    = "HOOKBENCH_LLM_MODEL"
	KeyVariable     = "HOOKBENCH_LLM_API_KEY"
)

const keyringService = "hookbench"

// ErrNotSet reports that the user has named no endpoint, or no model.
var ErrNotSet = errors.New("no model is set: name one in Settings, or with " + BaseURLVariable + " and " + NameVariable)

// An Endpoint is a model, and where to reach it.
type Endpoint struct {
	BaseURL string // such as http://localhost:11434/v1
	Name    string
	Key     string // empty for a server that needs none
}

// Saved is the endpoint in the user's settings, with its key in the system keyring.
type Saved settings.Model

// Resolve returns the endpoint in force: the variables where they are set, else
// what was saved.
func Resolve(saved Saved) (Endpoint, error) {
	e := Endpoint{
		BaseURL: cmp.Or(os.Getenv(BaseURLVariable), saved.BaseURL),
		Name:    cmp.Or(os.Getenv(NameVariable), saved.Name),
		Key:     os.Getenv(KeyVariable),
	}
	if e.BaseURL == "" || e.Name == "" {
		return Endpoint{}, ErrNotSet
	}
	var err error
	if e.BaseURL, err = CleanURL(e.BaseURL); err != nil {
		return Endpoint{}, err
	}
	if e.Key == "" {
		e.Key, err = saved.KeyFor(e.BaseURL)
	}
	return e, err
}

// CleanURL checks a base URL and gives it its one spelling.
func CleanURL(raw string) (string, error) {
	u, err := url.Parse(strings.TrimSpace(raw))
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return "", errors.New("the model's base URL must start with http:// or https://, as in http://localhost:11434/v1")
	}
	if u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New("the model's base URL must hold no password or query; give the key by itself")
	}
	return strings.TrimSuffix(strings.TrimRight(u.String(), "/"), "/chat/completions"), nil
}

// KeyFor returns the saved key if it was saved for baseURL, and else none.
func (s Saved) KeyFor(baseURL string) (string, error) {
	if s.KeyID == "" || s.BaseURL != baseURL {
		return "", nil
	}
	key, err := keyring.Get(keyringService, s.account())
	if err != nil {
		return "", fmt.Errorf("read the model's key from the system keyring: %w; enter it again in Settings, or set %s", err, KeyVariable)
	}
	return key, nil
}

// WithKey puts key into the system keyring, under the base URL.
func (s Saved) WithKey(key string) (Saved, error) {
	s.KeyID = cmp.Or(s.KeyID, rand.Text()[:8])
	if err := keyring.Set(keyringService, s.account(), key); err != nil {
		return Saved{}, fmt.Errorf("the system keyring did not take the key, and it is kept nowhere else: %w; set %s instead", err, KeyVariable)
	}
	return s, nil
}

// RemoveKey takes the key, if there is one, out of the system keyring.
func (s Saved) RemoveKey() error {
	if s.KeyID == "" {
		return nil
	}
	if err := keyring.Delete(keyringService, s.account()); err != nil && !errors.Is(err, keyring.ErrNotFound) {
		return fmt.Errorf("remove the model's key from the system keyring: %w", err)
	}
	return nil
}

// account holds the base URL, so that editing it in the settings file finds no key.
func (s Saved) account() string { return s.BaseURL + " " + s.KeyID }
