//go:build solo

package server

import "embed"

// soloSite is a copy of what "make site" writes. "make dist" puts it here, and it is never committed.
//
//go:embed solo
var soloSite embed.FS
