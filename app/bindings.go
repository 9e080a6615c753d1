//go:build bindings

package app

import "hookbench/backend/hook"

// DeclareVerdict exists only while Wails writes the TypeScript. Its generator skips
// embedded structs, such as a Report's Verdict, so a signature has to name their types.
func (*App) DeclareVerdict(hook.Verdict) {}
