package eval

import (
	"sync"
	"unsafe"

	"reversi/engine/internal/bitboard"
)

// row holds a vector for each of a corner's two views, a byte to a weight. A negative weight borrows from the byte
// above it, so rows add as plain words, and the bytes come right whenever their sums are in range.
type row [4]uint64

const rowBytes = int(unsafe.Sizeof(row{}))

// Model is Weights laid out for speed. It is safe for concurrent use.
type Model struct {
	*Layout
	rows []row
	// A feature's row is at its value plus its group's offset.
	offsets [discGroups]int
	// keys is the layout's cornerKeys, at hand for the kernels.
	keys         [rotations]cornerKey
	accessRows   [rotations][2][triangleStates]row // by side and key
	mobilityRows [2][128]row                       // by side and number of moves
	stages       [128]stage                        // by number of empty squares
}

type stage struct {
	// base also lifts each sum by -LowestSum, so that it reads as an unsigned byte.
	base    row
	factors [Channels]int16
	bias    int
}

// NewModel lays the weights out.
func NewModel(w *Weights) *Model {
	m := &Model{Layout: w.Layout, keys: w.Layout.cornerKeys}
	rowOf := func(one, other int) row {
		a, b := &w.Vectors[one], &w.Vectors[other]
		return row{pack(a[:8]), pack(a[8:]), pack(b[:8]), pack(b[8:])}
	}
	states := 0
	for i, g := range m.groups {
		m.offsets[i] = states + g.states/2 - emptyState
		states += g.states
	}
	m.rows = make([]row, 0, states)
	for _, g := range m.groups {
		for state := range g.states {
			m.rows = append(m.rows, rowOf(g.vectors(state)))
		}
	}
	for side, first := range m.mobility {
		for moves := range m.mobilityRows[side] {
			vector := first + min(moves, mobilityCap)
			m.mobilityRows[side][moves] = rowOf(vector, vector)
		}
		for corner := range rotations {
			for key, state := range &m.accessStates[corner] {
				m.accessRows[corner][side][key] = rowOf(m.access[side].vectors(int(state)))
			}
		}
	}
	for empties, output := range w.Outputs {
		base := rowOf(m.StageVector(empties), m.StageVector(empties))
		for i := range base {
			base[i] += -LowestSum * 0x0101_0101_0101_0101
		}
		m.stages[empties] = stage{base, output.Factors, int(output.Bias)}
	}
	if !useAVX2 {
		fillSquares()
	}
	return m
}

func pack(weights []int8) (word uint64) {
	for i, weight := range weights {
		word += uint64(weight) << (8 * i)
	}
	return word
}

// Score returns the mover's expected final margin.
func (m *Model) Score(features *Features, empties int, moves *Moves) int {
	s := &m.stages[empties&127]
	return s.bias + int(propagate(m, features, s, moves)>>OutputShift)
}

// squares takes the lifted sums of two channels to their clipped squares, 16 bits each.
var squares [1 << 16]uint32

var fillSquares = sync.OnceFunc(func() {
	square := func(lifted int) uint32 {
		sum := uint32(min(max(lifted+LowestSum, 0), Ceiling))
		return sum * sum
	}
	for pair := range squares {
		squares[pair] = square(pair&255) | square(pair>>8)<<16
	}
})

// propagatePortable returns the weighted sum of the squares. It takes a corner at a time,
// so that its sums stay in registers, and is unrolled for the reason that package bitboard gives.
func propagatePortable(m *Model, features *Features, s *stage, moves *Moves) int32 {
	// Every state has a row, and each check of that would be a jump.
	rows, offsets := unsafe.Pointer(unsafe.SliceData(m.rows)), &m.offsets
	mine, theirs := &m.mobilityRows[0][moves[0].Count()&127], &m.mobilityRows[1][moves[1].Count()&127]
	moveWords := (*[2][2]uint64)(unsafe.Pointer(moves))
	low, high := s.base[0]+mine[0]+theirs[0], s.base[1]+mine[1]+theirs[1]
	var first, second, third, fourth uint64 // the squares of four channels each
	for corner := range rotations {
		key, access := &m.keys[corner], &m.accessRows[corner]
		x, y := &access[0][key.of(moveWords[0][key.word&1])], &access[1][key.of(moveWords[1][key.word&1])]
		a, b, c, d := low+x[0]+y[0], high+x[1]+y[1], low+x[2]+y[2], high+x[3]+y[3]
		add := func(group int) {
			r := (*row)(unsafe.Add(rows, (offsets[group]+int(features[group*rotations+corner]))*rowBytes))
			a, b, c, d = a+r[0], b+r[1], c+r[2], d+r[3]
		}
		add(0)
		add(1)
		add(2)
		add(3)
		add(4)
		add(5)
		add(6)
		add(7)
		add(8)
		add(9)
		add(10)
		add(11)
		first, second = first+squareFour(a)+squareFour(c), second+squareFour(a>>32)+squareFour(c>>32)
		third, fourth = third+squareFour(b)+squareFour(d), fourth+squareFour(b>>32)+squareFour(d>>32)
	}
	weigh := func(channel int, four uint64) int64 {
		f := (*[4]int16)(s.factors[channel:])
		return int64(f[0])*int64(four&0xffff) + int64(f[1])*int64(four>>16&0xffff) + int64(f[2])*int64(four>>32&0xffff) + int64(f[3])*int64(four>>48)
	}
	return int32(weigh(0, first) + weigh(4, second) + weigh(8, third) + weigh(12, fourth))
}

// squareFour squares the four lowest sums of a word.
func squareFour(sums uint64) uint64 {
	return uint64(squares[sums&0xffff]) | uint64(squares[sums>>16&0xffff])<<32
}

// Evaluate is Score for a board whose features are not at hand.
func (m *Model) Evaluate(b bitboard.Board) int {
	var features Features
	m.Read(&features, b)
	mine, theirs := m.Geometry.BothMoves(b)
	return m.Score(&features, m.Geometry.Empty(b).Count(), &Moves{mine, theirs})
}
