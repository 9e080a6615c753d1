//go:build unix && !linux

package main

import "syscall"

// diesWithParent has no means here: SIGKILL reaches the hook only when sent to the group.
func diesWithParent() *syscall.SysProcAttr { return nil }
