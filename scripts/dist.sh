#!/bin/sh
# Usage: dist.sh VERSION OS/ARCH...
# Writes one archive for each platform, and their checksums, to dist/.
set -eu
version=$1
shift
rm -rf dist/tenka-*
for platform in "$@"; do
	os=${platform%/*}
	name="tenka-$version-$os-${platform#*/}"
	mkdir -p "dist/$name"
	CGO_ENABLED=0 GOOS=$os GOARCH=${platform#*/} go build -tags solo -trimpath -o "dist/$name/" \
		-ldflags "-s -w -X github.com/tenka/tenka/internal/cli.release=$version" ./cmd/tenka
	cp -R README.md LICENSE web/public/font-licences.txt docs "dist/$name"
	if [ "$os" = windows ]; then
		# Git writes zip files, so no other tool is needed.
		(cd "dist/$name" && git init -q && git add . && git archive --prefix="$name/" -o "../$name.zip" "$(git write-tree)")
	else
		tar -C dist -czf "dist/$name.tar.gz" "$name"
	fi
	rm -rf "dist/$name"
done
cd dist
if command -v sha256sum >/dev/null; then sha256sum tenka-*; else shasum -a 256 tenka-*; fi >SHA256SUMS
ls
