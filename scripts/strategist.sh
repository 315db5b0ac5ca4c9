#!/bin/sh
# Prints every measured figure of docs/strategist.md, in about a quarter of an hour on one core.
# Name parts to run only those: strength, others, efforts, rush, fastest, speed.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C
go build -o "$work/tenka" ./cmd/tenka
go build -o "$work/tune" ./internal/strategist/tune

all=$(seq 17)
twelve="2 3 5 6 7 8 11 13 14 15 16 17" # all but Noto, Kaga, Mino, Yamato and Iga

# play BOT STARTS GAMES FLAGS... writes one line a game: its start, seed, seasons, and 1 if the seat unified the land.
# Each start has seeds of its own, from a million times its number. Tuning uses seeds from 2^32.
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

# levels TITLE GAMES FLAGS... prints difficulty 1 over all starts, and 2 and 3 over the twelve.
levels() {
	name=$1 each=$2
	shift 2
	row "$name, difficulty 1" strategist "$all" "$each" --difficulty 1 "$@"
	row "$name, difficulty 2" strategist "$twelve" "$each" --difficulty 2 "$@"
	row "$name, difficulty 3" strategist "$twelve" "$each" --difficulty 3 "$@"
}

strength() {
	levels open 20 --house open --no-assassins
	for level in 4 5; do
		row "open, difficulty $level" strategist "$twelve" 20 --difficulty $level --house open --no-assassins
	done
}

others() {
	levels "not open" 10 --no-assassins
	levels "assassins" 10 --house open
	row "50 fiefs, difficulty 2" strategist "$(seq 50)" 2 --scenario 50 --difficulty 2 --house open --no-assassins
}

efforts() {
	row "quick, difficulty 3" strategist:quick "$twelve" 20 --difficulty 3 --house open --no-assassins
	row "deep, difficulty 3" strategist:deep "$twelve" 10 --difficulty 3 --house open --no-assassins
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

speed() {
	for effort in 1 0 2; do
		echo "effort $effort (1 is quick, 0 normal and 2 deep)"
		"$work/tune" -time -effort $effort -difficulty 2 -games 2 | grep '^difficulty'
	done
	echo "50 fiefs"
	"$work/tune" -time -scenario 50 -difficulty 2 -games 1 -starts 5,10,15,20,25,30,35,40,45,50 | grep '^difficulty'
}

for part in ${*:-strength others efforts rush fastest speed}; do
	"$part"
done
