package eval

import (
	"unsafe"

	"reversi/engine/internal/bitboard"
)

// Features holds the state of every pattern as a number in balanced ternary:
// the mover's discs count +1 and the opponent's -1, on top of emptyState.
// Changing sides is then a negation, so one set of weights serves both colours.
type Features [discGroups * rotations]uint16

// emptyState is its own negative in 16 bits, and keeps every state positive.
const emptyState = 1 << 15

var emptyBoard = func() (features Features) {
	for lane := range features {
		features[lane] = emptyState
	}
	return features
}()

// Read computes a board's features from nothing.
func (l *Layout) Read(features *Features, b bitboard.Board) {
	advance(features, &emptyBoard, &l.steps, bitboard.NoSquare, b.Mover, 0)
	advance(features, features, &l.steps, bitboard.NoSquare, b.Opponent, 0)
}

// Advance sets child to the features after a move, as the next mover sees them.
func (l *Layout) Advance(child, parent *Features, sq bitboard.Square, flips bitboard.Bits) {
	advance(child, parent, &l.steps, sq, flips, 1)
}

// Pass turns features round to the other side's view.
func (l *Layout) Pass(features *Features) {
	advance(features, features, &l.steps, bitboard.NoSquare, bitboard.Bits{}, 0)
}

// words is Features with a group's four lanes in each word. No state leaves
// its 16 bits, so words add and negate as if lane by lane.
type words [discGroups]uint64

func (f *Features) words() *words { return (*words)(unsafe.Pointer(f)) }

// advancePortable adds the step of sq, and those of discs shifted left by shift, then changes sides.
// A flipped disc goes from -1 to +1, so it takes a shift of one.
// It is unrolled for the reason that package bitboard gives.
func advancePortable(child, parent *Features, steps *[128]Features, sq bitboard.Square, discs bitboard.Bits, shift uint64) {
	var s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11 uint64
	for ; !discs.IsEmpty(); discs = discs.Rest() {
		d := steps[discs.First()&127].words()
		s0, s1, s2, s3, s4, s5, s6, s7 = s0+d[0], s1+d[1], s2+d[2], s3+d[3], s4+d[4], s5+d[5], s6+d[6], s7+d[7]
		s8, s9, s10, s11 = s8+d[8], s9+d[9], s10+d[10], s11+d[11]
	}
	c, p, m := child.words(), parent.words(), steps[sq&127].words()
	set := func(group int, sum uint64) { c[group] = 0x0001_0001_0001_0000 - p[group] - m[group] - sum<<(shift&1) }
	set(0, s0)
	set(1, s1)
	set(2, s2)
	set(3, s3)
	set(4, s4)
	set(5, s5)
	set(6, s6)
	set(7, s7)
	set(8, s8)
	set(9, s9)
	set(10, s10)
	set(11, s11)
}
