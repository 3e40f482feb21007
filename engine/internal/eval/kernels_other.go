//go:build !amd64

package eval

import "reversi/engine/internal/bitboard"

const useAVX2 = false

func advance(child, parent *Features, steps *[128]Features, sq bitboard.Square, discs bitboard.Bits, shift uint64) {
	advancePortable(child, parent, steps, sq, discs, shift)
}

func propagate(m *Model, features *Features, s *stage, moves *Moves) int32 {
	return propagatePortable(m, features, s, moves)
}
