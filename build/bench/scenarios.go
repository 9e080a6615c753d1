package main

// scenarios lists what a run measures, in the order of the table.
func scenarios() []Scenario {
	return []Scenario{
		{"list", list},
		{"list-claude-json", listBesideClaudeJSON},
		{"check", check},
		{"run", runEvent},
		{"run-window", runInWindow},
		{"observer", observer},
		{"tracing", tracing},
		{"history", historyScale},
		{"live", liveLatency},
		{"suite", manyRuns},
		{"suite-memory", manyRunsMemory},
		{"suite-shake", shake},
		{"suite-window", manyRunsInWindow},
		{"edit", edits},
		{"migrate", migrateDryRun},
		{"templates", templates},
		{"form-window", formInWindow},
		{"window-start", windowStart},
		{"window-answers", windowAnswers},
		{"window-problems", windowProblems},
		{"window-raw-editor", rawEditor},
	}
}
