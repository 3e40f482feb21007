// Package train makes Expert's weights from self-play. Only the command-line tool links it.
package train

import "slices"

// generation is a round of self-play with the weights of the round before, and a fit.
type generation struct {
	games int
	// depth is that of the search for each move, until exact empties are left. See also earlyDepth.
	depth, exact int
	// exploration is the chance of a random move. A search spends most of its
	// time after bad moves, so the games need some too.
	exploration float64
	// hindsight is the share of a board's target that comes from the next
	// board's, rather than from its own search: the lambda of temporal-difference
	// learning. At 1 the solved ending reaches the first move, but so does the
	// luck of all the play between. It falls as the searches become trustworthy.
	hindsight float32
	// window is how many generations of games the fit learns from, this one included.
	window int
	// The fit goes through them epochs times, at a rate that falls to zero.
	epochs int
	rate   float32
}

func times(count int, g generation) []generation { return slices.Repeat([]generation{g}, count) }

// A generation carries what the endings teach only some plies towards the opening, so each plan begins with many small ones.
var plans = map[int][]generation{
	6: slices.Concat(
		times(1, generation{20_000, 1, 8, 0, 1, 1, 1, 0.006}),
		times(5, generation{30_000, 1, 8, 0.03, 0.85, 1, 1, 0.006}),
		times(2, generation{100_000, 2, 9, 0.05, 0.7, 1, 1, 0.009}),
		times(2, generation{250_000, 4, 11, 0.05, 0.5, 2, 1, 0.006}),
	),
	8: slices.Concat(
		times(1, generation{20_000, 1, 8, 0, 1, 1, 1, 0.006}),
		times(12, generation{20_000, 1, 8, 0.03, 0.9, 1, 1, 0.005}),
		times(4, generation{60_000, 2, 9, 0.04, 0.8, 1, 1, 0.007}),
		times(1, generation{200_000, 2, 11, 0.05, 0.7, 1, 1, 0.009}),
		times(1, generation{500_000, 2, 12, 0.06, 0.6, 2, 1, 0.008}),
		times(1, generation{600_000, 4, 13, 0.06, 0.5, 2, 2, 0.006}),
		times(1, generation{700_000, 4, 14, 0.05, 0.5, 3, 2, 0.005}),
	),
	10: slices.Concat(
		times(1, generation{10_000, 1, 6, 0, 1, 1, 1, 0.003}),
		times(20, generation{8_000, 1, 6, 0.02, 0.92, 1, 1, 0.003}),
		times(4, generation{30_000, 1, 7, 0.03, 0.85, 1, 1, 0.005}),
		times(2, generation{100_000, 2, 8, 0.03, 0.7, 2, 1, 0.006}),
	),
}

// refining is the number of generations at the end of each plan that improve a net which already plays well.
const refining = 2
