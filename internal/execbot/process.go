package execbot

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/tenka/tenka/internal/bot"
)

// exitGrace is how long a program has to exit by itself, once its input or its output is closed.
const exitGrace = 2 * time.Second

// process is a running program, together with any processes that it starts.
type process struct {
	cmd     *exec.Cmd
	in, out *os.File
	lines   *bufio.Reader
	// kill ends the whole process group. It acts only once, because the system may reuse the group's id.
	kill   func()
	exited chan struct{}
}

func startProcess(words []string, stderr io.Writer) (*process, error) {
	// The pipes are not exec's own, which Wait would close with a last line still unread.
	childIn, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childIn.Close()
	out, childOut, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, in.Close())
	}
	defer childOut.Close()
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = childIn, childOut, stderr, exitGrace
	kill, err := startGroup(cmd)
	if err != nil {
		return nil, errors.Join(err, in.Close(), out.Close())
	}
	p := &process{cmd, in, out, bufio.NewReaderSize(out, maxLineBytes), sync.OnceFunc(kill), make(chan struct{})}
	go func() {
		_ = cmd.Wait() // ProcessState says how it ended
		p.kill()
		close(p.exited)
	}()
	return p, nil
}

// exchange sends a message and returns the line that answers it, which is valid until the next.
// After a fault the process must be stopped.
func (p *process) exchange(ctx context.Context, message any, timeout time.Duration) ([]byte, *bot.Fault) {
	data, err := json.Marshal(message)
	if err != nil {
		panic(err)
	}
	var line []byte
	read := make(chan error, 1)
	go func() {
		_, _ = p.in.Write(append(data, '\n')) // if it has exited, the read fails too
		var err error
		line, err = p.lines.ReadSlice('\n')
		read <- err
	}()
	select {
	case err = <-read:
	case <-time.After(timeout):
		return nil, bot.Faultf(bot.Timeout, "it wrote no line within %s; end each with a newline and flush it, or raise --bot-timeout", timeout)
	case <-ctx.Done():
		return nil, bot.Faultf(bot.Timeout, "the run was stopped")
	}
	switch {
	case err == nil:
		return line, nil
	case errors.Is(err, bufio.ErrBufferFull):
		return nil, bot.Faultf(bot.LongLine, "it wrote a line of over %d KB; write only the answer", maxLineBytes>>10)
	case p.exitsSoon(ctx):
		return nil, bot.Faultf(bot.Crash, "it ended (%s) without answering; see what it wrote to standard error", p.cmd.ProcessState)
	}
	return nil, bot.Faultf(bot.Crash, "it closed its standard output; keep that open for the answers")
}

func (p *process) exitsSoon(ctx context.Context) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(exitGrace):
	case <-ctx.Done():
	}
	return false
}

// askToExit closes the program's input, and gives it time to save its work and exit.
func (p *process) askToExit(ctx context.Context) {
	_ = p.in.Close() // nothing is buffered
	p.exitsSoon(ctx)
}

// stop returns once the program is gone.
func (p *process) stop() {
	p.kill()
	_ = p.cmd.Process.Kill() // in case it has left its process group
	<-p.exited
	_, _ = p.in.Close(), p.out.Close()
}
