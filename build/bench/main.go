// Bench times Hookbench's features and prints one Markdown table of ratios.
//
// Times differ between machines, so each is set against a reference that was
// measured in the same run, in alternating rounds. Every scenario works in
// generated projects with a home of their own. A missed goal is reported; only
// a scenario that could not be measured makes the run fail.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

func main() {
	bin := flag.String("bin", "build/bin", "the `folder` that holds the built programs")
	only := flag.String("only", "", "run only the scenarios whose name matches this `pattern`")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *bin, *only)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, bin, only string) error {
	chosen, err := choose(only)
	if err != nil {
		return err
	}
	if bin, err = filepath.Abs(bin); err != nil {
		return err
	}
	var rows []Row
	var failures []error
	for _, s := range chosen {
		if ctx.Err() != nil {
			break
		}
		start, b := time.Now(), &Bench{Ctx: ctx, Bin: bin}
		if err := b.run(s.Run); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.Name, err))
		}
		rows = append(rows, b.rows...)
		fmt.Fprintf(os.Stderr, "%-20s %5.1f s\n", s.Name, time.Since(start).Seconds())
	}
	fmt.Print("\n", table(rows))
	return errors.Join(append(failures, ctx.Err())...)
}

func choose(only string) ([]Scenario, error) {
	pattern, err := regexp.Compile(only)
	if err != nil {
		return nil, fmt.Errorf("-only: %w", err)
	}
	var names []string
	chosen := slices.DeleteFunc(scenarios(), func(s Scenario) bool {
		names = append(names, s.Name)
		return !pattern.MatchString(s.Name)
	})
	if len(chosen) == 0 {
		return nil, fmt.Errorf("%q matches none of the scenarios %q", only, names)
	}
	return chosen, nil
}
