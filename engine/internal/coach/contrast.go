package coach

import (
	"slices"

	"reversi/engine"
)

// A contrast sets the course that suits one side beside the course that does not.
type contrast struct {
	start       engine.Position
	side        engine.Color
	won, missed course
}

// A finding is something that a side achieves in one course and not in the other.
type finding struct {
	feat feat
	side engine.Color
	// stake is the squares whose colour at the end is put down to it.
	stake []engine.Move
	// Its counts are the side's own: in the course that suits it, and in the other.
	Facts
	squares []engine.Move
}

// A feat is a way to gain. Of two that account for as much, the earlier is nearer to the cause.
type feat int

const (
	cutsDiagonal feat = iota
	holdsDiagonal
	squeezes
	winsCorner
	wedges
	movesAgain
	movesLast
	getsThereFirst
	winsEdge
	sweeps
)

// finished reports whether both courses reach the end of the game, where discs count.
func (c contrast) finished() bool { return c.won.end.Over() && c.missed.end.Over() }

// wipesOut reports whether only the course that suits the side leaves its opponent without a disc.
func (c contrast) wipesOut() bool {
	return c.won.leavesNo(c.side.Opponent()) && !c.missed.leavesNo(c.side.Opponent())
}

// swing is how many discs of the side's final margin the two courses differ by, on some squares.
func (c contrast) swing(squares []engine.Move) int {
	distinct := squaresWhere(c.start.Size(), func(m engine.Move) bool { return slices.Contains(squares, m) })
	return c.won.lead(c.side, distinct) - c.missed.lead(c.side, distinct)
}

func (c contrast) findings() []finding {
	found := c.corners()
	if c.finished() {
		found = slices.Concat(found, c.edges(), c.passes(), c.regions(), c.races(), c.sweeps())
	}
	for i := range found {
		found[i].side = c.side
	}
	return found
}

// corners finds none unless the side's balance of corners is better: a corner that is traded for another is not won.
func (c contrast) corners() (found []finding) {
	size := c.start.Size()
	if c.swing(cornersOf(size)) <= 0 {
		return nil
	}
	var won, stake []engine.Move
	for _, s := range c.won.steps {
		if IsCorner(size, s.move) && s.side == c.side && c.missed.end.At(s.move) != c.side {
			won = append(won, s.move)
			// A corner anchors its two edges and the quarter of the board between them.
			stake = append(stake, squaresWhere(size, func(m engine.Move) bool {
				nearest, _, _ := nearestCorner(size, m)
				return nearest == s.move || m.Col() == s.move.Col() || m.Row() == s.move.Row()
			})...)
		}
	}
	if len(won) == 0 {
		return nil
	}
	// The first corner to fall brings the others.
	corner := won[0]
	add := func(feat feat, square engine.Move, others ...engine.Move) {
		facts := Facts{Square: square.String(), Corner: corner.String()}
		found = append(found, finding{feat: feat, stake: stake, Facts: facts, squares: slices.Compact(append(at(square, corner), others...))})
	}
	add(winsCorner, corner)
	taken, diagonal := c.won.when(corner), diagonalFrom(size, corner)
	firstTurn := c.won.steps[slices.IndexFunc(c.won.steps, func(s step) bool { return s.side == c.side })].before
	for i, s := range c.won.steps[:taken] {
		switch other := c.side.Opponent(); {
		case s.side == other:
			if i > 0 && isDriven(s, corner) {
				add(squeezes, s.move)
			}
		case i > nearSteps:
		case holds(firstTurn, other, diagonal) && holds(s.before, other, diagonal) && !holds(s.after, other, diagonal) &&
			slices.Contains(c.won.steps[taken].flips, diagonal[0]):
			add(cutsDiagonal, s.move, diagonal...)
		case !holds(s.before, c.side, diagonal) && holds(s.after, c.side, diagonal) && !c.missed.soonHolds(c.side, diagonal):
			add(holdsDiagonal, s.move, diagonal...)
		}
	}
	return found
}

// nearSteps is how soon after a move a diagonal or a square must be won to be that move's doing.
const nearSteps = 3

func (c course) near() []step { return c.steps[:min(len(c.steps), nearSteps+1)] }

func (c course) soonHolds(side engine.Color, diagonal []engine.Move) bool {
	return slices.ContainsFunc(c.near(), func(s step) bool { return holds(s.after, side, diagonal) })
}

// holds reports whether a side has a diagonal's X-square, and all else on it that is not empty.
func holds(p engine.Position, side engine.Color, diagonal []engine.Move) bool {
	return p.At(diagonal[0]) == side && !slices.ContainsFunc(diagonal, func(m engine.Move) bool { return p.At(m) == side.Opponent() })
}

// With fewer empty squares than this, everybody is out of safe moves.
const squeezeEmpties = 7

