package search

import "reversi/engine/internal/eval"

// These settle speed and strength, never whether a proof is right.
// They were tuned on self-play, and on Edax's hard-20 and hard-25 problems.

// Multi-ProbCut.
const (
	// A midgame cut needs the shallow result to clear the window by this many hundredths of a standard error.
	midgameConfidence = 110
	// The evaluation alone must clear it by this percentage of the usual confidence.
	midgameStaticConfidence = 260
	endgameStaticConfidence = 400
	// The shallow search gains two plies for each so many plies of the deep one, or empties of the ending.
	midgameDepthPerStep   = 4
	endgameEmptiesPerStep = 4
	endgameCutEmpties     = 10
	// The first passes also guess at the largest boards that the kernels take. Later ones prove them, for the proof to reuse.
	roughPasses = 2
)

// Move ordering.
const (
	midgameReplyCost = 12
	endgameReplyCost = 50
	// From this depth, or these empties, moves are ordered by a search rather than by the evaluation.
	midgameLookaheadDepth   = 8
	endgameLookaheadEmpties = 17
	// A move this far below alpha is not looked at closely.
	midgameHopeless = 13 * eval.Disc
	endgameHopeless = 6 * eval.Disc
	// A move this far above alpha will cut, so more counts for only surplusShare sixteenths.
	comfortable  = 2 * eval.Disc
	surplusShare = 5
	// From proofCostEmpties up, the solver also guesses at the size of each move's proof.
	proofCostEmpties = 13
	stableDiscGain   = 22
	frontierCost     = 15
	discCost         = 8
)

// Where each part of the solver begins, in empty squares.
const (
	// The midgame deepens until its leaves have this many.
	solverHandover = 12
	// At or below this many the proof is quick, and needs no selective pass to guide it.
	directSolveEmpties   = 15
	transpositionEmpties = 12
)
