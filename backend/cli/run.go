package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"

	"hookbench/backend/hook"
	"hookbench/backend/jsonc"
	"hookbench/backend/runner"
	"hookbench/backend/safefile"
	"hookbench/backend/workspace"
)

func runCommand(e *env) *cobra.Command {
	var (
		req    workspace.FireRequest
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "run EVENT.json|-",
		Short: "Fire an event at the hooks, and say what Devin would make of their answers",
		Long: `Fire an event at the hooks, and say what Devin would make of their answers.

The hooks run for real, in the working tree; the event itself is only data. A command that
was not approved in this project is asked about first. The exit status is 0 whatever the verdict.`,
		Example: `  hookctl run event.json
  hookctl sample PreToolUse exec | hookctl run - --hook 3fa9c1d2
  hookctl run event.json --trust --json | jq -r .verdict`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed("hook") && req.HookID == "" {
				return &usageError{cmd, errors.New("--hook is empty; leave it out to fire at every hook")}
			}
			w, err := e.open()
			if err != nil {
				return err
			}
			if req.Event, err = readEvent(args[0]); err != nil {
				return err
			}
			report, err := e.fire(cmd.Context(), w, req)
			if err != nil {
				return placeInEvent(args[0], err)
			}
			if asJSON {
				return e.out.json(struct {
					*runner.Report
					UpdatedInput jsontext.Value `json:"updated_input"`
				}{report, report.UpdatedInput()})
			}
			printRun(e.out, report)
			return nil
		},
	}
	cmd.Flags().StringVar(&req.HookID, "hook", "", "fire at the hook with this `id` alone")
	cmd.Flags().IntVar(&req.Repeat, "repeat", 1, "ask each prompt hook this many `times`, to see how stable it is")
	_ = cmd.RegisterFlagCompletionFunc("hook", e.completeHookID) // fails only for a flag that does not exist
	trustFlag(cmd, &req.Trust)
	jsonFlag(cmd, &asJSON)
	return cmd
}

// fire runs the request, asking for approval as often as that is needed: a script
// may change while the user reads the question.
func (e *env) fire(ctx context.Context, w *workspace.Workspace, req workspace.FireRequest) (*runner.Report, error) {
	for {
		running, stop := interruptible(ctx)
		fired, err := w.Fire(running, req, nil)
		stop()
		if err != nil || fired.Report != nil {
			return fired.Report, err
		}
		if err := e.askApproval(w, fired.Pending); err != nil {
			return nil, err
		}
	}
}

func readEvent(name string) (string, error) {
	if name != "-" {
		text, err := safefile.Read(name, hook.MaxInput)
		return string(text), err
	}
	text, err := io.ReadAll(io.LimitReader(os.Stdin, hook.MaxInput+1)) // One byte more, for the parser to refuse.
	return string(text), err
}

// placeInEvent puts the file's name, and the position, before a fault in the event.
func placeInEvent(name string, err error) error {
	bad, ok := errors.AsType[*workspace.BadEventError](err)
	if !ok {
		return err
	}
	if name == "-" {
		name = "stdin"
	}
	if syntax, ok := errors.AsType[*jsonc.SyntaxError](bad.Cause); ok {
		return fmt.Errorf("%s:%d:%d: %s", name, syntax.Line, syntax.Column, syntax.Cause)
	}
	return fmt.Errorf("%s: %w", name, bad.Cause)
}
