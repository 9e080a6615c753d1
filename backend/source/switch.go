package source

import "hookbench/backend/jsonc"

// A Switch is the state of read_config_from.claude, which decides whether
// Devin reads Claude Code's files.
type Switch struct {
	On       bool
	Settings []SwitchSetting // the one that decides, then those that it overrules
}

// A SwitchSetting is the value that one file gives the switch.
type SwitchSetting struct {
	File *File
	Node *jsonc.Node
}

// DecidedBy returns the file whose value counts, or nil when none sets the switch.
func (s Switch) DecidedBy() *File {
	if len(s.Settings) == 0 {
		return nil
	}
	return s.Settings[0].File
}

// decideSwitch relies on load order being the reverse of precedence: local
// beats project beats user, and a nested folder beats its ancestors.
func decideSwitch(files []*File) Switch {
	s := Switch{On: true}
	for _, f := range files {
		if value := f.Top().Get("read_config_from").Get("claude"); f.IsDevinConfig() && value.Is(jsonc.Bool) {
			s.On = value.True()
			s.Settings = append([]SwitchSetting{{f, value}}, s.Settings...)
		}
	}
	return s
}
