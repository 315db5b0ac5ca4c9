package strategist_test

import (
	"os"
	"os/exec"
	"regexp"
	"testing"
)

// A fused multiplication and addition rounds once where other processors round twice, and a near tie may then go the other way.
func TestNothingThatPlaysIsFusedOnArm64(t *testing.T) {
	t.Parallel()
	compile := exec.Command("go", "build", "-gcflags=-S", ".", "../bot", "../view", "../rules", "../battle", "../realm")
	compile.Env = append(os.Environ(), "GOARCH=arm64", "CGO_ENABLED=0")
	assembly, err := compile.CombinedOutput()
	if err != nil || !regexp.MustCompile(`\)\s+FMULD\s`).Match(assembly) {
		t.Fatalf("no assembly with a multiplication: %v\n%.500s", err, assembly)
	}
	for _, fused := range regexp.MustCompile(`\((\S+)\)\s+FN?M(?:ADD|SUB)[DS]\s`).FindAllSubmatch(assembly, -1) {
		t.Errorf("%s: wrap the product in float64()", fused[1])
	}
}
