#!/bin/sh
# Seats the strategist against the first release's strategist and rush, in games of two and four seats (docs/strategist.md).
# Flags go to the program, for example -pairs 100.
set -eu
cd "$(dirname "$0")/.."
release=05bf3a7
released=internal/released
work=$(mktemp -d)
trap 'rm -rf "$work" "$released"' EXIT

mkdir "$released"
git archive "$release:internal" battle bot hex realm rules scenario spelling strategist view | tar -x -C "$released"
find "$released" -name '*.go' -exec perl -pi -e 's{/tenka/internal/}{/tenka/internal/released/}' {} +
go build -o "$work/table" ./internal/strategist/tune/testdata/table
for seats in 2 4; do
	for rival in strategist rush; do
		"$work/table" -seats $seats -rival $rival "$@"
	done
done
