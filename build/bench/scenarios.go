package main

// scenarios lists what a run measures, in the order of the table.
func scenarios() []Scenario {
	return []Scenario{
		{"list", list},
		{"list-claude-json", listBesideClaudeJSON},
		{"check", check},
		{"run", runEvent},
		{"run-window", atBothSizes(runInWindow)},
		{"observer", observer},
		{"tracing", tracing},
		{"history", historyScale},
		{"live", liveLatency},
		{"suite", manyRuns},
		{"suite-memory", manyRunsMemory},
		{"suite-shake", shake},
		{"suite-window", manyRunsInWindow},
		{"edit", edits},
		{"commands", otherCommands},
		{"migrate", migrateDryRun},
		{"templates", templates},
		{"form-window", atBothSizes(formInWindow)},
		{"window-start", windowStart},
		{"window-views", atBothSizes(windowViews)},
		{"window-answers", atBothSizes(windowAnswers)},
		{"window-problems", atBothSizes(windowProblems)},
		{"window-raw-editor", atBothSizes(rawEditor)},
	}
}
