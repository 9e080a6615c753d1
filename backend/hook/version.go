// Package hook is the vocabulary of Devin CLI's hooks: its versions, events,
// tools and matchers, sample events, and what a hook's result means. What Devin
// does is data here, each fact with its evidence, and every other package reads it.
package hook

import (
	"fmt"
	"slices"
)

// Evidence says how a fact about Devin is known.
type Evidence string

// The kinds of evidence, strongest first.
const (
	Observed   Evidence = "observed"   // in a public record of the real binary
	Documented Evidence = "documented" // in Cognition's docs or changelog
	Assumed    Evidence = "assumed"    // unknown, so Hookbench chose
)

// A Version is a release of Devin CLI.
type Version [3]int

// Newest is the latest release whose behaviour is known.
var Newest = Version{3000, 14, 30821}

// ParseVersion reads a version such as 3000.13.3. A suffix such as "-8" is ignored.
func ParseVersion(text string) (Version, error) {
	var v Version
	if _, err := fmt.Sscanf(text, "%d.%d.%d", &v[0], &v[1], &v[2]); err != nil {
		return Version{}, fmt.Errorf("%q is not a Devin version; write it like %s", text, Newest)
	}
	return v, nil
}

func (v Version) String() string { return fmt.Sprintf("%d.%d.%d", v[0], v[1], v[2]) }

// Before reports whether v is older than other.
func (v Version) Before(other Version) bool { return slices.Compare(v[:], other[:]) < 0 }

// Has reports whether this release has the feature.
func (v Version) Has(f Feature) bool { return !v.Before(f.Since) }

// A Feature is behaviour that older releases lack.
type Feature struct {
	Since    Version
	Evidence Evidence
}

// The features in which releases differ, beside the events that they accept.
var (
	ParentFolders     = Feature{Version{3000, 2, 17}, Documented}   // project files are read up to the repository root
	StderrReason      = Feature{Version{3000, 3, 22}, Documented}   // stderr is the reason for exit status 2
	FailClosed        = Feature{Version{3000, 11, 205}, Documented} // fail_closed turns a hook's error into a block
	MatcherList       = Feature{Version{3000, 11, 228}, Documented} // a matcher may be a list of patterns
	StopOutput        = Feature{Version{3000, 11, 228}, Documented} // "stop" and "continue": false end the turn
	UpdatedToolOutput = Feature{Version{3000, 11, 228}, Documented} // updatedToolOutput replaces a tool's result
	SkipsBadEntries   = Feature{Version{3000, 13, 3}, Observed}     // before, one bad entry cost a file all its hooks
)
