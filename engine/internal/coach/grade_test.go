package coach

import (
	"strings"
	"testing"

	"reversi/engine"
)

func withEmpties(t *testing.T, size, empties int) engine.Position {
	t.Helper()
	p, err := engine.ParsePosition(strings.Repeat("-", empties) + "O" + strings.Repeat("X", size*size-empties-1) + " X")
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestGradesGoByTheCostAndItsCertainty(t *testing.T) {
	p := withEmpties(t, 6, 20) // Here estimates are out by the least.
	for _, c := range []struct {
		move, best       float64
		exact, estimated Grade
	}{
		{4, 4, Best, Best}, {2, 4, Good, Good}, {0, 2, Mistake, Good}, {-2, 0, Mistake, Good},
		{2, 6, Inaccuracy, Good}, {2, 7, Inaccuracy, Inaccuracy}, {2, 8, Mistake, Inaccuracy}, {2, 10, Mistake, Mistake},
		{2, 14, Blunder, Mistake}, {2, 16, Blunder, Blunder},
	} {
		move := MarginIn(p, c.move, true)
		exact, estimated := Judge(p, move, MarginIn(p, c.best, true)).Grade, Judge(p, move, MarginIn(p, c.best, false)).Grade
		if exact != c.exact || estimated != c.estimated {
			t.Errorf("%+v: got %s and %s", c, exact, estimated)
		}
	}
}

func TestAnEstimateAcquitsAndConvictsOnlyBeyondItsError(t *testing.T) {
	p := withEmpties(t, 8, 24) // Here a value is likely to be out by 3, and a cost by 4.
	for _, c := range []struct {
		move, best      float64
		asGood, unclear bool
		grade           Grade
	}{
		{-2, -2, true, false, Best}, {-2.2, -2, false, true, Best}, {0, 2, false, true, Good}, {10, 12, true, false, Good},
		{-12, -10, true, false, Good}, {10, 14, false, true, Good}, {10, 16, false, false, Good}, {10, 17, false, false, Inaccuracy},
	} {
		got := Judge(p, MarginIn(p, c.move, false), MarginIn(p, c.best, false))
		if got.AsGood != c.asGood || got.Unclear != c.unclear || got.Grade != c.grade || got.Cost.Error != 4 {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
	if got := Judge(p, MarginIn(p, 10, true), MarginIn(p, 12, true)); !got.IsWorse() || got.Cost.Error != 0 {
		t.Errorf("proven to be two discs worse: %+v", got)
	}
}

func TestAnEstimateHasTheErrorOfItsSizeAndPhase(t *testing.T) {
	for _, c := range []struct {
		size, empties int
		want          float64
	}{{6, 20, 2}, {8, 5, 2}, {8, 22, 2}, {8, 23, 3}, {8, 62, 3}, {10, 30, 6}, {10, 31, 4}, {10, 96, 2}} {
		if got := MarginIn(withEmpties(t, c.size, c.empties), 0, false).Error; got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
