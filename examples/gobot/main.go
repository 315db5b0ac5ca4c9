// Gobot is a Tenka bot to start from. It plays many games, and prints how it fares beside two built-in bots.
//
//	go run ./examples/gobot -fief Owari -games 100
//
// Copy this folder into a module of your own, and change wishes in bot.go. See docs/go-package.md.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"time"

	"github.com/tenka/tenka"
)

func main() {
	log.SetFlags(0)
	fief := flag.String("fief", "Owari", "the fief to play")
	games := flag.Int("games", 100, "games to play")
	years := flag.Int("years", 10, "the longest that a game lasts")
	seed := flag.Uint64("seed", 1, "the first game's seed")
	workers := flag.Int("workers", 0, "games played at once (default one for each core)")
	flag.Parse()

	for _, seat := range []tenka.Seat{
		{Fief: *fief, NewBot: func(uint64) tenka.Bot { return gobot{} }},
		{Fief: *fief, Builtin: tenka.Caretaker},
		{Fief: *fief, Builtin: tenka.PassBot},
	} {
		began := time.Now()
		result, err := tenka.Simulate(context.Background(), tenka.Simulation{
			Setup: tenka.Setup{Seed: *seed}, Seats: []tenka.Seat{seat}, Games: *games, Years: *years, Workers: *workers,
		})
		if err != nil {
			log.Fatal(err)
		}
		name, clan := seat.Builtin, result.Seats[0]
		if name == "" {
			name = "gobot"
		}
		fmt.Printf("%-9s  survived %d of %d games, with %.1f fiefs on average  (%.2f s, fingerprint %s)\n",
			name, clan.Survived, result.Games, clan.MeanFiefs, time.Since(began).Seconds(), result.Fingerprint)
	}
}
