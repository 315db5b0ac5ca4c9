package service

import (
	"context"
	"errors"

	"github.com/tenka/tenka/internal/analysis"
	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/scenario"
	"github.com/tenka/tenka/internal/view"
)

// ImportedGame is the game that a file became.
type ImportedGame struct {
	Entry
	CalledOff *cartridge.CalledOff `json:"called_off,omitempty" doc:"The battle that a live dump was taken in"`
}

// ImportGame is ImportFile for the bytes of an exported game or an NES save, and for no other kind of file.
func (s *Service) ImportGame(ctx context.Context, caller Caller, data []byte) (*ImportedGame, error) {
	file, err := cartridge.Read(data)
	if err != nil {
		return nil, unreadable(err)
	}
	if file.Kind != cartridge.Game && file.Save == nil {
		return nil, badFile("not_a_game", "this is not a Tenka game or an NES save, but of the kind %s; send it to /api/v1/files", file.Kind)
	}
	result, err := s.ImportFile(ctx, caller, file, "")
	if err != nil {
		return nil, err
	}
	return &ImportedGame{*result.Game, result.CalledOff}, nil
}

// FileResult says what became of a file.
type FileResult struct {
	ImportResult
	Faults []scenario.Fault `json:"faults,omitempty" doc:"All that is wrong in a scenario, which was therefore not kept"`
	Tables []FoundTable     `json:"tables,omitempty" doc:"The tables of an SNES file. They are unverified. Those named in scenarios are kept"`
}

// FoundTable is a table of fiefs in an SNES file. What is not read from the file is a built-in scenario's.
type FoundTable struct {
	Label    string                 `json:"label"`
	Offset   int                    `json:"offset"`
	Scenario view.Scenario          `json:"scenario"`
	Matrix   *analysis.MatrixResult `json:"matrix"`

	Year         int  `json:"year,omitempty" doc:"Sent if the lords and owners are the file's too"`
	Difficulty   int  `json:"difficulty,omitempty" doc:"Sent for a memory dump whose lords were read"`
	Battlefields bool `json:"battlefields,omitempty" doc:"The battlefields are the file's"`
}

// ImportAny is ImportFile for a page, which also shows the faults of a scenario and the tables of an SNES file.
func (s *Service) ImportAny(ctx context.Context, caller Caller, data []byte, name string) (result FileResult, err error) {
	file, err := cartridge.Read(data)
	if err != nil {
		return result, unreadable(err)
	}
	result.Kind, result.Unverified = file.Kind, file.Unverified()
	switch {
	case file.Unverified():
		result.Tables, err = described(describeTables(ctx, file.Tables))
		if err != nil || len(file.Playable()) == 0 {
			return result, err
		}
	case file.Kind == cartridge.Scenario:
		_, err := scenario.Parse(string(file.Content))
		if result.Faults, _ = errors.AsType[scenario.Faults](err); result.Faults != nil {
			return result, nil
		}
	}
	result.ImportResult, err = s.ImportFile(ctx, caller, file, name)
	return result, err
}

func describeTables(ctx context.Context, tables []cartridge.Table) (found []FoundTable, err error) {
	for _, table := range tables {
		matrix, err := analysis.Matrix(ctx, analysis.MatrixOptions{Start: analysis.Start{Scenario: table.Scenario, Difficulty: max(1, table.Difficulty)}})
		if err != nil {
			return nil, err
		}
		found = append(found, FoundTable{
			Label: table.Label, Offset: table.Offset, Scenario: view.DescribeScenario(table.Scenario), Matrix: matrix,
			Year: table.Year, Difficulty: table.Difficulty, Battlefields: !table.NoMap,
		})
	}
	return found, nil
}
