package sharecode_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/tenka/tenka/internal/sharecode"
)

// Source of truth: a separate program that follows docs/challenges.md.
const (
	small = "P1P0-4PG9-GP" // 5 in three bits, true, and the number 300
	start = "S1M9-M5PV-DPV8-0001-GRG4-KZ"
)

const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

func causeOf(err error) sharecode.Cause {
	if refused, is := errors.AsType[*sharecode.Error](err); is {
		return refused.Cause
	}
	return ""
}

func mustRead(t *testing.T, text string) *sharecode.Reader {
	t.Helper()
	r, err := sharecode.Read(text)
	if err != nil {
		t.Fatalf("%.80q: %v", text, err)
	}
	return r
}

func TestACodeIsWrittenAndReadAsDocumented(t *testing.T) {
	w := sharecode.NewWriter(sharecode.Puzzle, 1)
	w.Bits(5, 3)
	w.Bool(true)
	w.Number(300)
	if w.String() != small {
		t.Errorf("got %s, want %s", w, small)
	}
	r := mustRead(t, small)
	if r.Expect(sharecode.Puzzle, 1) != nil || r.Bits(3) != 5 || !r.Bool() || r.Number(300) != 300 || r.Close() != nil {
		t.Errorf("it reads otherwise: %v", r.Close())
	}
}

func TestReadingForgivesHowPeopleTypeAndPaste(t *testing.T) {
	fullWidth := strings.Map(func(r rune) rune { return r - '!' + '！' }, start)
	want := mustRead(t, start).Bits(64)
	for _, text := range []string{
		strings.ToLower(start), strings.ReplaceAll(start, "-", ""), strings.ReplaceAll(start, "-", " "), strings.ReplaceAll(start, "-", "\r\n> "),
		strings.NewReplacer("0", "O", "1", "l").Replace(start), strings.NewReplacer("0", "o", "1", "I", "-", "–").Replace(start),
		fullWidth, strings.ReplaceAll(fullWidth, "－", "ー"), "\ufeff " + start + "\u200b\n", "“" + start + "”.",
		"https://example.org/tenka/#/c/" + start, "<http://127.0.0.1:1560/%23/c/" + strings.ReplaceAll(start, "-", "%20") + ">",
		"Beat this (https://example.org/#/c/" + start + "), if you can", "Difficulty 1, 100% unaided. S1 is best\nPlay: " + start + " good luck",
		"同じ条件で挑戦：" + start + "です", "Try this—" + start + "—it is hard", "code-" + start, "_" + start + "_", "P1 P2 S2 G7 D3, then " + start,
	} {
		if r := mustRead(t, text); r.Kind != sharecode.Start || r.Bits(64) != want {
			t.Errorf("%q is read as another code", text)
		}
	}
}

func TestEveryWrongOrSwappedCharacterAndEveryCutIsRefused(t *testing.T) {
	code := strings.ReplaceAll(start, "-", "")
	var typos []string
	for i := range len(code) {
		for _, letter := range alphabet + "U" {
			typos = append(typos, code[:i]+string(letter)+code[i+1:])
		}
		if i > 0 {
			typos = append(typos, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:], code[:i], code[:i]+code[i+1:])
		}
	}
	for _, typo := range typos {
		if _, err := sharecode.Read("#/c/" + typo); typo != code && causeOf(err) != sharecode.CauseDamaged {
			t.Errorf("%s gave %v", typo, err)
		}
	}
}

func TestEachRefusalHasItsCause(t *testing.T) {
	expect := func(want sharecode.Cause, err error) {
		t.Helper()
		if causeOf(err) != want {
			t.Errorf("got %v, want the cause %s", err, want)
		}
	}
	for text, want := range map[string]sharecode.Cause{
		" \n": sharecode.CauseEmpty, "Difficulty is high": sharecode.CauseNotACode, "https://example.org/#/game/abcde23456": sharecode.CauseNotACode,
		"G1" + strings.Repeat("A", sharecode.MaxLength): sharecode.CauseTooLarge, strings.Repeat("x ", 1<<20): sharecode.CauseTooLarge,
	} {
		_, err := sharecode.Read(text)
		expect(want, err)
	}
	expect(sharecode.CauseNewer, mustRead(t, sharecode.NewWriter(sharecode.Start, 2).String()).Expect(sharecode.Start, 1))
	expect(sharecode.CauseNewer, mustRead(t, sharecode.NewWriter('X', 1).String()).Expect(sharecode.Start, 1))
	expect(sharecode.CauseOtherKind, mustRead(t, small).Expect(sharecode.Start, 1))
	for _, misread := range []func(*sharecode.Reader){
		func(r *sharecode.Reader) { r.Bits(3) },
		func(r *sharecode.Reader) { r.Bits(64) },
		func(r *sharecode.Reader) { r.Bits(4); r.Number(299) },
	} {
		r := mustRead(t, small)
		misread(r)
		expect(sharecode.CauseDamaged, r.Close())
	}
}

func TestUnpackingStopsAtItsLimit(t *testing.T) {
	data := make([]byte, 1<<20)
	w := sharecode.NewWriter(sharecode.Game, 1)
	w.Packed(data)
	if r := mustRead(t, w.String()); !bytes.Equal(r.Packed(len(data)), data) || r.Close() != nil {
		t.Errorf("it does not unpack within its limit: %v", r.Close())
	}
	if r := mustRead(t, w.String()); r.Packed(len(data)-1) != nil || causeOf(r.Close()) != sharecode.CauseTooLarge {
		t.Errorf("beyond its limit it gave %v", r.Close())
	}
}
