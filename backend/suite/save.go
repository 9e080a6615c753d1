package suite

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"hookbench/backend/edit"
)

// Save returns the change that puts tests into a new file, which is called after
// name. It never replaces one: a name that is taken gets a number.
func (b Bench) Save(name string, tests ...Test) (edit.Intent, error) {
	text, err := Encode(tests...)
	if err != nil {
		return edit.Intent{}, err
	}
	const longest = 50
	runes := []rune(cmp.Or(slug(name), "test"))
	stem := filepath.Join(b.Folders().Tests(), slug(string(runes[:min(len(runes), longest)])))
	path := stem + ".json"
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d.json", stem, n)
	}

	title := fmt.Sprintf("Add %d tests", len(tests))
	if len(tests) == 1 {
		title = "Add a test"
	}
	intent := edit.WriteFile(path, text, 0o644).Titled(title)
	if _, secret := b.Runner.Masker.JSON(text); secret {
		intent = intent.WithNotice("The file will hold what looks like a secret, which the diff masks. Make sure that it is an invented one before you commit.")
	}
	return intent, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
