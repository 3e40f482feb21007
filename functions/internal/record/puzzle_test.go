package record

import (
	"strings"
	"testing"
)

func TestABadPuzzleResultNamesItsField(t *testing.T) {
	const board = "--------------OX----XO-------------- X"
	for i, c := range []struct {
		spoil func(*PuzzleResult)
		want  string
	}{
		{func(*PuzzleResult) {}, ""},
		{func(r *PuzzleResult) { r.Outcome = "won" }, "outcome"},
		{func(r *PuzzleResult) { r.Day = "2026-02-30" }, "day"},
		{func(r *PuzzleResult) { r.Puzzle = "" }, "puzzle"},
		{func(r *PuzzleResult) { r.ID = "a b" }, "id"},
		{func(r *PuzzleResult) { r.Mistake.Best = "a1" }, "mistake"},
		{func(r *PuzzleResult) { r.Mistake.Played = "c2b2" }, "mistake"},
		{func(r *PuzzleResult) { r.Mistake.Board = "" }, "mistake"},
		{func(r *PuzzleResult) { r.Mistake.Board += strings.Repeat(" ", 100) }, "mistake"},
	} {
		r := PuzzleResult{ID: "a", Puzzle: "m-1", Outcome: "missed", Mistake: Mistake{Board: board, Played: "c2", Best: "b3"}}
		c.spoil(&r)
		if err := r.check(); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), "result's "+c.want) {
			t.Errorf("case %d: %v", i, err)
		}
	}
}
