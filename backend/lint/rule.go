package lint

import (
	"fmt"
	"slices"

	"hookbench/backend/hook"
)

// A Stage is the step on a hook's way at which a rule looks.
type Stage string

// The stages, in the order in which a hook meets them.
const (
	TheFile     Stage = "the file"
	TheMatcher  Stage = "the matcher"
	CannotStart Stage = "the hook cannot start"
	Misbehaves  Stage = "the hook misbehaves"
	TheTeam     Stage = "the team"
)

// Stages lists them in order.
var Stages = []Stage{TheFile, TheMatcher, CannotStart, Misbehaves, TheTeam}

// A Rule finds one kind of problem. Its texts are shown in the window, in SARIF and in the docs.
type Rule struct {
	Name     string
	Stage    Stage
	Severity Severity // the most serious that it reports
	Title    string
	Explain  string // what happens, and why
	Remedy   string // what to do, and what the fix does
	check    func(*pass)
}

// Rules returns every rule, in the order in which they run. "Cannot start" comes before
// the matcher, so that no fix wakes a hook that is known to crash.
func Rules() []*Rule {
	return []*Rule{
		&invalidJSON, &commentNotAllowed, &wrappedHooks, &missingWrapper, &unknownEvent, &badShape, &duplicateKey,
		&misspeltKey, &ignoredKey, &misplacedFile, &hiddenByClaudeSwitch,

		&shellSyntax, &backslashPath, &unquotedPath, &missingScript, &notExecutable, &crlfShebang, &missingShebang, &missingProgram,

		&badMatcher, &starMatcher, &claudeToolName, &matcherWithoutTool, &unanchoredMatcher, &mcpPrefix, &unknownTool, &partialFileGuard,

		&timeoutInMS, &duplicateHook, &stopLoop, &claudeOnlyField, &argsForm, &secretInCommand, &bashism, &runsEvent,
		&pipedDownload, &startsAgent,

		&olderDevin, &homePath, &devinOnly, &leftOff, &leftTraced, &badTeamFile,
	}
}

// RuleNames returns the names of Rules.
func RuleNames() []string {
	var names []string
	for _, rule := range Rules() {
		names = append(names, rule.Name)
	}
	return names
}

// RulesAt returns the rules of one stage.
func RulesAt(stage Stage) []*Rule {
	return slices.DeleteFunc(Rules(), func(r *Rule) bool { return r.Stage != stage })
}

// CheckRuleName returns an error unless a rule has that name.
func CheckRuleName(name string) error {
	if !slices.Contains(RuleNames(), name) {
		return fmt.Errorf("no rule is named %q%s", name, hook.DidYouMean(name, RuleNames()))
	}
	return nil
}
