package realm

import (
	"slices"

	"github.com/tenka/tenka/internal/spelling"
)

// readName sets a numbered constant from its name.
func readName[T ~uint8](into *T, what string, names []string, text []byte) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return spelling.Unknown(what, string(text), names)
	}
	*into = T(i)
	return nil
}
