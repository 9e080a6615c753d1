package source

import (
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/safefile"
)

// content is what was found at a path. It is the same for every Devin version,
// so snapshots share it.
type content struct {
	Text []byte     // as read; nil when the file is missing or cannot be read
	Doc  *jsonc.Doc // nil unless Text parses

	real    string // the path with its links resolved
	mixed   bool
	missing bool
	fault   *Fault // why there is no Doc, though the file exists
	locator *jsonc.Locator
}

func read(path string, mixed bool) *content {
	empty := &content{real: path, mixed: mixed}
	text, err := safefile.Read(path, hook.MaxInput)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return empty.with(nil)
	}
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err
		}
		empty.locator = jsonc.NewLocator(nil)
		empty.fault = &Fault{Kind: Unreadable, Evidence: hook.Assumed, Message: "cannot be read: " + err.Error()}
		return empty
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		empty.real = resolved
	}
	return empty.with(text)
}

// with returns the content of the same path if it held text.
func (c *content) with(text []byte) *content {
	next := &content{Text: text, real: c.real, mixed: c.mixed, missing: text == nil, locator: jsonc.NewLocator(text)}
	if next.missing {
		return next
	}
	var err error
	next.Doc, err = jsonc.ParseOnly(text, func(key string) bool { return !c.mixed || key == wrapperKey })
	if syntax, ok := errors.AsType[*jsonc.SyntaxError](err); ok {
		next.fault = &Fault{Kind: InvalidJSON, Offset: syntax.Offset, Evidence: hook.Assumed, Message: "invalid JSON: " + syntax.Cause}
	}
	return next
}

// Position returns where the byte at offset stands in Text.
func (c *content) Position(offset int) jsonc.Position { return c.locator.Position(offset) }

// Top returns the file's outermost value, or nil.
func (c *content) Top() *jsonc.Node {
	if c.Doc == nil {
		return nil
	}
	return c.Doc.Root
}
