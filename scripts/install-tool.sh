#!/bin/sh
# Usage: install-tool.sh NAME
# Puts a tool in bin/. The ready build from conda-forge saves some minutes of compiling.
set -eu
name=$1
case $name in
golangci-lint) version=2.12.2 package=github.com/golangci/golangci-lint/v2/cmd/golangci-lint ;;
actionlint) version=1.7.12 package=github.com/rhysd/actionlint/cmd/actionlint ;;
geckodriver) version=0.37.1 package= ;;
*) echo "This script does not know $name." >&2 && exit 2 ;;
esac
mkdir -p bin
if command -v micromamba >/dev/null &&
	micromamba create --yes --quiet --prefix "$PWD/bin/conda-$name" --channel conda-forge "$name=$version"; then
	ln -sf "conda-$name/bin/$name" "bin/$name"
elif [ -n "$package" ]; then
	GOBIN="$PWD/bin" go install "$package@v$version"
elif command -v "$name" >/dev/null; then
	ln -sf "$(command -v "$name")" "bin/$name"
else
	echo "Put $name on PATH, or install micromamba, which fetches it." >&2
	exit 1
fi
