#!/bin/sh
# Makes cmd/tenka/default.pgo, the CPU profile that guides the compiler (docs/performance.md).
set -eu
cd "$(dirname "$0")/.."
profile=$PWD/cmd/tenka/default.pgo
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# -trimpath, and naming the binary to pprof, keep this machine's paths out of the profile.
for package in rules strategist; do
	CGO_ENABLED=0 go test -c -trimpath -pgo=off -o "$work/$package.test" ./internal/$package
done
go build -o "$work/profile" ./internal/profile
cd "$work"
./rules.test -test.run '^$' -test.bench Seasons -test.benchtime 8s -test.cpuprofile rules.prof
./strategist.test -test.run '^$' -test.bench Campaign -test.benchtime 20s -test.cpuprofile strategist.prof
go tool pprof -proto -output both.prof rules.test rules.prof strategist.prof
./profile <both.prof >default.pgo
mv default.pgo "$profile"
