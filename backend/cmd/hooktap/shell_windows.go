package main

import (
	"os"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// becomeShell runs the shell on hooktap's own input and output: Windows cannot replace a process.
func becomeShell(args []string) int {
	wait, err := startShell(args, os.Stdin, os.Stdout, os.Stderr)
	if err != nil {
		_, _ = os.Stderr.WriteString("hooktap: " + err.Error() + "\n")
		return 127
	}
	return wait().code
}

// startShell starts Git Bash's sh, which started hooktap and so is on PATH. While the hook
// runs, it is in a job that ends with hooktap, which is how an agent's timeout reaches it.
func startShell(args []string, stdin, stdout, stderr *os.File) (wait func() ending, err error) {
	cmd := exec.Command("sh", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	job, _ := windows.CreateJobObject(nil, nil) // without one the hook must still run
	limitJob(job, windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE)
	_ = windows.AssignProcessToJobObject(job, windows.CurrentProcess())
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() ending {
		_ = cmd.Wait()   // the status says it all
		limitJob(job, 0) // what the hook left running may go on
		return ending{code: cmd.ProcessState.ExitCode()}
	}, nil
}

func limitJob(job windows.Handle, flags uint32) {
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = flags
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
}

func endLike(end ending) int { return end.code }

// handOver is never reached, as pipes have no deadlines here.
func handOver(_, _ *os.File) {}
