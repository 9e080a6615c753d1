package proc

import (
	"context"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"
)

// TerminalPath finds the PATH that a terminal would have, which a program started
// from a desktop launcher lacks. It asks the user's login shell in the background
// and returns at once; the function that it returns waits for the answer. That is
// this process's own PATH when it came from a terminal, or the shell does not say.
func TerminalPath(ctx context.Context) func() string {
	path := sync.OnceValue(func() string {
		if term := os.Getenv("TERM"); runtime.GOOS != "windows" && (term == "" || term == "dumb") {
			if login := askLoginShell(ctx); login != "" {
				return login
			}
		}
		return os.Getenv("PATH")
	})
	go path()
	return path
}

func askLoginShell(ctx context.Context) string {
	// Start-up files print greetings, so the answer comes after a mark. Tools such
	// as nvm set PATH only in an interactive shell; printenv suits fish as well.
	const mark = "hookbench-path:"
	result, err := Run(ctx, Spec{
		Command: `[ -n "$SHELL" ] && exec "$SHELL" -l -i -c 'printf ` + mark + `; printenv PATH'`,
		Timeout: 5 * time.Second,
	})
	if err != nil {
		return ""
	}
	_, answer, _ := strings.Cut(string(result.Stdout.Kept), mark)
	path, _, _ := strings.Cut(answer, "\n")
	return path
}
