package settings

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"hookbench/backend/safefile"
)

const maxStoreSize = 64 << 20

// A Store keeps the struct T as a JSON file, beside a "version" key.
type Store[T any] struct {
	Path    string
	Version int // of the format that T describes
}

// A NewerError reports data that a later release of Hookbench wrote.
type NewerError struct {
	Path         string
	Found, Known int
}

func (e *NewerError) Error() string {
	return fmt.Sprintf("%s: written by a newer Hookbench (format %d; this one reads %d), so it was left untouched; upgrade Hookbench",
		e.Path, e.Found, e.Known)
}

type versioned[T any] struct {
	Version int `json:"version"`
	Value   T   `json:",embed"`
}

// Load returns the stored value, which is zero while there is no file.
func (s Store[T]) Load() (T, error) {
	var stored versioned[T]
	text, err := safefile.Read(s.Path, maxStoreSize)
	if errors.Is(err, fs.ErrNotExist) {
		return stored.Value, nil
	}
	if err != nil {
		return stored.Value, err
	}
	// The version is written first, so it is known even when a newer format does not decode.
	err = json.Unmarshal(text, &stored)
	var zero T
	if stored.Version > s.Version {
		return zero, &NewerError{Path: s.Path, Found: stored.Version, Known: s.Version}
	}
	if err != nil {
		return zero, fmt.Errorf("%s: %w; repair or delete the file", s.Path, err)
	}
	return stored.Value, nil
}

// Update changes the stored value under a lock that other processes honour.
func (s Store[T]) Update(change func(*T)) error {
	unlock, err := safefile.Lock(s.Path + ".lock")
	if err != nil {
		return err
	}
	defer unlock()

	value, err := s.Load()
	if err != nil {
		return err
	}
	change(&value)
	return s.Save(value)
}

// Save replaces the stored value, for a caller that holds a lock of its own.
func (s Store[T]) Save(value T) error {
	text, err := json.Marshal(versioned[T]{s.Version, value},
		json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return fmt.Errorf("encode %s: %w", s.Path, err)
	}
	return safefile.Write(s.Path, append(text, '\n'), 0o600)
}
