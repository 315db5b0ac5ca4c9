#!/bin/sh
# Prints the figures of docs/strategist.md, in about ten minutes on one core.
# Name parts to run only those: strength, others, rush, fastest, speed.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C
go build -o "$work/tenka" ./cmd/tenka
go build -o "$work/tune" ./internal/strategist/tune

all=$(seq 17)

# play BOT STARTS GAMES FLAGS... writes one line a game: its start, seed, seasons, and 1 if the seat unified the land.
# Each start has seeds of its own, from a million times its number.
play() {
	bot=$1 starts=$2 games=$3
	shift 3
	for start in $starts; do
		"$work/tenka" sim --rules nes --years 70 --workers 1 --seat "$start=$bot" --games "$games" --seed "${start}000000" \
			--per-game "$work/games.csv" "$@" >/dev/null
		awk -F, -v start="$start" 'NR > 1 { print start, $2, $3, $7 == "unified" && $(9 + start) == 1 }' "$work/games.csv"
	done
}

# row TITLE BOT STARTS GAMES FLAGS... prints the share unified with Wilson's interval, the mean years, and each start's wins.
row() {
	title=$1
	shift
	play "$@" >"$work/row"
	awk -v title="$title" '
		!($1 in wins) { starts[++count] = $1 }
		{ n++; won += $4; seasons += $3 * $4; wins[$1] += $4 }
		END {
			z = 1.96; p = won / n; middle = p + z * z / (2 * n); half = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n))
			printf "%s: %d of %d, %.1f%% (%.1f to %.1f), in %.1f years;", title, won, n, 100 * p,
				100 * (middle - half) / (1 + z * z / n), 100 * (middle + half) / (1 + z * z / n), won ? seasons / won / 4 : 0
			for (i = 1; i <= count; i++) printf " %d:%d", starts[i], wins[starts[i]]
			print ""
		}' "$work/row"
}

# measure TITLE FLAGS... plays seeds that no tuning has used.
measure() {
	echo "$1"
	shift
	"$work/tune" -seed 900000 -time "$@"
}

strength() {
	measure "all 17" -difficulty 1 -games 30
	measure "the twelve" -difficulty 2,3,4,5 -starts twelve -games 30
	measure "50 fiefs" -scenario 50 -difficulty 2 -games 12
}

others() {
	set -- -difficulty 3 -starts twelve -games 15
	measure quick "$@" -effort 1
	measure deep "$@" -effort 2
	measure open "$@" -house open,no-assassins
	measure assassins "$@" -house ""
}

rush() {
	for level in 1 2 3; do
		row "rush in Settsu, difficulty $level" rush 15 100 --difficulty $level --abilities 540
		row "rush in Echigo, difficulty $level" rush 2 100 --difficulty $level --abilities 540
	done
}

fastest() {
	set -- --difficulty 1 --abilities 540 --years 3
	for name in rush strategist:quick; do
		play $name "$all" 50 "$@" | sed "s/\$/ $name/"
	done | awk '$4' | sort -k3,3n -k2,2n >"$work/wins"
	read -r start seed seasons _ name <"$work/wins"
	echo "fastest: $name from fief $start with seed $seed, in $seasons seasons"
	"$work/tenka" sim "$@" --seat "$start=$name" --seed "$seed" --games 1 --export docs/replays/fastest.tenka >/dev/null
}

# Sets the simulator and the quick strategist beside the first release's, each built with its own profile.
speed() {
	git archive --prefix=source/ 05bf3a7 | tar -x -C "$work"
	go build -C "$work/source" -buildvcs=false -o "$work/released" ./cmd/tenka
	race "quick battles" --games 300 --years 25 --difficulty 2 --battles quick
	race "full battles" --games 150 --years 25 --difficulty 2 --battles full
	for level in 2 3; do
		race "strategist:quick, difficulty $level" --games 8 --years 70 --difficulty $level --no-assassins --seat Owari=strategist:quick
	done
}

# race TITLE FLAGS... runs the two builds by turns on 41 sets of seeds. It prints the median and the quartiles of the ratio of their
# seasons a second. A shared machine's speed swings by half within seconds, so short pairs are steadier than each build's best run.
race() {
	title=$1
	shift
	for pair in $(seq 41); do
		for build in released tenka; do
			"$work/$build" sim --workers 1 --seed "${pair}000" --json "$@" | tr ',' '\n' | awk -F: '
				/"seasons"/ && !seasons { seasons = $2 }
				/"seconds"/ && !seconds { seconds = $2 }
				END { printf "%s ", seasons / seconds }'
		done
		echo
	done | awk '{ print $2 / $1 }' | sort -n | awk -v title="$title" '
		{ ratio[NR] = $1 }
		END { printf "%s: %.2f times (%.2f to %.2f)\n", title, ratio[21], ratio[11], ratio[31] }'
}

for part in ${*:-strength others rush fastest speed}; do
	"$part"
done
