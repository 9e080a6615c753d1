package main

import "syscall"

// diesWithParent passes on SIGKILL, the one signal that cannot be forwarded.
func diesWithParent() *syscall.SysProcAttr { return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL} }
