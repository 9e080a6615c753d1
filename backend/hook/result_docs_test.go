package hook_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestEveryNoteCodeIsDocumented(t *testing.T) {
	source, sourceErr := os.ReadFile("result_notes.go")
	page, pageErr := os.ReadFile("../../docs/running.md")
	codes := regexp.MustCompile(`NoteCode = "(.+)"`).FindAllSubmatch(source, -1)
	if sourceErr != nil || pageErr != nil || len(codes) == 0 {
		t.Fatalf("%d codes, %v, %v", len(codes), sourceErr, pageErr)
	}
	for _, code := range codes {
		if !strings.Contains(string(page), "`"+string(code[1])+"`") {
			t.Errorf("docs/running.md does not explain %s", code[1])
		}
	}
}
