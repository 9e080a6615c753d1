package cli

import (
	"github.com/spf13/cobra"

	"hookbench/backend/edit"
	"hookbench/backend/hook"
)

// draftChanges returns the update that sets those fields of a hook whose flags
// were given, from the draft that draftFlags filled. It is nil when none was.
func draftChanges(cmd *cobra.Command, to edit.Draft) func(*edit.Draft) {
	var updates []func(*edit.Draft)
	for flag, update := range map[string]func(*edit.Draft){
		"event":          func(d *edit.Draft) { d.Event = to.Event },
		"matcher":        func(d *edit.Draft) { d.Matcher = to.Matcher },
		hook.TypeCommand: func(d *edit.Draft) { d.Type, d.Command = hook.TypeCommand, to.Command },
		hook.TypePrompt:  func(d *edit.Draft) { d.Type, d.Prompt = hook.TypePrompt, to.Prompt },
		"timeout":        func(d *edit.Draft) { d.Timeout = to.Timeout },
		"fail-closed":    func(d *edit.Draft) { d.FailClosed = to.FailClosed },
	} {
		if cmd.Flags().Changed(flag) {
			updates = append(updates, update)
		}
	}
	if len(updates) == 0 {
		return nil
	}
	return func(d *edit.Draft) {
		for _, update := range updates {
			update(d)
		}
	}
}
