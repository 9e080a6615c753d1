package edit

import (
	"fmt"

	"hookbench/backend/jsonc"
)

// ~/.claude.json holds account data, and Claude Code rewrites it all day. This
// package sees it as a file with nothing but its hooks: that part is what gets
// shown, compared and kept, and it is spliced into whatever else the file holds
// at the moment of writing.

const (
	hooksKey    = "hooks"
	noHooksPart = "{}\n"
)

func parseAccount(path string, text []byte) (*jsonc.Doc, error) {
	doc, err := jsonc.ParseOnly(text, func(string) bool { return false })
	if err != nil {
		return nil, fmt.Errorf("%s: %w; it holds account data, so repair it in another editor", path, err)
	}
	if doc.Root != nil && !doc.Root.Is(jsonc.Object) {
		return nil, fmt.Errorf("%s: the file must be an object, not %s", path, doc.Root.Kind)
	}
	return doc, nil
}

func hooksPart(path string, text []byte) (string, error) {
	doc, err := parseAccount(path, text)
	if err != nil || len(text) == 0 {
		return "", err
	}
	hooks := doc.Root.Get(hooksKey)
	if hooks == nil {
		return noHooksPart, nil
	}
	lineEnd := jsonc.LineEnd(text)
	return "{" + lineEnd + `  "hooks": ` + string(hooks.Raw()) + lineEnd + "}" + lineEnd, nil
}

// withHooksPart returns the whole text with another hooks part, and whether it holds anything.
func withHooksPart(path string, text []byte, part string) (whole []byte, empty bool, err error) {
	doc, err := parseAccount(path, text)
	if err != nil {
		return nil, false, err
	}
	wanted, err := parseAccount(path, []byte(part))
	if err != nil {
		return nil, false, err
	}
	e := jsonc.NewEditor(doc)
	if hooks := wanted.Root.Get(hooksKey); hooks != nil {
		e.Root().Set(hooksKey, jsonc.NewLiteral(hooks.Kind, string(hooks.Raw())))
	} else {
		e.Root().Get(hooksKey).Remove()
	}
	if empty = e.Root().Len() == 0; empty && part == "" {
		return nil, true, nil
	}
	return e.Bytes(), empty, nil
}
