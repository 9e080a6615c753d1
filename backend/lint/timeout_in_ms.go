package lint

import (
	"fmt"
	"math"

	"hookbench/backend/edit"
)

var timeoutInMS = Rule{
	Name: "timeout-in-ms", Stage: Misbehaves, Severity: Warning,
	Title:   "The timeout looks like milliseconds",
	Explain: "Timeouts count seconds: with 5000, a stuck hook holds the agent for 83 minutes. Whole minutes up to two hours, such as 1800, get a hint.",
	Remedy:  "Divide it by 1000. That is a guess at what was meant, so the fix is only offered.",
	check: func(p *pass) {
		for _, h := range p.loaded {
			if h.Timeout < 1000 {
				continue
			}
			severity, seconds := Warning, h.Timeout/1000
			if h.Timeout <= 7200 && math.Mod(h.Timeout, 60) == 0 && math.Mod(h.Timeout, 500) != 0 {
				severity = Hint
			}
			p.report(severity, inFile(h.File, h.Handler.Get("timeout").Span), "the timeout is %.0f seconds, or %.0f minutes; did you mean %g?", h.Timeout, h.Timeout/60, seconds).
				on(h).suggest(changeHook(h, fmt.Sprintf("Set the timeout to %g seconds", seconds), func(id string) edit.Intent { return edit.SetTimeout(id, seconds) }))
		}
	},
}
