//go:build !linux

package proc

import "os"

func widen(*os.File) {} // Only Linux can resize a pipe.
