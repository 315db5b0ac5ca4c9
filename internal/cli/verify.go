package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tenka/tenka/internal/cartridge"
	"github.com/tenka/tenka/internal/conformance"
)

type verifyReport struct {
	Passed   int             `json:"passed"`
	Failed   int             `json:"failed"`
	Failures []verifyFailure `json:"failures"`
	// Errors holds the files that could not be read to their end.
	Errors []string `json:"errors"`
}

type verifyFailure struct {
	File string `json:"file"`
	conformance.Failure
}

func newVerify() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FILE...",
		Short: "Replay cases recorded from the original game",
		Long: "Replays recorded cases (.jsonl or .jsonl.gz, of any kind) through the engine, and prints\n" +
			"each failure's first difference. A damaged or empty file is an error.",
		Example: "  tenka verify internal/conformance/testdata/*.jsonl.gz",
		Args:    cobra.MinimumNArgs(1),
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = run(func(cmd *cobra.Command, files []string) error {
		report := verifyFiles(files)
		for _, problem := range report.Errors {
			cmd.PrintErrln("tenka:", problem)
		}
		if err := report.print(cmd, *asJSON); err != nil {
			return err
		}
		if report.Failed > 0 || len(report.Errors) > 0 {
			return errReported
		}
		return nil
	})
	return cmd
}

func verifyFiles(paths []string) verifyReport {
	report := verifyReport{Failures: []verifyFailure{}, Errors: []string{}}
	for _, path := range paths {
		result, err := verifyFile(path)
		report.Passed += result.Passed
		report.Failed += len(result.Failures)
		for _, failure := range result.Failures {
			report.Failures = append(report.Failures, verifyFailure{path, failure})
		}
		if err != nil {
			report.Errors = append(report.Errors, fmt.Sprintf("%s: %v", path, err))
			report.Failed++ // so that the last line never reads as a pass
		}
	}
	return report
}

func verifyFile(path string) (conformance.Result, error) {
	file, err := cartridge.Open(path)
	if err != nil {
		return conformance.Result{}, err
	}
	defer file.Close()
	return conformance.Verify(file)
}

func (r *verifyReport) print(cmd *cobra.Command, asJSON bool) error {
	if asJSON {
		return printJSON(cmd, r)
	}
	for _, failure := range r.Failures {
		fmt.Fprintf(cmd.OutOrStdout(), "FAIL %s, %s\n", failure.File, failure.Failure)
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%d passed, %d failed\n", r.Passed, r.Failed)
	return err
}
