package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// An inspector evaluates JavaScript in a WebKitGTK page, through the remote
// inspector that WEBKIT_INSPECTOR_HTTP_SERVER switches on.
type inspector struct {
	socket *websocket.Conn
	target string
	lastID int
}

// attach waits until the program at address has a page, and connects to it.
func attach(ctx context.Context, address string) (*inspector, error) {
	pagePath := regexp.MustCompile(`/socket/\d+/\d+/WebPage`)
	var path []byte
	// A connection to a page that is not listed yet crashes WebKit.
	for path == nil {
		if err := ctx.Err(); err != nil {
			return nil, fmt.Errorf("wait for the window's page: %w", context.Cause(ctx))
		}
		time.Sleep(5 * time.Millisecond)
		path = pagePath.Find(fetch("http://" + address))
	}
	socket, _, err := websocket.Dial(ctx, "ws://"+address+string(path), nil) //nolint:bodyclose // the library closes it
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	for {
		var event struct {
			Params struct {
				TargetInfo struct{ Type, TargetID string }
			}
		}
		if err := wsjson.Read(ctx, socket, &event); err != nil {
			return nil, err
		}
		if info := event.Params.TargetInfo; info.Type == "page" {
			return &inspector{socket: socket, target: info.TargetID}, nil
		}
	}
}

func fetch(url string) []byte {
	reply, err := http.Get(url)
	if err != nil {
		return nil
	}
	defer reply.Body.Close()
	body, _ := io.ReadAll(reply.Body)
	return body
}

type params map[string]any

// An evaluation is what Runtime's methods answer.
type evaluation struct {
	WasThrown bool
	Result    struct {
		Value                 json.RawMessage
		ObjectID, Description string
	}
}

// evaluate returns the JSON of an expression's value.
func (i *inspector) evaluate(ctx context.Context, expression string) (evaluation, error) {
	return i.call(ctx, "Runtime.evaluate", params{"expression": expression, "returnByValue": true})
}

// await is evaluate for an expression that gives a promise.
func (i *inspector) await(ctx context.Context, expression string) (evaluation, error) {
	promise, err := i.call(ctx, "Runtime.evaluate", params{"expression": expression})
	if err != nil || promise.WasThrown {
		return promise, err
	}
	return i.call(ctx, "Runtime.awaitPromise", params{"promiseObjectId": promise.Result.ObjectID, "returnByValue": true})
}

// call wraps a request for the page in one for the inspector, and unwraps the answer.
func (i *inspector) call(ctx context.Context, method string, arguments params) (evaluation, error) {
	i.lastID++
	inner, err := json.Marshal(params{"id": i.lastID, "method": method, "params": arguments})
	if err != nil {
		return evaluation{}, err
	}
	outer := params{"id": i.lastID, "method": "Target.sendMessageToTarget", "params": params{"targetId": i.target, "message": string(inner)}}
	if err := wsjson.Write(ctx, i.socket, outer); err != nil {
		return evaluation{}, err
	}
	for {
		var event struct{ Params struct{ Message string } }
		if err := wsjson.Read(ctx, i.socket, &event); err != nil {
			return evaluation{}, err
		}
		var answer struct {
			ID     int
			Result evaluation
		}
		if json.Unmarshal([]byte(event.Params.Message), &answer) == nil && answer.ID == i.lastID {
			return answer.Result, nil
		}
	}
}
