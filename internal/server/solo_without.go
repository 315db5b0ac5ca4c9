//go:build !solo

package server

import "embed"

// soloSite is empty, so that Go alone builds Tenka in one step.
var soloSite embed.FS
