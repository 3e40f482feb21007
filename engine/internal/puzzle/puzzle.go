// Package puzzle mines endgames with one right move, proves and rates them, and writes the site's sets.
// See docs/puzzles.md.
package puzzle

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/coach"
	"reversi/engine/internal/packed"
)

// A Puzzle is a position and all that can happen in solving it, so that the page needs no engine.
type Puzzle struct {
	Position engine.Position
	// Choices has every legal move, best first. Only the first is right.
	Choices []Choice
	// Praise speaks for the answer, beside the wrong move that tempts most.
	Praise coach.Reason
	// Rating is on the scale of its size's ladder.
	Rating int
}

// A Choice is one of the solver's moves.
type Choice struct {
	Move engine.Move
	// Score is the solver's final margin with perfect play.
	Score int
	// Right says that it keeps the result.
	Right bool
	// Line is the best defence to a right move, up to the solver's next turn. After a wrong one it is perfect play to the end.
	Line []engine.Move
	// Next follows a right move, unless the game is over.
	Next []Choice
	// Blame speaks against a wrong move.
	Blame coach.Reason
}

// ID names a position in any orientation and with either colour to move. Players' progress is stored under it.
func ID(position engine.Position) string {
	g, board := bitboard.ForSize(position.Size()), packed.Board(position)
	images := make([]string, bitboard.Symmetries)
	for symmetry := range images {
		mover, opponent := g.Image(board.Mover, symmetry), g.Image(board.Opponent, symmetry)
		for sq := range g.Mask.All {
			switch {
			case mover.Has(sq):
				images[symmetry] += "X"
			case opponent.Has(sq):
				images[symmetry] += "O"
			default:
				images[symmetry] += "-"
			}
		}
	}
	sum := sha256.Sum256([]byte(slices.Min(images)))
	return fmt.Sprintf("%d-%x", g.Size, sum[:4])
}

// String gives the board and every move's score, as a line of an OBF file.
func (p Puzzle) String() string {
	var text strings.Builder
	text.WriteString(p.Position.String() + ";")
	for _, c := range p.Choices {
		fmt.Fprintf(&text, " %v:%+d;", c.Move, c.Score)
	}
	return text.String()
}

// Kinds are the puzzle's tags: the kinds of reason against the tempting wrong move, and for the answer.
func (p Puzzle) Kinds() (kinds []coach.Kind) {
	for _, kind := range []coach.Kind{tempting(p.Position, p.Choices[1:]).Blame.Kind, p.Praise.Kind} {
		if kind != "" {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// tempting returns the move that a newcomer sees first: a corner, and otherwise the one that flips most.
func tempting(position engine.Position, choices []Choice) Choice {
	g := bitboard.ForSize(position.Size())
	appeal := func(c Choice) int {
		if g.Corners.Has(g.Square(c.Move.Col(), c.Move.Row())) {
			return g.Area + len(position.Flips(c.Move))
		}
		return len(position.Flips(c.Move))
	}
	return slices.MaxFunc(choices, func(a, b Choice) int { return appeal(a) - appeal(b) })
}
