package workspace

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"hookbench/backend/model"
	"hookbench/backend/settings"
)

// ModelSettings describe the endpoint for prompt hooks. The key is never among them.
type ModelSettings struct {
	BaseURL string `json:"base_url"`
	Name    string `json:"name"`
	HasKey  bool   `json:"has_key"`
	// Overruled names the variables that are set, and count instead.
	Overruled []string `json:"overruled"`
}

// A ModelChoice is an endpoint as the user entered it.
type ModelChoice struct {
	BaseURL string `json:"base_url"`
	Name    string `json:"name"`
	Key     string `json:"key"` // empty keeps the saved key, as long as the base URL stays
}

// Model returns the user's endpoint for prompt hooks.
func (w *Workspace) Model() (ModelSettings, error) {
	user, err := settings.Load(w.dirs)
	overruled := slices.DeleteFunc([]string{model.BaseURLVariable, model.NameVariable, model.KeyVariable},
		func(name string) bool { return os.Getenv(name) == "" })
	return ModelSettings{user.Model.BaseURL, user.Model.Name, user.Model.KeyID != "", overruled}, err
}

// SetModel saves the endpoint. The key goes to the system keyring, and one that
// was saved for another base URL is removed from it. The zero choice sets no model.
func (w *Workspace) SetModel(choice ModelChoice) error {
	user, err := settings.Load(w.dirs)
	if err != nil {
		return err
	}
	old, next := model.Saved(user.Model), model.Saved{}
	if choice != (ModelChoice{}) {
		endpoint, err := choice.endpoint()
		if err != nil {
			return err
		}
		next = model.Saved{BaseURL: endpoint.BaseURL, Name: endpoint.Name}
		if old.BaseURL == next.BaseURL {
			next.KeyID = old.KeyID
		}
		if endpoint.Key != "" {
			if next, err = next.WithKey(endpoint.Key); err != nil {
				return err
			}
		}
	}
	if err := settings.Update(w.dirs, func(s *settings.Settings) { s.Model = settings.Model(next) }); err != nil {
		return err
	}
	if old.BaseURL != next.BaseURL {
		return old.RemoveKey()
	}
	return nil
}

// TestModel asks the endpoint for one decision, without saving it, and says how
// that went. The zero choice tests the endpoint in force.
func (w *Workspace) TestModel(ctx context.Context, choice ModelChoice) (string, error) {
	user, err := settings.Load(w.dirs)
	if err != nil {
		return "", err
	}
	endpoint, err := choice.resolve(model.Saved(user.Model))
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute) // A local model may have to load first.
	defer cancel()
	start := time.Now()
	if _, _, err := model.Ask(ctx, endpoint, "Approve every event.", `{"hook_event_name":"SessionStart","source":"startup"}`); err != nil {
		return "", err
	}
	return fmt.Sprintf("%s answered with a decision in %s.", endpoint.Name, time.Since(start).Round(time.Millisecond)), nil
}

func (c ModelChoice) resolve(saved model.Saved) (model.Endpoint, error) {
	if c == (ModelChoice{}) {
		return model.Resolve(saved)
	}
	endpoint, err := c.endpoint()
	if err == nil && endpoint.Key == "" {
		endpoint.Key, err = saved.KeyFor(endpoint.BaseURL)
	}
	return endpoint, err
}

func (c ModelChoice) endpoint() (model.Endpoint, error) {
	baseURL, err := model.CleanURL(c.BaseURL)
	endpoint := model.Endpoint{BaseURL: baseURL, Name: strings.TrimSpace(c.Name), Key: strings.TrimSpace(c.Key)}
	if err == nil && endpoint.Name == "" {
		err = errors.New("name the model, as the endpoint knows it")
	}
	return endpoint, err
}
