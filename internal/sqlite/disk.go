package sqlite

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// isDiskFull reports whether a write found no room. To SQLite, a quota or a size limit is a failed write.
func isDiskFull(err error) bool {
	if fault, is := errors.AsType[*driver.Error](err); is {
		return slices.Contains([]int{codes.SQLITE_FULL, codes.SQLITE_IOERR_WRITE, codes.SQLITE_IOERR_SHMSIZE}, fault.Code())
	}
	number, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull, quotaExceeded = 39, 112, 1295
		return number == handleDiskFull || number == diskFull || number == quotaExceeded
	}
	return number == syscall.ENOSPC || number == syscall.EDQUOT || number == syscall.EFBIG
}

// markDiskFault turns a write that found no room into ErrDiskFull, which names no path.
func markDiskFault(err error) error {
	if !isDiskFull(err) {
		return err
	}
	if number, is := errors.AsType[syscall.Errno](err); is {
		err = number
	}
	return fmt.Errorf("%w (%w)", ErrDiskFull, err)
}

// writeWhole leaves the old file or the new one after a crash, and never a part.
func writeWhole(path, content string) (err error) {
	defer func() { err = markDiskFault(err) }()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "draft-*")
	if err != nil {
		return err
	}
	_, err = draft.WriteString(content)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if leftover := os.Remove(draft.Name()); !errors.Is(leftover, fs.ErrNotExist) {
		err = errors.Join(err, leftover)
	}
	return err
}
