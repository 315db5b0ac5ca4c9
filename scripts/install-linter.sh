#!/bin/sh
# Puts golangci-lint in bin/. A ready build saves some minutes of compiling.
set -eu
version=2.12.2
mkdir -p bin
if command -v micromamba >/dev/null &&
	micromamba create --yes --quiet --prefix "$PWD/bin/linter" --channel conda-forge "golangci-lint=$version"; then
	ln -sf linter/bin/golangci-lint bin/golangci-lint
else
	GOBIN="$PWD/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
fi
