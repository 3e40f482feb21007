package coach

import (
	"slices"

	"reversi/engine"
)

// feats gives each one's kind when a move allows it to the opponent, misses it, or achieves it. A feat that is
// as much one side's gain as the other's loss is only said to be allowed. Its weight is less where it is often
// just the way in which another gain is collected.
var feats = map[feat]struct {
	allowed, missed, achieved Kind
	weight                    int
}{
	cutsDiagonal:   {AllowsCut, MissesCut, CutsDiagonal, 15},
	holdsDiagonal:  {AllowsHold, MissesHold, HoldsDiagonal, 15},
	squeezes:       {RunsOut, MissesSqueeze, Squeezes, 15},
	winsCorner:     {LosesCorner, ForgoesCorner, GainsCorner, 15},
	wedges:         {AllowsWedge, MissesWedge, MakesWedge, 13},
	movesAgain:     {MustPass, MissesRun, GainsRun, 11},
	movesLast:      {LosesParity, "", GainsParity, 11},
	getsThereFirst: {LosesSquare, "", GainsSquare, 10},
	winsEdge:       {LosesEdge, "", GainsEdge, 10},
	sweeps:         {AllowsSweep, MissesSweep, Sweeps, 7},
}

// A comparison is the courses after a better and a worse move of one position.
type comparison struct {
	// ours is the mover's view of them, and theirs the opponent's.
	ours, theirs contrast
	// play is the Play of its facts.
	play string
}

// compare fails unless both plays have lines, and both or neither reach the end.
func compare(p engine.Position, better, worse Play) (comparison, bool) {
	good, bad := courseOf(p, better), courseOf(p, worse)
	c := comparison{contrast{p, p.Turn(), good, bad}, contrast{p, p.Turn().Opponent(), bad, good}, "found"}
	if better.Exact && worse.Exact {
		c.play = "best"
	}
	return c, len(good.steps) > 0 && len(bad.steps) > 0 && good.end.Over() == bad.end.Over()
}

// cause returns the finding that accounts for most of the difference, if any accounts for a third.
// Lines that stop short of the end show only corners, and the first finding of the nearest feat is taken.
func (c comparison) cause(found []finding) (cause finding, ok bool) {
	slices.SortStableFunc(found, func(a, b finding) int { return int(a.feat - b.feat) })
	us := c.ours.side
	loss, most := c.ours.won.end.Margin(us)-c.ours.missed.end.Margin(us), 0
	for _, f := range found {
		if !c.ours.finished() {
			return f, true
		}
		// Beyond the loss, a swing is made up for elsewhere.
		swing := min(c.ours.swing(f.stake), loss)
		if weight := swing * feats[f.feat].weight; 3*swing >= loss && weight > most {
			cause, most = f, weight
		}
	}
	return cause, most > 0
}

// Against gives the reason why a move is worse than the best, from what happens after each.
// It takes the caller's word that it is worse.
func Against(p engine.Position, move, best Play) Reason {
	p = p.Settled()
	c, ok := compare(p, best, move)
	bad, legal := outcomeOf(p, move.Move)
	good, bestLegal := outcomeOf(p, best.Move)
	if !legal || !bestLegal {
		return Reason{}
	}
	// A wipe-out that is far off is only how some other fault is collected.
	r, isNear := c.wipeout()
	if ok && !isNear {
		if fault := c.fault(bad, good); fault.Kind != "" {
			r = fault
		}
	}
	// Where the end is proven, a count of moves or discs that it does not bear out would be padding.
	if r.Kind == "" && (!ok || c.play == "found") {
		r = blameShape(bad, good)
	}
	return r.by(p.Turn(), best.Move)
}

