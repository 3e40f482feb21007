package search

import (
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// endgame searches to the end of the game with a null window, in whole discs.
// A score above alpha is a lower bound on the margin, and any other an upper
// bound. The bound is a proof if s.guesses did not rise meanwhile.
func (s *Searcher) endgame(b bitboard.Board, empties, alpha, static int) int {
	s.nodes++
	if s.interrupted() {
		return 0
	}
	k := keyOf(b, s.salt)
	slots := s.tables.endgame.bucket(k)
	prefetch(slots)
	moves := s.geometry.Moves(b)
	if moves.IsEmpty() {
		if s.geometry.Moves(b.Pass()).IsEmpty() {
			return s.geometry.FinalScore(b)
		}
		s.changeSides(empties)
		score := -s.endgame(b.Pass(), empties, -alpha-1, unknown)
		s.changeSides(empties)
		return score
	}
	if ceiling, cut := stabilityCut(s.geometry, b, empties, alpha); cut {
		return ceiling
	}
	known := slots.find(k)
	if bound, cut := s.tableCut(known, alpha); cut {
		return bound
	}
	if s.certainty < proven {
		if bound, cut := s.guess(b, empties, alpha, static); cut {
			return bound
		}
	}

	guessesBefore := s.guesses
	score, best := s.transpositionCut(b, empties, moves, alpha)
	if score <= alpha {
		score, best = s.endgameMoves(b, empties, moves, known.move(), alpha)
	}
	if !s.stopped {
		trust := s.certainty
		if s.guesses == guessesBefore {
			trust = proven
		}
		lower, upper, move := boundsOf(score, best, alpha, alpha+1)
		slots.store(k, newEntry(lower, upper, move, int(trust), empties, s.age))
	}
	return score
}

// guess returns a bound that settles the window, if a shallow search makes it likely enough for this pass.
func (s *Searcher) guess(b bitboard.Board, empties, alpha, static int) (bound int, cut bool) {
	if empties < endgameCutEmpties {
		return 0, false
	}
	if static == unknown {
		static = s.evaluate(b, empties)
	}
	// Margins are even, so the window runs between the even scores around alpha.
	below := alpha &^ 1
	if bound, cut = s.probCut(b, empties, below*eval.Disc+eval.Disc-1, below*eval.Disc+eval.Disc, static, s.profile.endgame[empties][s.certainty]); !cut {
		return 0, false
	}
	s.guesses++
	if bound >= (below+1)*eval.Disc {
		return below + 2, true
	}
	return below, true
}

// tableCut returns a stored bound that settles the window, if it is certain enough for this pass.
func (s *Searcher) tableCut(known entry, alpha int) (bound int, cut bool) {
	trust := certainty(known.quality())
	if trust < s.certainty || known.lower() <= alpha && known.upper() > alpha {
		return 0, false
	}
	if trust < proven {
		s.guesses++
	}
	if known.lower() > alpha {
		return known.lower(), true
	}
	return known.upper(), true
}

// transpositionCut looks in the table for a move that is already known to beat alpha.
func (s *Searcher) transpositionCut(b bitboard.Board, empties int, moves bitboard.Bits, alpha int) (int, bitboard.Square) {
	if empties < transpositionEmpties || !s.childrenUseTable(empties) {
		return -infinity, bitboard.NoSquare
	}
	// All the buckets are asked for before any is read, so that their waits overlap.
	keys := s.childKeys[:0]
	for rest := moves; !rest.IsEmpty(); rest = rest.Rest() {
		k := keyOf(s.geometry.Play(b, rest.First()), s.salt)
		prefetch(s.tables.endgame.bucket(k))
		keys = append(keys, k)
	}
	for _, k := range keys {
		if known := s.tables.endgame.bucket(k).find(k); -known.upper() > alpha {
			if bound, cut := s.tableCut(known, -alpha-1); cut {
				return -bound, moves.First()
			}
		}
		moves = moves.Rest()
	}
	return -infinity, bitboard.NoSquare
}

// stabilityCut returns the most that the opponent's stable discs leave to the mover, if that is at most alpha.
func stabilityCut(g *bitboard.Geometry, b bitboard.Board, empties, alpha int) (ceiling int, cut bool) {
	// Few discs are stable while many squares are empty, so only a high alpha is worth the count.
	if alpha < 2*empties-16 || g.Area-2*b.Opponent.Count() > alpha {
		return 0, false
	}
	ceiling = g.Area - 2*g.Stable(b.Opponent, g.Empty(b)).Count()
	return ceiling, ceiling <= alpha
}

// endgameMoves searches some moves of a board until one beats alpha.
func (s *Searcher) endgameMoves(b bitboard.Board, empties int, moves bitboard.Bits, hint bitboard.Square, alpha int) (int, bitboard.Square) {
	p := &s.frames[empties].picker
	p.start(s.geometry, b, moves, hint)
	bestScore, best := -infinity, bitboard.NoSquare
	for bestScore <= alpha {
		if p.mustRank() {
			s.rankByOutcome(p.takeUnranked(s.geometry, b), b, empties, endgameRanking(empties, alpha))
		}
		c := p.pick()
		if c == nil {
			break
		}
		var score int
		if s.team != nil && empties >= splitEmpties && s.childrenUseTable(empties) {
			var searched bool
			if score, searched = s.sharedMove(b, empties, c, alpha, best == bitboard.NoSquare); !searched {
				p.putBack()
				continue
			}
		} else {
			score = s.endgameMove(b, empties, c, alpha)
		}
		if s.stopped {
			break
		}
		if score > bestScore {
			bestScore, best = score, c.square
		}
	}
	return bestScore, best
}

// endgameMove returns a bound on one move, from the solver that suits the empties left.
func (s *Searcher) endgameMove(b bitboard.Board, empties int, c *candidate, alpha int) int {
	if s.childrenUseTable(empties) {
		return -s.endgame(s.play(b, empties, c.square, c.flips), empties-1, -alpha-1, int(c.static))
	}
	if s.certainty < roughPasses && empties-1 == s.solver.MostEmpties() {
		if bound, cut := s.guess(s.play(b, empties, c.square, c.flips), empties-1, -alpha-1, int(c.static)); cut {
			return -bound
		}
	}
	score, nodes := s.solver.Solve(b.Play(c.square, c.flips), -alpha-1)
	s.nodes += nodes
	return -score
}

// childrenUseTable reports whether the boards after a move are too large for the solver's kernels.
func (s *Searcher) childrenUseTable(empties int) bool { return empties-1 > s.solver.MostEmpties() }
