package workspace

import (
	"hookbench/backend/edit"
	"hookbench/backend/template"
)

// A TemplateRequest says which template goes in which hook file. A parameter
// that it leaves out takes its default.
type TemplateRequest struct {
	Name   string            `json:"name"`
	File   string            `json:"file"`
	Params map[string]string `json:"params"`
}

// TemplateIntent returns the change that installs a template.
func (w *Workspace) TemplateIntent(r TemplateRequest) (edit.Intent, error) {
	t, err := template.Lookup(r.Name)
	if err != nil {
		return edit.Intent{}, err
	}
	s := w.Snapshot()
	f, err := s.File(r.File)
	if err != nil {
		return edit.Intent{}, err
	}
	return t.Install(s, f, r.Params)
}

// Templates returns the gallery's entries that mention every word of the query.
func Templates(query string) []template.Template { return template.Search(query) }

// A TemplateDetail is a template with what it installs.
type TemplateDetail struct {
	template.Template
	Script string         `json:"script"`
	Cases  []TemplateCase `json:"cases"`
}

// A TemplateCase is one of a template's saved tests.
type TemplateCase struct {
	Name    string `json:"name"`
	Verdict string `json:"verdict"` // empty where any but a block will do
}

// DescribeTemplate returns the template of that name, with the cases for its default parameters.
func DescribeTemplate(name string) (TemplateDetail, error) {
	t, err := template.Lookup(name)
	if err != nil {
		return TemplateDetail{}, err
	}
	detail := TemplateDetail{Template: t}
	if detail.Script, err = t.Script(); err != nil {
		return TemplateDetail{}, err
	}
	tests, err := t.Cases()
	for _, test := range tests {
		detail.Cases = append(detail.Cases, TemplateCase{Name: test.Name, Verdict: test.Expect.Verdict})
	}
	return detail, err
}
