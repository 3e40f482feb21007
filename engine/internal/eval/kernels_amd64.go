package eval

import "reversi/engine/internal/bitboard"

var useAVX2 = bitboard.Vectorized()

//go:noescape
func advance(child, parent *Features, steps *[128]Features, sq bitboard.Square, discs bitboard.Bits, shift uint64)

//go:noescape
func propagate(m *Model, features *Features, s *stage, moves *Moves) int32
