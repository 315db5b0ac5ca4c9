package tenka_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/tenka/tenka"
)

// recruiter hires men when it can, and leaves every other decision to the caretaker.
type recruiter struct{}

func (recruiter) Decide(v *tenka.View, p *tenka.Prompt) tenka.Answer {
	if p.Kind == tenka.AskOrder && v.Fiefs[p.Fief].Men < 100 {
		if order, legal := p.Clamp(tenka.Answer{Order: tenka.OrderHire, Men: 30}); legal {
			return order
		}
	}
	return tenka.Caretaker.Decide(v, p)
}

// This plays a bot of one's own in Owari, against the computer's lords.
func Example() {
	result, err := tenka.Simulate(context.Background(), tenka.Simulation{
		Seats: []tenka.Seat{{Fief: "Owari", NewBot: func(uint64) tenka.Bot { return recruiter{} }}},
		Games: 20,
		Years: 5,
	})
	if err != nil {
		log.Fatal(err)
	}
	oda := result.Seats[0]
	fmt.Printf("%s survived %d of %d games\n", oda.Lord, oda.Survived, result.Games)
	// Output: Oda Nobunaga survived 20 of 20 games
}

// With no seats, the computer plays every lord.
func ExampleSimulate() {
	result, err := tenka.Simulate(context.Background(), tenka.Simulation{Setup: tenka.Setup{Seed: 1}, Games: 100})
	if err != nil {
		log.Fatal(err)
	}
	for _, clan := range result.Clans[:3] {
		fmt.Println(clan.Fief, clan.Survived)
	}
	// Output:
	// Noto 38
	// Echigo 69
	// Musashi 69
}

func ExampleNewGame() {
	game, err := tenka.NewGame(tenka.Setup{House: []string{"truce"}, Seed: 1}, "Owari")
	if err != nil {
		log.Fatal(err)
	}
	for prompt := game.Prompt(); prompt != nil; prompt = game.Prompt() {
		view, err := game.View(prompt.Seat)
		if err != nil {
			log.Fatal(err)
		}
		if view.Year > 1560 {
			break
		}
		fief := view.Fiefs[prompt.Fief]
		fmt.Printf("season %d: %s has %d men\n", view.Season, fief.Name, fief.Men)
		if err := game.Play(recruiter{}.Decide(view, prompt)); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// season 0: Owari has 78 men
	// season 1: Owari has 108 men
	// season 2: Owari has 108 men
	// season 3: Owari has 123 men
}

func ExampleGame_Play() {
	game, err := tenka.NewGame(tenka.Setup{House: []string{"truce"}, Seed: 1}, "Owari")
	if err != nil {
		log.Fatal(err)
	}
	err = game.Play(tenka.Answer{Order: tenka.OrderTax, Rate: 101})
	fmt.Println(errors.Is(err, tenka.ErrIllegalAnswer))
	fmt.Println(err)
	// Output:
	// true
	// illegal answer {Order: tax, Rate: 101}: "rate" must be from 1 to 100
}

func ExampleOpen() {
	game, err := tenka.NewGame(tenka.Setup{House: []string{"truce"}, Seed: 1}, "Owari")
	if err != nil {
		log.Fatal(err)
	}
	if err := game.Play(tenka.Answer{Order: tenka.OrderTax, Rate: 35}); err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer // or a .tenka file, for "tenka import"
	if err := game.Export(&file); err != nil {
		log.Fatal(err)
	}

	reopened, err := tenka.Open(&file)
	if err != nil {
		log.Fatal(err)
	}
	view, err := reopened.View(0)
	if err != nil {
		log.Fatal(err)
	}
	for _, fief := range view.Fiefs {
		if fief.Mine {
			fmt.Printf("%s taxes at %d%%\n", fief.Name, fief.Tax)
		}
	}
	// Output: Owari taxes at 35%
}

// taxman gives an order that is never legal.
type taxman struct{}

func (taxman) Decide(*tenka.View, *tenka.Prompt) tenka.Answer {
	return tenka.Answer{Order: tenka.OrderTax, Rate: 101}
}

func ExampleBotError() {
	_, err := tenka.Simulate(context.Background(), tenka.Simulation{
		Setup: tenka.Setup{House: []string{"truce"}, Seed: 1},
		Seats: []tenka.Seat{{Fief: "Owari", NewBot: func(uint64) tenka.Bot { return taxman{} }}},
		Games: 10,
	})
	if failure, ok := errors.AsType[*tenka.BotError](err); ok {
		fmt.Printf("the game with seed %d waits at the %s prompt\n", failure.Seed, failure.Game.Prompt().Kind)
	}
	// Output: the game with seed 1 waits at the order prompt
}
