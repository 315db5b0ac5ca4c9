package puzzle

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/tenka/tenka/internal/hex"
)

// Theme is a part of battle that puzzles teach.
type Theme string

// The themes.
const (
	Cover     Theme = "cover"
	Rank      Theme = "rank"
	Commander Theme = "commander"
	Rice      Theme = "rice"
	Bribes    Theme = "bribes"
	Flight    Theme = "flight"
	Sieges    Theme = "sieges"
)

// Themes lists the themes.
var Themes = []Theme{Commander, Cover, Rank, Rice, Flight, Bribes, Sieges}

// Idea is the step of a solution without which the puzzle cannot be solved. Sentences are made from it in the client.
type Idea struct {
	Kind   string   `json:"kind" enum:"forest_attack,forest_stand,outrank,lead,behead,withdraw,dodge,screen,blunt,rout,escape,hold_out,buy,storm,breach,seize,retire" doc:"docs/puzzles.md says what each shows, and what its figures are"`
	Day    int      `json:"day"`
	Unit   int      `json:"unit" doc:"The player's unit"`
	Target int      `json:"target" doc:"The enemy's unit, or -1"`
	Cell   hex.Cell `json:"cell"`
	// Figures depend on the kind: the odds with and without a forest, for instance.
	Figures [2]int `json:"figures"`
}

// Measures say how hard a puzzle is. Each is the percentage of tries that solve it.
type Measures struct {
	Random  float64 `json:"random" doc:"By a player who gives any order, in percent"`
	Learner float64 `json:"learner" doc:"By one who fights plainly, charges or waits, and gives two orders in five at random, in percent"`
}

// Lesson is one puzzle of the course.
type Lesson struct {
	// ID is made from the position, and never changes: progress is stored by it.
	ID       string   `json:"id"`
	Theme    Theme    `json:"theme" enum:"cover,rank,commander,rice,bribes,flight,sieges"`
	Grade    int      `json:"grade" minimum:"1" maximum:"5"`
	Tutorial bool     `json:"tutorial"`
	Idea     Idea     `json:"idea"`
	Measures Measures `json:"measures"`
	Origin   string   `json:"origin" doc:"The simulated game that it was found in"`
	Code     string   `json:"code"`

	Puzzle *Puzzle `json:"-"`
}

//go:generate go run ./mine -o course.json
//go:embed course.json
var courseFile []byte

// Course returns the course, in order. Callers must not change it.
var Course = sync.OnceValues(func() ([]Lesson, error) { return ReadCourse(courseFile) })

// ReadCourse reads a course as the miner writes it. It keeps each solution, whether or not it works.
func ReadCourse(file []byte) (lessons []Lesson, err error) {
	if err := json.Unmarshal(file, &lessons); err != nil {
		return nil, err
	}
	for i := range lessons {
		if lessons[i].Puzzle, err = parse(lessons[i].Code); err != nil {
			return nil, fmt.Errorf("puzzle %s: %w", lessons[i].ID, err)
		}
	}
	return lessons, nil
}
