package app

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
)

// Usage is the program's help.
const Usage = `Usage: hookbench [DIR]
       hookbench --demo

Opens the Hookbench window on the project in DIR, or on a demo project that has
a home folder of its own. If Hookbench is running, its window opens the project.
For terminals and CI, see hookctl --help.
`

// A Launch is what a start of the program asks for.
type Launch struct {
	Dir  string `json:"dir"` // empty: no project
	Demo bool   `json:"demo"`
}

// ParseLaunch reads the arguments of a start in the folder workDir.
func ParseLaunch(args []string, workDir string) (Launch, error) {
	var launch Launch
	flags := flag.NewFlagSet("hookbench", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&launch.Demo, "demo", false, "")
	if err := flags.Parse(args); err != nil {
		return Launch{}, fmt.Errorf("%w; see hookbench --help", err)
	}
	if flags.NArg() > 1 || flags.NArg() == 1 && launch.Demo {
		return Launch{}, errors.New("one project at a time; see hookbench --help")
	}
	launch.Dir = flags.Arg(0)
	if launch.Dir != "" && !filepath.IsAbs(launch.Dir) {
		launch.Dir = filepath.Join(workDir, launch.Dir)
	}
	return launch, nil
}
