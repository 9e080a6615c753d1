package proc

import (
	"context"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"
)

// adopting is held while the login shell is asked. Like the environment that it
// guards, it belongs to the whole process.
var adopting sync.WaitGroup

// AdoptTerminalPath gives this process the PATH that a terminal would have, which
// a program started from a desktop launcher lacks. It asks the user's login shell
// in the background, and calls changed if the answer made a difference.
func AdoptTerminalPath(ctx context.Context, changed func()) {
	if term := os.Getenv("TERM"); runtime.GOOS == "windows" || term != "" && term != "dumb" {
		return
	}
	adopting.Go(func() {
		if path := askLoginShell(ctx); path != "" && path != os.Getenv("PATH") && os.Setenv("PATH", path) == nil {
			go changed()
		}
	})
}

// Environ returns this process's environment, once AdoptTerminalPath is done with it.
func Environ() []string {
	adopting.Wait()
	return os.Environ()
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
