package cli

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"hookbench/backend/lint"
	"hookbench/backend/workspace"
)

// The part of SARIF 2.1.0 that hookctl writes.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		Bases      map[string]sarifArtifact `json:"originalUriBaseIds"`
		ColumnKind string                   `json:"columnKind"`
		Results    []sarifResult            `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID       string    `json:"id"`
		Short    sarifText `json:"shortDescription"`
		Full     sarifText `json:"fullDescription"`
		Help     sarifText `json:"help"`
		Defaults struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
	}
	sarifResult struct {
		RuleID    string          `json:"ruleId"`
		RuleIndex int             `json:"ruleIndex"`
		Level     string          `json:"level"`
		Message   sarifText       `json:"message"`
		Locations []sarifLocation `json:"locations"`
	}
	sarifLocation struct {
		Physical struct {
			Artifact sarifArtifact `json:"artifactLocation"`
			Region   sarifRegion   `json:"region"`
		} `json:"physicalLocation"`
	}
	sarifArtifact struct {
		URI  string `json:"uri"`
		Base string `json:"uriBaseId,omitempty"`
	}
	sarifRegion struct {
		StartLine   int `json:"startLine"`
		StartColumn int `json:"startColumn"`
		EndLine     int `json:"endLine"`
		EndColumn   int `json:"endColumn"`
	}
	sarifText struct {
		Text string `json:"text"`
	}
)

const sarifRoot = "SRCROOT"

// sarif names files from the repository's root, which is how code scanning finds them in a pull request.
func sarif(root string, problems []workspace.Problem) sarifLog {
	run := sarifRun{
		Bases:      map[string]sarifArtifact{sarifRoot: {URI: strings.TrimSuffix(fileURI(root), "/") + "/"}},
		ColumnKind: "unicodeCodePoints",
		Results:    []sarifResult{},
	}
	rules := workspace.Rules()
	run.Tool.Driver = sarifDriver{Name: "hookctl", Version: workspace.Release}
	for _, r := range rules {
		rule := sarifRule{ID: r.Name, Short: sarifText{r.Title}, Full: sarifText{r.Explain}, Help: sarifText{r.Remedy}}
		rule.Defaults.Level = sarifLevel(r.Severity)
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, rule)
	}
	for _, p := range problems {
		var at sarifLocation
		at.Physical.Region = sarifRegion{p.Line, p.Column, p.EndLine, p.EndColumn}
		at.Physical.Artifact = sarifArtifact{URI: fileURI(p.File)}
		if rel, err := filepath.Rel(root, p.File); err == nil && filepath.IsLocal(rel) {
			at.Physical.Artifact = sarifArtifact{URI: (&url.URL{Path: filepath.ToSlash(rel)}).String(), Base: sarifRoot}
		}
		run.Results = append(run.Results, sarifResult{
			RuleID:    p.Rule,
			RuleIndex: slices.IndexFunc(rules, func(r workspace.RuleInfo) bool { return r.Name == p.Rule }),
			Level:     sarifLevel(p.Severity),
			Message:   sarifText{sarifPlain(p.Message)},
			Locations: []sarifLocation{at},
		})
	}
	return sarifLog{"https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json", "2.1.0", []sarifRun{run}}
}

func sarifLevel(s lint.Severity) string {
	if s == lint.Hint {
		return "note"
	}
	return string(s)
}

// sarifPlain keeps a user's text from being read as a placeholder or a link.
func sarifPlain(text string) string {
	return strings.NewReplacer("{", "{{", "}", "}}", "[", `\[`, "]", `\]`).Replace(text)
}

func fileURI(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}
