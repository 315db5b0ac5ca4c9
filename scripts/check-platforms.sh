#!/bin/sh
# Usage: check-platforms.sh VERSION
# Runs the arm64 Linux archive of dist/ under qemu-user, and the Windows one under Wine.
set -eu
version=$1
root=$PWD
work=$(mktemp -d)
server=
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

stop_server() {
	[ -n "$server" ] || return 0
	kill "$server" 2>/dev/null || true
	wait "$server" 2>/dev/null || true
	server=
}
clean_up() {
	stop_server
	# This reaches only the Wine of our own prefix.
	if [ -d "$WINEPREFIX" ]; then wineserver --kill || true; wineserver --wait; fi
	rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 1' INT TERM

fail() {
	echo "FAILED: $*" >&2
	exit 1
}

# start_server COMMAND... starts one on a free port, and sets url.
start_server() {
	: >url
	"$@" --listen 127.0.0.1:0 >url 2>server.log &
	server=$!
	for _ in $(seq 120); do
		url=$(tr -d '\r' <url)
		[ -n "$url" ] && return
		kill -0 "$server" 2>/dev/null || break
		sleep 1
	done
	fail "$* did not start: $(cat server.log)"
}

# request PATH FLAGS... prints the server's answer.
request() {
	path=$1
	shift
	curl --silent --show-error --fail-with-body --noproxy '*' --max-time 120 "${url%/}$path" "$@"
}

# check COMMAND... tries one binary. The game, the move and its result are "A first move" in docs/api.md.
check() {
	data="games 天下 $(basename "$1")"
	"$@" --version | grep -F "$version" || fail "it does not know its version"
	"$@" verify cases/*.jsonl.gz

	start_server "$@" play --no-open --data "$data"
	script=$(request / | grep -o 'assets/[^"]*\.js' | head -n 1)
	request "/$script" --output /dev/null --write-out '%{content_type}' | grep -q javascript || fail "the page has no script"
	game=$(request /api/v1/games --json '{"scenario": "17", "difficulty": 1, "house": ["truce"], "seed": "1560",
		"players": [{"fief": 1, "health": 90, "drive": 90, "luck": 90, "charm": 90, "iq": 90}]}' | jq -r .id)
	request "/api/v1/games/$game/moves" --output /dev/null \
		--json '{"revision": 1, "answer": {"prompt": "order", "order": "grow", "gold": 20}}'
	stop_server
	if request /healthz >/dev/null 2>&1; then fail "tenka play did not stop"; fi
	start_server "$@" play --no-open --data "$data"
	kept=$(request "/api/v1/games/$game" | jq -c '[.revision, .view.fiefs[1].values.output]')
	[ "$kept" = '[2,100]' ] || fail "after a restart, the revision and output are $kept"
	stop_server
	echo "tenka play serves the page, makes a game and keeps a move"

	start_server "$@" serve --data "$data hosted"
	engine=$(request /solo/ | grep -o 'assets/engine-[0-9a-f]*\.bin') || fail "there is no solo game"
	request "/solo/$engine" | gzip --test
	stop_server
	echo "tenka serve offers the solo game"
}

# Go needs ProcessPrng, which came in Wine 8.15. For an older Wine, this points it at Windows' older source of random bytes.
add_process_prng() {
	library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
	[ -e "$library" ] && return
	printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >prng.def
	x86_64-w64-mingw32-as -o empty.o </dev/null
	x86_64-w64-mingw32-ld --shared --entry 0 -o "$library" empty.o prng.def
}

(cd dist && sha256sum --check SHA256SUMS)
cd "$work"
cp -R "$root/internal/conformance/testdata" cases

echo "Linux on arm64, under qemu-user"
tar -xzf "$root/dist/tenka-$version-linux-arm64.tar.gz"
check qemu-aarch64 "tenka-$version-linux-arm64/tenka"

echo "Windows, under Wine"
unzip -q "$root/dist/tenka-$version-windows-amd64.zip"
export LC_ALL=C.UTF-8
wine wineboot --init >/dev/null 2>&1
add_process_prng
check wine "tenka-$version-windows-amd64/tenka.exe"
