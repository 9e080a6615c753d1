package proc

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Shell returns the shell that commands run under: Git Bash's sh.exe, which Git's
// installer leaves off PATH by default.
func Shell() (string, error) {
	candidates := []string{"sh.exe"}
	if git, err := exec.LookPath("git.exe"); err == nil {
		candidates = append(candidates, filepath.Join(filepath.Dir(git), "..", "bin", "sh.exe"))
	}
	candidates = append(candidates,
		filepath.Join(os.Getenv("ProgramFiles"), "Git", "bin", "sh.exe"),
		filepath.Join(os.Getenv("LOCALAPPDATA"), "Programs", "Git", "bin", "sh.exe"))
	for _, candidate := range candidates {
		if shell, err := exec.LookPath(candidate); err == nil {
			return shell, nil
		}
	}
	return "", errors.New("no sh.exe found: hooks run under Git Bash, so install Git for Windows")
}

// A group is a job object that holds a shell and everything that it started.
// Windows ends the job when its handle closes, so it cannot outlive this program.
type group struct{ job windows.Handle }

func startGroup(cmd *exec.Cmd) (group, error) {
	g, err := newGroup()
	if err != nil {
		return group{}, fmt.Errorf("make a job object: %w", err)
	}
	// Suspended, the shell cannot start a child before it is in the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		g.release()
		return group{}, err
	}
	if err := g.adopt(cmd.Process.Pid); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		g.release()
		return group{}, fmt.Errorf("join a job object: %w", err)
	}
	return g, nil
}

func newGroup() (group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return group{}, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(job)
		return group{}, err
	}
	return group{job: job}, nil
}

// adopt puts a suspended process into the job and lets it run.
func (g group) adopt(pid int) error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	process, err := windows.OpenProcess(access, false, uint32(pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(g.job, process); err != nil {
		return err
	}
	// os/exec has closed the thread's handle, which ResumeThread would need.
	resume := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	if status, _, _ := resume.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (g group) kill() { _ = windows.TerminateJobObject(g.job, 1) }

func (g group) alive() bool {
	var accounting struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		_               [4]int64
		_, _            uint32
		activeProcesses uint32
		_               uint32
	}
	err := windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	return err == nil && accounting.activeProcesses > 0
}

func (g group) release() { _ = windows.CloseHandle(g.job) }

func exitStatus(state *os.ProcessState) (code int, signal string) { return state.ExitCode(), "" }
