package search

import (
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// A third of all evaluations repeat a recent one, since shallow searches come before the deep ones.
const recentBits = 15

// evaluation packs a board's static score, its mover's replies with corners counted twice, and 40 bits of its hash.
type evaluation uint64

func (e evaluation) score() int   { return int(int16(e)) }
func (e evaluation) replies() int { return int(e >> 16 & 127) }

// recall returns the place of a board among the recent evaluations, and the bits that show it to be this board's.
// Its hash is cheaper than keyOf, whose wide products WebAssembly lacks.
func (s *Searcher) recall(b bitboard.Board) (place *evaluation, check evaluation) {
	hash := (b.Mover.Lo ^ b.Mover.Lo>>29 + b.Mover.Hi*0x94d049bb133111eb) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32 + b.Opponent.Hi) * 0xd6e8feb86659fd93
	hash = (hash ^ hash>>32 + b.Opponent.Lo) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	return &s.recent[hash>>(64-recentBits)], evaluation(hash << recentBits >> 24 << 24)
}

// evaluate returns the static score of a board whose features are ready.
func (s *Searcher) evaluate(b bitboard.Board, empties int) int {
	s.nodes++
	place, check := s.recall(b)
	if (*place^check)>>24 != 0 {
		*place = check | s.evaluateAnew(b, empties)
	}
	return place.score()
}

// evaluateMove evaluates the board after a move. It may leave that board's features unready.
func (s *Searcher) evaluateMove(b bitboard.Board, empties int, sq bitboard.Square, flips bitboard.Bits) evaluation {
	s.nodes++
	child := b.Play(sq, flips)
	place, check := s.recall(child)
	if (*place^check)>>24 != 0 {
		s.model.Advance(&s.frames[empties-1].features, &s.frames[empties].features, sq, flips)
		*place = check | s.evaluateAnew(child, empties-1)
	}
	return *place
}

func (s *Searcher) evaluateAnew(b bitboard.Board, empties int) evaluation {
	moves, replies := s.geometry.BothMoves(b)
	if moves.IsEmpty() {
		if replies.IsEmpty() {
			return evaluation(uint16(s.geometry.FinalScore(b) * eval.Disc))
		}
		s.changeSides(empties)
		score := s.evaluateAnew(b.Pass(), empties).score()
		s.changeSides(empties)
		return evaluation(uint16(-score))
	}
	// An estimate never ties with a wipe-out that has been seen.
	limit := s.geometry.Area*eval.Disc - 1
	score := min(max(s.model.Score(&s.frames[empties].features, empties, &eval.Moves{moves, replies}), -limit), limit)
	return evaluation(uint16(score)) | evaluation(moves.Count()+moves.And(s.geometry.Corners).Count())<<16
}
