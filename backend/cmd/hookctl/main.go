// Hookctl shows, edits, tests and records the hooks of Devin CLI from a terminal or CI.
package main

import (
	"os"

	"hookbench/backend/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
