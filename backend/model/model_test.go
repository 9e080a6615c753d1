package model_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"hookbench/backend/model"
)

const key = "test-key-0123456789"

func serve(t *testing.T, handler http.HandlerFunc) model.Endpoint {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return model.Endpoint{BaseURL: server.URL + "/v1", Name: "small", Key: key}
}

func answer(status int, contentType, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func finishes(reason, content string) http.HandlerFunc {
	quoted, _ := json.Marshal(content)
	return answer(200, "application/json", fmt.Sprintf(`{"id":"chatcmpl-1","object":"chat.completion","created":1,"model":"small",
		"choices":[{"index":0,"finish_reason":%q,"message":{"role":"assistant","content":%s,"refusal":null}}]}`, reason, quoted))
}

func says(content string) http.HandlerFunc { return finishes("stop", content) }

func refuses(status int, message string) http.HandlerFunc {
	return answer(status, "application/json", fmt.Sprintf(`{"error":{"message":%q,"type":"x","param":null,"code":null}}`, message))
}

func TestDecisions(t *testing.T) {
	for content, want := range map[string]model.Decision{
		`{"decision":"approve","reason":"fine"}`:                                     {Reason: "fine"},
		` {"decision": "Block", "reason": "no"}` + "\n":                              {Block: true, Reason: "no"},
		"```json\n{\"decision\":\"block\",\"reason\":\"no\"}\n```":                   {Block: true, Reason: "no", Fenced: true},
		`<think>maybe {"decision":"approve"}</think>` + "\n{\"decision\":\"block\"}": {Block: true},
	} {
		got, _, err := model.Ask(t.Context(), serve(t, says(content)), "rule", "{}")
		if err != nil || got != want {
			t.Errorf("%q: got %+v, %v; want %+v", content, got, err, want)
		}
	}
}

func TestAnythingElseIsAFailure(t *testing.T) {
	for name, c := range map[string]struct {
		handler http.HandlerFunc
		want    string
	}{
		"prose":             {says("I approve of this."), "prose"},
		"decision in prose": {says(`Not {"decision":"approve"}, surely.`), "prose"},
		"two objects":       {says(`{"decision":"approve"}{"decision":"block"}`), "prose"},
		"two decisions":     {says(`{"decision":"block","decision":"approve"}`), "a key twice"},
		"two spellings":     {says(`{"Decision":"block","decision":"approve"}`), "a key twice"},
		"another word":      {says(`{"decision":"maybe"}`), `no "decision"`},
		"empty":             {says(""), "empty"},
		"empty fence":       {says("```json\n```"), "empty"},
		"cut short":         {finishes("length", `{"decision":"appr`), "ran out of tokens"},
		"no choices":        {answer(200, "application/json", `{"choices":[]}`), "empty"},
		"null":              {answer(200, "application/json", `null`), "empty"},
		"refusal":           {answer(200, "application/json", `{"choices":[{"message":{"content":null,"refusal":"I cannot"}}]}`), "refused"},
		"a web page":        {answer(200, "text/html", "<html>"), "not a chat completion"},
		"401":               {refuses(401, "Incorrect API key: "+key), "401 Unauthorized (Incorrect API key: [key]): check the API key"},
		"404":               {refuses(404, "no such model"), "model's name"},
		"429":               {refuses(429, "slow down"), "429 Too Many Requests (slow down)"},
		"502 from a proxy":  {answer(502, "text/html", "<h1>Bad Gateway</h1>"), "502 Bad Gateway"},
	} {
		t.Run(name, func(t *testing.T) {
			var calls atomic.Int32
			endpoint := serve(t, func(w http.ResponseWriter, r *http.Request) { calls.Add(1); c.handler(w, r) })
			_, exchange, err := model.Ask(t.Context(), endpoint, "rule", "{}")
			if err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("error %v, want %q", err, c.want)
			}
			if calls.Load() != 1 || exchange.Reply == "" || strings.Contains(fmt.Sprint(exchange), key) {
				t.Errorf("%d calls, exchange %+v", calls.Load(), exchange)
			}
		})
	}
}

