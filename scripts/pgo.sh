#!/bin/sh
# Makes cmd/tenka/default.pgo, the CPU profile that guides the compiler (docs/performance.md).
set -eu
cd "$(dirname "$0")/.."
profile=$PWD/cmd/tenka/default.pgo
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# -trimpath, and naming the binary to pprof, keep this machine's paths out of the profile.
CGO_ENABLED=0 go test -c -trimpath -pgo=off -o "$work/rules.test" ./internal/rules
cd "$work"
./rules.test -test.run '^$' -test.bench Seasons -test.benchtime 10s -test.cpuprofile cpu.prof
go tool pprof -proto -output default.pgo rules.test cpu.prof
mv default.pgo "$profile"
