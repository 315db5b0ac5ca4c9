#!/bin/sh
# Builds the generated files apart, and compares them with the committed ones.
set -eu
built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT
bin/tenka openapi | npm --prefix web run --silent api -- --output "$built/schema.gen.ts" >/dev/null
npm --prefix web run --silent fonts -- "$built/fonts"
npm --prefix web run --silent build -- --logLevel error --outDir "$built/dist"
if ! diff -q "$built/schema.gen.ts" web/src/api/schema.gen.ts || ! diff -rq "$built/fonts" web/src/ui/fonts ||
	! diff -rq "$built/dist" internal/server/dist; then
	echo 'These generated files are stale. Run "make web", and commit what it writes.' >&2
	exit 1
fi
echo "The API types, the typefaces and the web bundle are up to date."
