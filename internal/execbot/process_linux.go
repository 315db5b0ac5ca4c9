package execbot

import "syscall"

// dieWithParent ends the program even if Tenka is killed outright.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
