package eval

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

const triangleStates = 1 << triangleCells

// Moves holds the legal squares of the mover and of the opponent.
type Moves [2]bitboard.Bits

// A cornerKey gathers one corner's triangle of a set of moves into a key below triangleStates.
// Each state has a key of its own, in an order that differs by corner.
type cornerKey struct {
	// word is 1 if the triangle lies in Bits.Hi.
	word, shift, mask, multiplier uint64
}

func (k *cornerKey) of(word uint64) uint64 {
	return word >> (k.shift & 63) & k.mask * k.multiplier >> (64 - triangleCells)
}

func (k *cornerKey) ofMoves(moves bitboard.Bits) uint64 {
	return k.of([2]uint64{moves.Lo, moves.Hi}[k.word])
}

// newCornerKey also returns the state of each key, in which bit i is cell i.
func newCornerKey(g *bitboard.Geometry, cells pattern) (key cornerKey, states [triangleStates]uint16) {
	sets := []bitboard.Bits{{}}
	for _, c := range cells {
		for _, set := range sets {
			sets = append(sets, set.Or(bitboard.Bit(g.Square(c[0], c[1]))))
		}
	}
	all := sets[len(sets)-1]
	key.word, key.mask = uint64(all.First()/64), all.Lo|all.Hi
	key.shift = uint64(bits.TrailingZeros64(key.mask))
	key.mask >>= key.shift
	// Each term lifts one row to just below the row before it.
	for rest, place := key.mask, 64; rest != 0; {
		start := bits.TrailingZeros64(rest)
		length := bits.TrailingZeros64(^(rest >> start))
		place -= length
		key.multiplier += 1 << (place - start)
		rest &^= 1<<(start+length) - 1
	}
	// The full triangle may wrap round to key 0. It never occurs: a move in the corner needs a disc beside it.
	for state, set := range sets[:triangleStates-1] {
		states[key.ofMoves(set)] = uint16(state)
	}
	return key, states
}
