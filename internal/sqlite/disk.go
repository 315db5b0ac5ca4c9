package sqlite

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"syscall"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"github.com/tenka/tenka/internal/service"
)

// isDiskFull reports whether a write found no room. To SQLite, a quota or a size limit is a failed write.
func isDiskFull(err error) bool {
	if fault, is := errors.AsType[*driver.Error](err); is {
		return slices.Contains([]int{codes.SQLITE_FULL, codes.SQLITE_IOERR_WRITE, codes.SQLITE_IOERR_SHMSIZE}, fault.Code())
	}
	numbers := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull, quotaExceeded = 39, 112, 1295
		numbers = []syscall.Errno{handleDiskFull, diskFull, quotaExceeded}
	}
	// Package atomic keeps only the text of the system's error.
	return err != nil && slices.ContainsFunc(numbers, func(number syscall.Errno) bool { return strings.Contains(err.Error(), number.Error()) })
}

// markDiskFull turns a write that found no room into service.ErrDiskFull, which names no path.
func markDiskFull(err error) error {
	if isDiskFull(err) {
		return service.ErrDiskFull
	}
	return err
}
