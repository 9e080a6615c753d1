// Hookbench is a desktop workbench for the lifecycle hooks of Devin CLI.
package main

import (
	"embed"
	"errors"
	"flag"
	"fmt"
	"os"

	"hookbench/app"
	"hookbench/backend/settings"
)

//go:embed all:frontend/dist
var assets embed.FS

//go:embed build/icon.png
var icon []byte

func main() {
	switch err := run(); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(app.Usage)
	case err != nil:
		fmt.Fprintln(os.Stderr, "hookbench:", err)
		os.Exit(2)
	}
}

func run() error {
	launch, err := app.ParseLaunch(os.Args[1:], ".")
	if err != nil {
		return err
	}
	dirs, err := settings.UserDirs()
	if err != nil {
		return err
	}
	return app.Run(dirs, launch, assets, icon)
}
