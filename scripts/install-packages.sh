#!/bin/sh
# Usage: install-packages.sh PACKAGE...
# Installs Debian's packages, unless all of them are there.
set -eu
if ! command -v apt-get >/dev/null; then
	echo "This needs Debian, to install: $*" >&2
	exit 1
fi
installed=$(dpkg-query --show --showformat '${Status}\n' "$@" 2>/dev/null | grep -c 'ok installed') || true
[ "$installed" -ge $# ] && exit 0
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
