package source

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strconv"
)

// assignIDs names each hook after what it is, not where it stands, so that a
// stale id finds nothing. Saved tests hold ids: the recipe must not change.
func assignIDs(hooks []*Hook) map[string]*Hook {
	byID := make(map[string]*Hook, len(hooks))
	twins := make(map[string]int, len(hooks))
	var identity []byte
	for _, h := range hooks {
		identity = identity[:0]
		for _, part := range append([]string{
			h.File.key, h.Event, h.Matcher.String(), h.Type, h.Body(), h.Handler.Get("url").Text(), h.If,
			strconv.FormatFloat(h.Timeout, 'g', -1, 64), strconv.FormatBool(h.FailClosed),
		}, h.Args...) {
			identity = append(append(identity, part...), 0xff) // a byte that UTF-8 lacks
		}
		sum := sha256.Sum256(identity)
		id := hex.EncodeToString(sum[:4])
		if twins[id]++; twins[id] > 1 {
			id += "-" + strconv.Itoa(twins[id])
		}
		h.ID, byID[id] = id, h
	}
	return byID
}

// An UnknownHookError reports an id that no hook has, most likely a stale one.
type UnknownHookError struct{ ID string }

func (e *UnknownHookError) Error() string {
	return fmt.Sprintf("no hook has the id %q; an id changes with its hook, so list the hooks again", e.ID)
}

// Hook returns the hook with that id, or an *UnknownHookError.
func (s *Snapshot) Hook(id string) (*Hook, error) {
	if h := s.byID[id]; h != nil {
		return h, nil
	}
	return nil, &UnknownHookError{id}
}
