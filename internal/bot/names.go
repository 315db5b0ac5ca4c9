package bot

import "strings"

// ExecPrefix starts the name of a bot that is another program. Its command line follows.
const ExecPrefix = "exec:"

// IsProgram reports whether a bot's name is a command line. [New] never accepts one.
func IsProgram(name string) bool { return strings.HasPrefix(name, ExecPrefix) }

// Normalise trims a bot's name and puts it in lower case. A command line keeps its case.
func Normalise(typed string) string {
	typed = strings.TrimSpace(typed)
	if name := strings.ToLower(typed); !IsProgram(name) {
		return name
	}
	return ExecPrefix + strings.TrimSpace(typed[len(ExecPrefix):])
}
