package hook

import "time"

// The types of handler that Devin runs. Each keeps its text under a key of the same name.
const (
	TypeCommand = "command"
	TypePrompt  = "prompt"
)

// DefaultTimeout is assumed when a timeout is absent, zero or negative.
const DefaultTimeout = 60 * time.Second

// MaxInput is the size in bytes past which a hook file or an event is refused.
const MaxInput = 64 << 20

// The variables that hold a hook's project root. Devin sets both, Claude Code its own.
const (
	DevinProjectDir  = "DEVIN_PROJECT_DIR"
	ClaudeProjectDir = "CLAUDE_PROJECT_DIR"
)

var (
	// GroupKeys are the keys of an entry under an event.
	GroupKeys = []string{"matcher", "hooks"}
	// HandlerKeys are the handler keys whose effect in Devin is known.
	HandlerKeys = []string{"type", TypeCommand, TypePrompt, "timeout", "fail_closed"}
	// UnappliedKeys are known to Devin, to an unknown effect. Tests do not apply them.
	UnappliedKeys = []string{"powershell", "working_directory", "show_output"}
)
