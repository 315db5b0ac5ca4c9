#!/bin/sh
# Prints every measured figure of docs/performance.md. It needs Linux, a quiet machine and a few minutes.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C
rounds=20

go build -o "$work/tenka" ./cmd/tenka
go build -pgo=off -o "$work/tenka-plain" ./cmd/tenka
go test -c -o "$work/rules.test" ./internal/rules

# sim BINARY FIEFS BATTLES WORKERS GAMES prints one run's seasons a second.
sim() {
	"$work/$1" sim --scenario "$2" --battles "$3" --workers "$4" --games "$5" \
		--difficulty 2 --years 25 --seed 1 --json >"$work/run.json"
	tr ',' '\n' <"$work/run.json" | awk -F: '
		/"seasons"/ && !seasons { seasons = $2 }
		/"seconds"/ && !seconds { seconds = $2 }
		END { print seasons / seconds }'
}

# bench NAME FIEFS BATTLES UNIT prints one figure of a benchmark.
bench() {
	"$work/rules.test" -test.run '^$' -test.bench "$1/fiefs=$2/battles=$3" -test.cpu 1 -test.benchtime 0.15s |
		awk -v unit="$4" '{ for (i = 2; i <= NF; i++) if ($i == unit) print $(i - 1) }'
}

# The runs are short and interleaved, so that a busy moment cannot spoil every run of one figure.
for round in $(seq $rounds); do
	echo "round $round of $rounds" >&2
	for fiefs in 17 50; do
		for battles in quick full; do
			games=$((8000 / fiefs))
			sim tenka $fiefs $battles 1 $games >>"$work/sim-$fiefs-$battles"
			sim tenka-plain $fiefs $battles 1 $games >>"$work/plain-$fiefs-$battles"
			bench Seasons $fiefs $battles seasons/s >>"$work/engine-$fiefs-$battles"
			bench Floor $fiefs $battles seasons/s >>"$work/floor-$fiefs-$battles"
		done
	done
	sim tenka 17 quick 2 1000 >>"$work/two-workers"
done
best() { sort -g "$work/$1" | tail -n 1; }
ratio() { awk "BEGIN { printf \"%.2f\", $(best "$1") / $(best "$2") }"; }

echo "$(sed -n 's/^model name[^:]*: //p' /proc/cpuinfo | head -n 1), $(nproc) cores, $(go version)"
echo "Seasons a second on one core, best of $rounds:"
echo "fiefs battles  tenka sim  without PGO  engine alone     floor  rolls/season  allocations/game"
for fiefs in 17 50; do
	for battles in quick full; do
		run=$fiefs-$battles
		printf '%5s %-7s %10.0f %12.0f %13.0f %9.0f %13.0f %17s\n' $fiefs $battles \
			"$(best "sim-$run")" "$(best "plain-$run")" "$(best "engine-$run")" "$(best "floor-$run")" \
			"$(bench Floor $fiefs $battles rolls/season)" "$(bench Seasons $fiefs $battles allocs/op)"
	done
done
echo "Cost of 50 fiefs against 17: $(ratio sim-17-quick sim-50-quick) quick, $(ratio sim-17-full sim-50-full) full"
echo "Two workers against one: $(ratio two-workers sim-17-quick)"

# The kernel keeps the highest resident size, so the last reading before the run ends is its peak.
"$work/tenka" sim --games 1000000 --years 5 --json >/dev/null &
pid=$!
while reading=$(grep VmHWM "/proc/$pid/status" 2>/dev/null); do
	peak=$reading
	sleep 0.1
done
wait $pid
echo "$peak" | awk '{ printf "Peak memory for a million games of 5 years: %.0f MB\n", $2 * 1024 / 1e6 }'
