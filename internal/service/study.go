package service

import (
	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/study"
)

// maxStudySize bounds a study in the Lab, as a multiple of its own number of games. The command line has no such limit.
const maxStudySize = 20

// StudyList describes the studies that the Lab can run.
type StudyList struct {
	Studies  []study.Plan `json:"studies"`
	MinGames int          `json:"min_games" doc:"The fewest games that can give a verdict"`
	MaxSize  int          `json:"max_size" doc:"A study may be asked for up to this many times its own number of games"`
}

// Studies lists the studies.
func (s *Service) Studies() StudyList { return StudyList{study.List(), study.MinGames, maxStudySize} }

// StudyRequest asks for one study.
type StudyRequest struct {
	Name  string `json:"name" minLength:"1"`
	Games int    `json:"games,omitempty" minimum:"1" doc:"By default, the study's own number"`
	Seed  uint64 `json:"seed,omitempty"`
}

// Study returns a job that runs a study.
func (s *Service) Study(in *StudyRequest) (LabJob[study.Results], error) {
	options := study.Options{Name: in.Name, Run: analysis.Run{Games: in.Games, Seed: in.Seed, Workers: sharedCores()}}
	for _, plan := range options.Plans() {
		if most := maxStudySize * plan.Games; in.Games > most {
			return nil, Errorf(Invalid, "lab_limit", "the Lab plays up to %d games of this study; ask for fewer, or use tenka study", most)
		}
	}
	return newLabJob(s, &options, &options.Run, options.Validate, study.Run)
}