// isDriven reports whether a step opens a corner to the opponent, when no move was safe:
// each was beside an empty corner, or left one to be taken.
func isDriven(s step, corner engine.Move) bool {
	p := s.before
	safe := func(m engine.Move) bool {
		_, x := XSquare(p, m)
		_, c := CSquare(p, m)
		return IsCorner(p.Size(), m) || !x && !c && len(cornersAmong(p.Size(), Replies(p, m))) == 0
	}
	return p.Empties() >= squeezeEmpties && !slices.ContainsFunc(p.Moves(), safe) &&
		!canPlay(p, s.side.Opponent(), corner) && canPlay(s.after, s.side.Opponent(), corner)
}

// edges finds none unless the side does better on the edges as a whole.
func (c contrast) edges() (found []finding) {
	edges, all := edgesOf(c.start.Size()), []engine.Move{}
	for _, e := range edges {
		all = append(all, e.squares...)
	}
	if c.swing(all) <= 0 {
		return nil
	}
	for _, e := range edges {
		facts := Facts{Edge: e.name, Count: c.won.held(c.side, e.squares), BetterCount: c.missed.held(c.side, e.squares)}
		if facts.Count-facts.BetterCount < 2 {
			continue
		}
		found = append(found, finding{feat: winsEdge, stake: e.squares, Facts: facts, squares: e.squares})
		if i := c.won.wedge(c.side, e); i > 0 && c.missed.wedge(c.side, e) == 0 {
			facts.Square = e.squares[i].String()
			found = append(found, finding{feat: wedges, stake: e.squares, Facts: facts, squares: at(e.squares[i], e.squares[i-1], e.squares[i+1])})
		}
	}
	return found
}

// wedge returns where on an edge a side plays between two of its opponent's discs, and later
// flips one of the two. It is 0 if nowhere.
func (c course) wedge(side engine.Color, e edge) int {
	for _, s := range c.steps {
		if i := slices.Index(e.squares, s.move); s.side == side && i > 0 && i < len(e.squares)-1 {
			beside := at(e.squares[i-1], e.squares[i+1])
			if (course{end: s.after}).held(side.Opponent(), beside) == 2 && c.held(side, beside) > 0 && c.end.At(s.move) == side {
				return i
			}
		}
	}
	return 0
}

// With fewer empty squares than this, a pass only says who moves last.
const passEmpties = 3

// passes finds the side's runs of moves, if its balance of passes is better.
func (c contrast) passes() (found []finding) {
	gain := func(side engine.Color) int { return c.won.extraMoves(side) - c.missed.extraMoves(side) }
	if gain(c.side) <= max(0, gain(c.side.Opponent())) {
		return nil
	}
	for steps := c.won.steps; len(steps) > 0; {
		run := finding{feat: movesAgain, Facts: Facts{Square: steps[0].move.String()}}
		side, left := steps[0].side, steps[0].after.Empties()
		for ; len(steps) > 0 && steps[0].side == side; steps = steps[1:] {
			run.squares, run.stake = append(run.squares, steps[0].move), append(run.stake, steps[0].touched()...)
		}
		if run.Count = len(run.squares); side == c.side && run.Count > 1 && left >= passEmpties {
			found = append(found, run)
		}
	}
	return found
}

// A region of more squares than this breaks up before its parity matters.
const largestRegion = 8

// regions finds none unless the side gets the last move in more of them.
func (c contrast) regions() (found []finding) {
	balance := 0
	for _, region := range Regions(c.start) {
		won, missed := c.won.lastIn(region), c.missed.lastIn(region)
		switch {
		case won.side != missed.side.Opponent() || won.side == engine.Empty:
		case won.side != c.side:
			balance--
		default:
			if balance++; len(region) > 1 && len(region) <= largestRegion {
				found = append(found, finding{
					feat: movesLast, stake: slices.Concat(region, won.flips, missed.flips),
					Facts: Facts{Square: won.move.String(), Count: len(region)}, squares: region,
				})
			}
		}
	}
	if balance <= 0 {
		return nil
	}
	return found
}

// races finds squares that the side soon plays, and that its opponent plays in the other course.
func (c contrast) races() (found []finding) {
	for _, s := range c.won.near() {
		if lost := c.missed.lastIn(at(s.move)); s.side == c.side && lost.side == c.side.Opponent() && !IsCorner(c.start.Size(), s.move) {
			found = append(found, finding{
				feat: getsThereFirst, stake: append(s.touched(), lost.flips...), Facts: Facts{Square: s.move.String()}, squares: at(s.move),
			})
		}
	}
	return found
}

// sweeps finds the side's moves that flip discs for good which it lacks at the end of the other course.
func (c contrast) sweeps() (found []finding) {
	for i, s := range c.won.steps {
		swept := slices.DeleteFunc(slices.Clone(s.flips), func(disc engine.Move) bool {
			return !c.won.keeps(i, disc) || c.missed.end.At(disc) == c.side
		})
		if s.side == c.side && len(swept) >= 2 {
			squares := append(at(s.move), swept...)
			found = append(found, finding{feat: sweeps, stake: squares, Facts: Facts{Square: s.move.String(), Count: len(swept)}, squares: squares})
		}
	}
	return found
}
