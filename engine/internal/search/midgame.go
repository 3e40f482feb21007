package search

import (
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// midgame is a fail-soft principal-variation search. A pass costs no depth.
// static is the board's evaluation, if the caller has it.
func (s *Searcher) midgame(b bitboard.Board, empties, depth, alpha, beta, static int) int {
	if depth == 0 {
		if static == unknown {
			static = s.evaluate(b, empties)
		}
		return static
	}
	s.nodes++
	var k key
	var slots *bucket
	if depth > 1 {
		k = keyOf(b, s.salt)
		slots = s.tables.midgame.bucket(k)
		prefetch(slots)
	}
	moves := s.geometry.Moves(b)
	if moves.IsEmpty() {
		if s.geometry.Moves(b.Pass()).IsEmpty() {
			return s.geometry.FinalScore(b) * eval.Disc
		}
		s.changeSides(empties)
		score := -s.midgame(b.Pass(), empties, depth, -beta, -alpha, unknown)
		s.changeSides(empties)
		return score
	}
	if depth == 1 {
		return s.lastPly(b, empties, moves, beta)
	}
	if s.interrupted() {
		return 0
	}

	mayCut := beta-alpha == 1 && s.profile.selective
	if mayCut && static == unknown {
		static = s.evaluate(b, empties)
	}
	known := slots.find(k)
	if known.quality() >= depth {
		if known.lower() >= beta || known.lower() == known.upper() {
			return known.lower()
		}
		if known.upper() <= alpha {
			return known.upper()
		}
	}
	if mayCut {
		if bound, cut := s.probCut(b, empties, alpha, beta, static, s.profile.midgameCut(empties, depth)); cut {
			return bound
		}
		if known.move() == bitboard.NoSquare && depth > 3 {
			known = slots.find(k) // the shallow search may have left a move
		}
	}

	score, best := s.midgameMoves(b, empties, moves, known.move(), depth, alpha, beta)
	if !s.stopped {
		lower, upper, move := boundsOf(score, best, alpha, beta)
		slots.store(k, newEntry(lower, upper, move, depth, depth, s.age))
	}
	return score
}

// midgameMoves searches some moves of a board. If it is interrupted, it returns the best of those it finished.
func (s *Searcher) midgameMoves(b bitboard.Board, empties int, moves bitboard.Bits, hint bitboard.Square, depth, alpha, beta int) (int, bitboard.Square) {
	p := &s.frames[empties].picker
	p.start(s.geometry, b, moves, hint)
	bestScore, best := -infinity, bitboard.NoSquare
	for {
		if p.mustRank() {
			if list := p.takeUnranked(s.geometry, b); depth <= 2 {
				s.rankByHistory(list, empties)
			} else {
				s.rankByOutcome(list, b, empties, midgameRanking(depth, alpha, beta))
			}
		}
		c := p.pick()
		if c == nil {
			return bestScore, best
		}
		child := s.play(b, empties, c.square, c.flips)
		var score int
		if best != bitboard.NoSquare && beta-alpha > 1 && depth > 2 {
			score = -s.midgame(child, empties-1, depth-1, -alpha-1, -alpha, int(c.static))
			if score > alpha && score < beta {
				score = -s.midgame(child, empties-1, depth-1, -beta, -alpha, int(c.static))
			}
		} else {
			score = -s.midgame(child, empties-1, depth-1, -beta, -alpha, int(c.static))
		}
		if s.stopped {
			return bestScore, best
		}
		if score > bestScore {
			bestScore, best, alpha = score, c.square, max(alpha, score)
		}
		if score >= beta {
			s.frames[empties].killer = best
			s.reward(empties, best)
			return bestScore, best
		}
	}
}

// lastPly evaluates each move until one reaches beta. Most nodes of a search are its children.
func (s *Searcher) lastPly(b bitboard.Board, empties int, moves bitboard.Bits, beta int) int {
	killer := &s.frames[empties].killer
	best := -infinity
	for sq := *killer; !moves.IsEmpty(); sq = bitboard.NoSquare {
		if !moves.Has(sq) {
			sq = s.geometry.Likeliest(moves)
		}
		moves = moves.Xor(bitboard.Bit(sq))
		score := s.evaluateMove(b, empties, sq, s.geometry.Flips(b, sq)).score()
		if best = max(best, -score); best >= beta {
			*killer = sq
			break
		}
	}
	return best
}

// reward lets recent cut-offs outweigh old ones, and keeps the counts from overflowing.
func (s *Searcher) reward(empties int, sq bitboard.Square) {
	history := &s.history[empties&1]
	if history[sq&127]++; history[sq&127] > 1<<10 {
		for i := range history {
			history[i] /= 2
		}
	}
}
