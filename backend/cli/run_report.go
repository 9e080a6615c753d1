package cli

import (
	"fmt"
	"strings"

	"hookbench/backend/hook"
	"hookbench/backend/phrase"
	"hookbench/backend/runner"
)

// printRun prints the verdict, then how each hook came to it.
func printRun(p *printer, r *runner.Report) {
	p.line(cell{bold + ";" + verdictStyle(r.Verdict), r.Headline})
	for _, told := range r.Told {
		printCut(p, told.Lead+": ", "  ", told.Text)
	}
	for _, rewrite := range r.Rewrites {
		p.linef(plain, "The input's %s becomes: %s", rewrite.Key, hanging(rewrite.Value, "  "))
	}
	printNotes(p, "", r.Notes, r.Assumed)
	for _, run := range r.Hooks {
		p.line()
		printHookRun(p, run)
	}
	printSkipped(p, r.Skipped)
}

func printHookRun(p *printer, run runner.HookRun) {
	p.line(cell{cyan, run.ID + "  "}, cell{outcomeStyle(run.Result), string(run.Outcome)},
		cell{dim, fmt.Sprintf("  %s%s:%d", ending(run), run.FileName, run.Line)})
	p.linef(plain, "  %s: %s", run.Type, oneLine(run.Command, 200))
	if run.Exchange != nil {
		printStream(p, "reason", run.Reason)
	}
	printStream(p, "stdout", markStray(run))
	printStream(p, "stderr", run.Stderr)
	for i, repeat := range run.Repeats {
		p.linef(plain, "  answer %d: %s: %s", i+1, repeat.Outcome, oneLine(repeat.Reason, 100))
	}
	printNotes(p, "  ", run.Notes, run.Assumed)
}

// ending says how a hook's run ended and how long it took, before a further item.
func ending(run runner.HookRun) string {
	took := fmt.Sprintf("%.1f ms, ", run.DurationMS)
	switch {
	case run.Outcome == hook.NotEvaluated:
		return ""
	case run.Type == hook.TypePrompt || run.ExitCode < 0:
		return took
	default:
		return fmt.Sprintf("exit %d, %s", run.ExitCode, took)
	}
}

// markStray returns stdout with its stray bytes in brackets, which need no colour.
func markStray(run runner.HookRun) string {
	if len(run.StdoutParts) == 0 {
		return run.Stdout
	}
	var marked strings.Builder
	for _, part := range run.StdoutParts {
		if part.Stray {
			fmt.Fprintf(&marked, "[stray: %.200q]", part.Text)
		} else {
			marked.WriteString(part.Text)
		}
	}
	return marked.String()
}

func printStream(p *printer, name, text string) {
	if text = strings.TrimRight(text, "\r\n"); text != "" {
		printCut(p, "  "+name+":  ", streamIndent, text)
	}
}

const streamIndent = "           "

// printCut prints as much of text as fits on a screen.
func printCut(p *printer, lead, indent, text string) {
	const mostLines, mostBytes = 40, 4000
	shown := text[:min(len(text), mostBytes)]
	if lines := strings.SplitN(shown, "\n", mostLines+1); len(lines) > mostLines {
		shown = strings.Join(lines[:mostLines], "\n")
	}
	p.linef(plain, "%s%s", lead, hanging(shown, indent))
	if len(shown) < len(text) {
		p.linef(dim, "%sand more, which --json shows", indent)
	}
}

func printNotes(p *printer, indent string, notes []hook.Note, assumed []string) {
	for _, note := range notes {
		p.linef(yellow, "%s%s: %s", indent, note.Code, note.Message)
	}
	for _, guess := range assumed {
		p.linef(dim, "%sassumed: %s", indent, guess)
	}
}

func printSkipped(p *printer, skipped []runner.Skip) {
	if len(skipped) == 0 {
		return
	}
	var rows [][]cell
	for _, skip := range skipped {
		if !skip.OtherEvent || len(skipped) == 1 {
			rows = append(rows, []cell{{cyan, skip.ID}, {dim, fmt.Sprintf("%s:%d", skip.FileName, skip.Line)}, {plain, skip.Why}})
		}
	}
	if others := len(skipped) - len(rows); others > 0 {
		rows = append(rows, []cell{{dim, phrase.Count(others, "hook") + " for other events"}})
	}
	p.line()
	p.linef(bold, "Left out:")
	p.table("  ", rows)
}

// hanging indents every line of text but the first.
func hanging(text, indent string) string {
	return strings.NewReplacer("\r\n", "\n"+indent, "\n", "\n"+indent).Replace(text)
}

func verdictStyle(v hook.Verdict) style {
	switch {
	case v.Outcome == hook.Block:
		return red
	case v.Failed || v.Incomplete || v.Ignored:
		return yellow
	default:
		return green
	}
}

func outcomeStyle(r hook.Result) style {
	return verdictStyle(hook.Verdict{Outcome: r.Outcome, Failed: r.Failed(), Incomplete: r.Unanswered})
}
