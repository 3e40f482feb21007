package coach

import (
	"slices"

	"reversi/engine"
)

// A Play is a move, its margin, and the best play that follows it.
type Play struct {
	Move engine.Move
	Margin
	Line []engine.Move
}

// A course is a Play replayed. Its first step is the move itself.
type course struct {
	steps []step
	end   engine.Position
}

type step struct {
	before, after engine.Position
	side          engine.Color
	move          engine.Move
	flips         []engine.Move
}

// courseOf stops at the first move that is illegal.
func courseOf(p engine.Position, play Play) course {
	c := course{end: p}
	for _, move := range append(at(play.Move), play.Line...) {
		after, err := c.end.Play(move)
		if err != nil {
			break
		}
		c.steps, c.end = append(c.steps, step{c.end, after, c.end.Turn(), move, c.end.Flips(move)}), after
	}
	return c
}

// when returns the index of the step that fills a square, or -1.
func (c course) when(square engine.Move) int {
	return slices.IndexFunc(c.steps, func(s step) bool { return s.move == square })
}

// held counts the squares that a side has at the end.
func (c course) held(side engine.Color, squares []engine.Move) (count int) {
	for _, square := range squares {
		if c.end.At(square) == side {
			count++
		}
	}
	return count
}

// leavesNo reports whether a side ends without a disc.
func (c course) leavesNo(side engine.Color) bool {
	black, white := c.end.Discs()
	return side == engine.Black && black == 0 || side == engine.White && white == 0
}

// lead is how many more of the squares a side has at the end than its opponent has.
func (c course) lead(side engine.Color, squares []engine.Move) int {
	return c.held(side, squares) - c.held(side.Opponent(), squares)
}

// lastIn returns the last step that is played in a region. It has no side if there is none.
func (c course) lastIn(region []engine.Move) step {
	for _, s := range slices.Backward(c.steps) {
		if slices.Contains(region, s.move) {
			return s
		}
	}
	return step{}
}

// extraMoves counts the times that a side moves again because its opponent must pass.
func (c course) extraMoves(side engine.Color) (count int) {
	for i, s := range c.steps[1:] {
		if s.side == side && c.steps[i].side == side {
			count++
		}
	}
	return count
}

// keeps reports whether a disc stays as it is from a step to the end.
func (c course) keeps(from int, disc engine.Move) bool {
	return !slices.ContainsFunc(c.steps[from+1:], func(s step) bool { return slices.Contains(s.flips, disc) })
}

func (s step) touched() []engine.Move { return append(at(s.move), s.flips...) }
