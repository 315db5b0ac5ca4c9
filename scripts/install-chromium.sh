#!/bin/sh
# Makes sure that the browser tests have a Chromium.
set -eu
[ -n "${CHROMIUM:-}" ] && exit 0
for name in chromium-headless-shell chromium chromium-browser google-chrome; do
	command -v "$name" >/dev/null && exit 0
done
if ! command -v apt-get >/dev/null; then
	echo "The browser tests need Chromium. Install it, or set CHROMIUM to its full path." >&2
	exit 1
fi
install=$(dirname "$0")/install-packages.sh
"$install" chromium-headless-shell fonts-liberation || "$install" chromium fonts-liberation