func TestTimeout(t *testing.T) {
	endpoint := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, _, err := model.Ask(ctx, endpoint, "rule", "{}"); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("error %v", err)
	}
}

func TestRequestHoldsOnlyWhatTheUserSet(t *testing.T) {
	t.Setenv("OPENAI_API_KEY", "foreign")
	t.Setenv("OPENAI_ORG_ID", "foreign")
	t.Setenv("OPENAI_CUSTOM_HEADERS", "X-Token: foreign")
	for key, wantAuth := range map[string]string{key: "Bearer " + key, "": ""} {
		endpoint := serve(t, func(w http.ResponseWriter, r *http.Request) {
			var body struct {
				Model    string
				Messages []struct{ Role, Content string }
			}
			if err := json.NewDecoder(r.Body).Decode(&body); err != nil || body.Model != "small" || len(body.Messages) != 2 ||
				!strings.HasSuffix(body.Messages[0].Content, "no deploys") || body.Messages[1].Content != `{"prompt":"deploy"}` {
				t.Errorf("body %+v, %v", body, err)
			}
			if r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != wantAuth || strings.Contains(fmt.Sprint(r.Header), "foreign") {
				t.Errorf("%s with %v", r.URL, r.Header)
			}
			says(`{"decision":"approve"}`)(w, r)
		})
		endpoint.Key = key
		_, exchange, err := model.Ask(t.Context(), endpoint, "no deploys", `{"prompt":"deploy"}`)
		if err != nil || !strings.Contains(exchange.Request, "no deploys") {
			t.Errorf("request %q, %v", exchange.Request, err)
		}
	}
}

func TestRedirectIsNotFollowed(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the request went to another endpoint") })
	endpoint := serve(t, func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, elsewhere.BaseURL, http.StatusTemporaryRedirect)
	})
	if _, _, err := model.Ask(t.Context(), endpoint, "rule", "{}"); err == nil || !strings.Contains(err.Error(), "redirects are not followed") {
		t.Errorf("error %v", err)
	}
}

func TestSavedKeyStaysWithItsEndpoint(t *testing.T) {
	keyring.MockInit()
	for _, name := range []string{model.BaseURLVariable, model.NameVariable, model.KeyVariable} {
		t.Setenv(name, "")
	}
	if _, err := model.Resolve(model.Saved{}); !errors.Is(err, model.ErrNotSet) {
		t.Errorf("with nothing set: %v", err)
	}
	saved, err := model.Saved{BaseURL: "https://one.example/v1", Name: "small"}.WithKey(key)
	if err != nil {
		t.Fatal(err)
	}
	for override, want := range map[string]string{"": key, "https://one.example/v1/": key, "https://two.example/v1": ""} {
		t.Setenv(model.BaseURLVariable, override)
		if got, err := model.Resolve(saved); err != nil || got.Key != want {
			t.Errorf("base URL %q: key %q, %v", override, got.Key, err)
		}
	}
	edited := saved
	edited.BaseURL = "https://two.example/v1"
	if got, _ := edited.KeyFor(edited.BaseURL); got != "" {
		t.Error("the key followed an edit of the settings file")
	}
	if err := saved.RemoveKey(); err != nil {
		t.Fatal(err)
	}
	if _, err := saved.KeyFor(saved.BaseURL); !errors.Is(err, keyring.ErrNotFound) {
		t.Errorf("after removal: %v", err)
	}
}

func TestCleanURL(t *testing.T) {
	for raw, want := range map[string]string{
		"http://localhost:11434/v1/\n":          "http://localhost:11434/v1",
		"https://a.example/v1/chat/completions": "https://a.example/v1",
		"localhost:11434":                       "",
		"file:///etc":                           "",
		"https://me:secret@a.example":           "",
		"https://a.example/v1?key=secret":       "",
	} {
		if got, err := model.CleanURL(raw); got != want || (err != nil) != (want == "") {
			t.Errorf("CleanURL(%q) = %q, %v", raw, got, err)
		}
	}
}
