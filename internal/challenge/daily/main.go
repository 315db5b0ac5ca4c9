// Daily writes the table of daily challenges to standard output.
//
//	go run ./internal/challenge/daily pars > new.txt    the released starts, with the pars of today's strategist
//	go run ./internal/challenge/daily starts 1096       new starts, which is how the table was made
//
// The released starts must never change, so only the output of pars may replace internal/challenge/daily.txt.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/tenka/tenka/internal/challenge"
	"github.com/tenka/tenka/internal/match"
)

func main() {
	log.SetFlags(0)
	switch args := os.Args[1:]; {
	case len(args) == 1 && args[0] == "pars":
		printPars()
	case len(args) == 2 && args[0] == "starts":
		printStarts(must(strconv.Atoi(args[1])))
	default:
		log.Fatal("usage: daily pars | daily starts DAYS")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func printStarts(count int) {
	fmt.Println(challenge.Heading)
	var days []challenge.Day
	for len(days) < count {
		days = append(days, findDay(days))
		fmt.Println(days[len(days)-1])
	}
}

// maxTries bounds the games in which the strategist tries to meet a released goal. They differ only in its own dice.
const maxTries = 40

func printPars() {
	fmt.Println(challenge.Heading)
	for i := range challenge.Days() {
		day := challenge.DailyFor(challenge.FirstDay.AddDate(0, 0, i))
		if !renewPar(&day) {
			day.Try = challenge.Unmatched
			log.Printf("row %d keeps the par of an earlier strategist: %s", i+1, day)
		}
		fmt.Println(day)
	}
}

// renewPar takes the first try that meets the goal, and not the best.
func renewPar(day *challenge.Day) bool {
	for try := range maxTries {
		record := must(challenge.PlayModel(context.Background(), day.Setup(), try, func(*match.Match) bool { return true }))
		if m := must(record.Open()); m.Outcome() == match.Won {
			day.Par, day.Try = m.Score(), try
			return true
		}
	}
	return false
}
