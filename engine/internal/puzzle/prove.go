package puzzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"reversi/engine"
	"reversi/engine/bot"
	"reversi/engine/internal/coach"
)

const (
	minEmpties, maxEmpties = 4, 14
	minMoves               = 3
	// maxTurns bounds the positions in which the solver may come to move. With more, nearly anything wins after the first move.
	maxTurns = 24
)

// The ways in which a position is no puzzle.
var (
	errEmpties  = fmt.Errorf("a puzzle has %d to %d empty squares", minEmpties, maxEmpties)
	errFewMoves = fmt.Errorf("a puzzle has at least %d legal moves", minMoves)
	errNoAnswer = errors.New("a puzzle has exactly one move that wins, or that draws where none wins")
	errLoose    = fmt.Errorf("the ways to solve it pass through more than %d positions", maxTurns)
)

// A prover works out one puzzle. It breaks every tie by a rule of its own, so a change of search or weights changes nothing.
type prover struct {
	ctx    context.Context
	solver *bot.Engine
	known  map[engine.Position][]Choice
	turns  int
}

func newProver(ctx context.Context, solver *bot.Engine) *prover {
	return &prover{ctx: ctx, solver: solver, known: map[engine.Position][]Choice{}}
}

// Prove returns the puzzle in a position, or says why there is none.
func Prove(ctx context.Context, solver *bot.Engine, position engine.Position) (Puzzle, error) {
	p := newProver(ctx, solver)
	if err := p.check(position); err != nil {
		return Puzzle{}, err
	}
	return p.prove(position)
}

// check looks at the first move only.
func (p *prover) check(position engine.Position) error {
	switch {
	case position.Empties() < minEmpties || position.Empties() > maxEmpties:
		return errEmpties
	case len(position.Moves()) < minMoves:
		return errFewMoves
	case p.scored(position)[0].Score < 0 || p.scored(position)[1].Right:
		return cmp.Or(p.ctx.Err(), errNoAnswer)
	}
	return nil
}

func (p *prover) prove(position engine.Position) (Puzzle, error) {
	p.turns = 0
	puzzle := Puzzle{Position: position, Choices: p.defended(position)}
	if p.turns > maxTurns {
		return Puzzle{}, errLoose
	}
	p.refute(position, puzzle.Choices)
	praise := coach.For(position, playOf(puzzle.Choices[0]), playOf(tempting(position, puzzle.Choices[1:])))
	// A count of moves or frontier discs that the lines do not bear out would be padding.
	if praise.Play != "" || praise.Kind == coach.TakesCorner || praise.Kind == coach.ForcesPass {
		puzzle.Praise = praise
	}
	return puzzle, p.ctx.Err()
}

// scored returns the moves of an unfinished game, best first, and equals in the order of the squares.
func (p *prover) scored(position engine.Position) []Choice {
	if choices, known := p.known[position]; known {
		return choices
	}
	values, _ := p.solver.Analyze(p.ctx, position, bot.Limits{}) // It fails only if the game is over.
	choices := make([]Choice, len(values))
	for i, v := range values {
		choices[i] = Choice{Move: v.Move, Score: int(v.Score), Right: cmp.Compare(v.Score, 0) == cmp.Compare(values[0].Score, 0)}
	}
	slices.SortFunc(choices, func(a, b Choice) int {
		return cmp.Or(b.Score-a.Score, a.Move.Row()-b.Move.Row(), a.Move.Col()-b.Move.Col())
	})
	p.known[position] = choices
	return choices
}

// defended returns the solver's choices, with the defence to each right one and all that follows it.
func (p *prover) defended(position engine.Position) []Choice {
	choices := slices.Clone(p.scored(position))
	p.turns++
	for i := 0; i < len(choices) && choices[i].Right && p.turns <= maxTurns; i++ {
		next := after(position, choices[i].Move)
		for !next.Over() && next.Turn() != position.Turn() {
			reply := p.bestDefence(next)
			choices[i].Line, next = append(choices[i].Line, reply), after(next, reply)
		}
		if !next.Over() {
			choices[i].Next = p.defended(next)
		}
	}
	return choices
}

// bestDefence returns a move that loses least. Among equals, it leaves the solver the smallest share of right moves.
func (p *prover) bestDefence(position engine.Position) engine.Move {
	choices := p.scored(position)
	ease := func(c Choice) float64 {
		next := after(position, c.Move)
		if next.Over() || next.Turn() == position.Turn() {
			return 1
		}
		replies := p.scored(next)
		return float64(len(replies)-len(wrongOf(replies))) / float64(len(replies))
	}
	return slices.MinFunc(choices, func(a, b Choice) int {
		if a.Score != b.Score {
			return b.Score - a.Score
		}
		return cmp.Compare(ease(a), ease(b))
	}).Move
}

// refute gives every wrong move from here on its line and its reason.
func (p *prover) refute(position engine.Position, choices []Choice) {
	for i := range choices {
		c := &choices[i]
		if c.Right {
			p.refute(after(after(position, c.Move), c.Line...), c.Next)
			continue
		}
		for next := after(position, c.Move); !next.Over(); next = after(next, c.Line[len(c.Line)-1]) {
			c.Line = append(c.Line, p.scored(next)[0].Move)
		}
		c.Blame = coach.Against(position, playOf(*c), playOf(choices[0]))
	}
}

func wrongOf(choices []Choice) []Choice {
	return slices.DeleteFunc(slices.Clone(choices), func(c Choice) bool { return c.Right })
}

// playOf follows a choice to the end of the game.
func playOf(c Choice) coach.Play {
	play := coach.Play{Move: c.Move, Margin: coach.Margin{Score: float64(c.Score), Exact: true}, Line: slices.Clone(c.Line)}
	for len(c.Next) > 0 {
		c = c.Next[0]
		play.Line = append(append(play.Line, c.Move), c.Line...)
	}
	return play
}

// after plays moves that are known to be legal.
func after(position engine.Position, moves ...engine.Move) engine.Position {
	for _, move := range moves {
		position, _ = position.Play(move)
	}
	return position
}