// wipeout gives the reason if a side loses its last disc in one line only. The other line need not be finished.
func (c comparison) wipeout() (r Reason, isNear bool) {
	kind, view := AllowsWipeout, c.theirs
	if !view.wipesOut() {
		kind, view = MissesWipeout, c.ours
	}
	if !view.wipesOut() {
		return Reason{}, false
	}
	last := len(view.won.steps) - 1
	square := view.won.steps[last].move
	facts := Facts{Square: square.String(), Better: c.ours.won.steps[0].move.String()}
	return c.worded(kind, finding{Facts: facts, squares: at(square)}), last <= nearSteps
}

func (c comparison) fault(bad, good outcome) Reason {
	missed := slices.DeleteFunc(c.ours.findings(), func(f finding) bool { return feats[f.feat].missed == "" })
	found := append(c.theirs.findings(), missed...)
	f, ok := c.cause(found)
	if !ok {
		return c.shortOfMoves(good.move)
	}
	// A corner that is given or passed up at once needs no deeper reason.
	for _, g := range found {
		if f.feat <= winsCorner && g.feat == winsCorner {
			if r := c.cornerAtOnce(g, bad, good); r.Kind != "" {
				return r
			}
		}
	}
	kind := feats[f.feat].allowed
	if f.side == bad.mover {
		kind = feats[f.feat].missed
	}
	if kind == MissesRun && good.forcesPass() && len(bad.replies) > 0 && f.squares[0] == good.move {
		return missesPass(bad, good)
	}
	f.Better = good.move.String()
	return c.worded(kind, f)
}

// cornerAtOnce gives the reason that can be seen on the board, if the corner that changes hands has one.
func (c comparison) cornerAtOnce(f finding, bad, good outcome) (r Reason) {
	corner, lost := f.squares[0], c.theirs.won
	xCorner, x := XSquare(bad.before, bad.move)
	_, beside := CSquare(bad.before, bad.move)
	switch {
	case f.side == bad.mover && good.move == corner && !bad.takesCorner():
		r = missesCorner(corner)
	case f.side == bad.mover:
		return r
	case slices.Contains(bad.corners, corner) && !slices.Contains(good.corners, corner):
		r = givesCorner(bad, corner)
	case xCorner != corner || !slices.Contains(lost.steps[lost.when(corner)].flips, bad.move):
		return r
	case x:
		r = onXSquare(corner)
	case beside:
		r = onCSquare(corner)
	}
	if r.Kind != "" {
		r.Play = c.play
	}
	return r
}

// With more moves than this to choose from, nobody is short of them.
const shortMoves = 6

// shortOfMoves compares the mover's choice of moves as late as both of two unfinished lines allow.
func (c comparison) shortOfMoves(better engine.Move) Reason {
	good, bad := c.ours.won.steps, c.ours.missed.steps
	for i := min(len(good), len(bad)) - 1; i > 0 && !c.ours.finished(); i-- {
		if good[i].side != c.ours.side || bad[i].side != c.ours.side {
			continue
		}
		if few, many := len(bad[i].before.Moves()), len(good[i].before.Moves()); few <= shortMoves && many >= few+3 {
			return c.worded(LosesMobility, finding{Facts: Facts{Count: few, BetterCount: many, Better: better.String(), Later: i}})
		}
		break
	}
	return Reason{}
}

// For gives the reason for a move, from what it achieves that a worse rival does not.
// With no such rival or difference, it gives what can be seen on the board.
func For(p engine.Position, move, rival Play) Reason {
	p = p.Settled()
	plain := Praise(p, move.Move)
	if c, ok := compare(p, move, rival); ok && plain.Kind != WinsGame && plain.Kind != TakesCorner {
		f, found := c.cause(c.ours.findings())
		if found && (f.feat != movesAgain || plain.Kind != ForcesPass) {
			f.Rival = rival.Move.String()
			plain = c.worded(feats[f.feat].achieved, f)
		}
	}
	return plain.by(p.Turn(), engine.Move{})
}

func (c comparison) worded(kind Kind, f finding) Reason {
	f.Play = c.play
	return Reason{Kind: kind, Text: sentence(kind, f.Facts, c.ours.side), Squares: f.squares, Facts: f.Facts}
}
