package app

import (
	"errors"

	"hookbench/backend/edit"
	"hookbench/backend/template"
	"hookbench/backend/workspace"
)

// Templates returns the gallery's entries that mention every word of the query.
func (a *App) Templates(query string) ([]template.Template, error) {
	return guard(a, func() ([]template.Template, error) { return workspace.Templates(query), nil })
}

// DescribeTemplate returns a template with its script and its cases.
func (a *App) DescribeTemplate(name string) (workspace.TemplateDetail, error) {
	return guard(a, func() (workspace.TemplateDetail, error) { return workspace.DescribeTemplate(name) })
}

// A TemplateCheck says what keeps a template from being added as its form stands.
type TemplateCheck struct {
	Param   string `json:"param"`   // empty when the problem lies with the file
	Problem string `json:"problem"` // empty when there is none
}

// CheckTemplate judges a template's form as the user types.
func (a *App) CheckTemplate(r workspace.TemplateRequest) (TemplateCheck, error) {
	return call(a, func(w *workspace.Workspace) (TemplateCheck, error) {
		_, err := w.TemplateIntent(r)
		if fault, ok := errors.AsType[*template.ParamError](err); ok {
			return TemplateCheck{Param: fault.Param, Problem: fault.Problem}, nil
		} else if err != nil {
			return TemplateCheck{Problem: err.Error()}, nil // the refusal is the answer
		}
		return TemplateCheck{}, nil
	})
}

// PreviewTemplate plans adding a template: its hook, its script and its saved tests.
func (a *App) PreviewTemplate(r workspace.TemplateRequest) (workspace.Preview, error) {
	return a.previewFrom(func(w *workspace.Workspace) (edit.Intent, error) { return w.TemplateIntent(r) })
}
