package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/phrase"
	"hookbench/backend/template"
	"hookbench/backend/workspace"
)

func templatesCommand(e *env) *cobra.Command {
	var asJSON, script bool
	cmd := &cobra.Command{
		Use:   "templates [NAME | WORD...]",
		Short: "List the ready-made hooks, search them, or describe one",
		Example: `  hookctl templates
  hookctl templates git
  hookctl templates block-force-push --script
  hookctl add --to .devin/hooks.v1.json --template block-force-push`,
		ValidArgsFunction: completeTemplate,
		RunE: func(_ *cobra.Command, args []string) error {
			query := strings.Join(args, " ")
			found := workspace.Templates(query)
			if script || slices.ContainsFunc(found, func(t template.Template) bool { return t.Name == query }) {
				return e.showTemplate(query, asJSON, script)
			}
			if asJSON {
				return e.out.json(map[string][]template.Template{"templates": found})
			}
			printGallery(e.out, found)
			return nil
		},
	}
	jsonFlag(cmd, &asJSON)
	cmd.Flags().BoolVar(&script, "script", false, "print the script, or the prompt, of the template NAME")
	return cmd
}

func printGallery(p *printer, templates []template.Template) {
	if len(templates) == 0 {
		p.linef(plain, "No template matches. hookctl templates lists them all.")
		return
	}
	var rows [][]cell
	for i, t := range templates {
		if i == 0 || t.Use != templates[i-1].Use {
			rows = append(rows, []cell{{bold, string(t.Use)}})
		}
		rows = append(rows, []cell{{cyan, "  " + t.Name}, {plain, t.Summary}})
	}
	p.table("", rows)
	p.line()
	p.linef(dim, "hookctl templates NAME says more; hookctl add --to FILE --template NAME adds one.")
}

func (e *env) showTemplate(name string, asJSON, script bool) error {
	t, err := workspace.DescribeTemplate(name)
	switch {
	case err != nil:
		return err
	case asJSON:
		return e.out.json(t)
	case script:
		_, err := e.out.WriteString(cmp.Or(t.Script, t.Prompt+"\n"))
		return err
	}
	e.out.line(cell{bold, t.Title})
	e.out.line(cell{plain, t.Summary})
	e.out.line()
	rows := [][]cell{
		{{dim, "Fires on"}, {plain, strings.Join(t.Events, ", ")}},
		{{dim, "Needs"}, {plain, strings.Join(t.Needs, ", ")}},
		{{dim, "Limits"}, {plain, t.Limits}},
		{{dim, "Comes with"}, {plain, phrase.Count(len(t.Cases), "saved test")}},
	}
	for _, p := range t.Params {
		about := fmt.Sprintf("%s: %s Default: %s", p.Label, p.Help, cmp.Or(p.Default, "none"))
		rows = append(rows, []cell{{cyan, "--param " + p.Name + "=" + strings.Join(p.Choices, "|")}, {plain, about}})
	}
	e.out.table("", rows)
	return nil
}

// templateFlags are those with which add starts from a template.
type templateFlags struct {
	name   string
	params []string
}

func (f *templateFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.name, "template", "", "start from the template of this `name`; see hookctl templates")
	cmd.Flags().StringArrayVar(&f.params, "param", nil, "give the template a parameter, as `name=value`; may be repeated")
	_ = cmd.RegisterFlagCompletionFunc("template", completeTemplate) // fails only for a flag that does not exist
}

// addTemplate is add --template.
func (e *env) addTemplate(cmd *cobra.Command, file string, f templateFlags, flags writeFlags) error {
	if file == "" || f.name == "" {
		return &usageError{cmd, errors.New("give the file with --to, and the template with --template")}
	}
	for _, name := range []string{"event", "matcher", "command", "prompt", "timeout", "fail-closed"} {
		if cmd.Flags().Changed(name) {
			return &usageError{cmd, fmt.Errorf("a template brings its own --%s; change it afterwards with hookctl set", name)}
		}
	}
	request := workspace.TemplateRequest{Name: f.name, File: file, Params: map[string]string{}}
	for _, param := range f.params {
		name, value, ok := strings.Cut(param, "=")
		if !ok {
			return &usageError{cmd, fmt.Errorf("--param %s lacks a value; write it as name=value", param)}
		}
		request.Params[name] = value
	}
	return e.write(flags, func(w *workspace.Workspace) (edit.Intent, error) { return w.TemplateIntent(request) })
}

func completeTemplate(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var offers []cobra.Completion
	for _, t := range workspace.Templates("") {
		offers = append(offers, cobra.CompletionWithDesc(t.Name, t.Title))
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}
