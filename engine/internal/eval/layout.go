// Package eval scores a board in discs, with a narrow net over its patterns.
//
// The net looks at a board in eight views: from each corner, along each of its two edges. In a view, the
// state of each pattern picks a vector of Channels weights, as do the number of empty squares, each side's
// number of moves, and its moves near the corner. Their sum is clipped and squared, which lets patterns count
// in pairs, as when a diagonal gives access to an edge. The score is a weighted sum of the squares of all views.
package eval

import (
	"sync"

	"reversi/engine/internal/bitboard"
)

// Disc is one disc in the unit of all scores.
const Disc = 32

const (
	// Channels is the width of the net.
	Channels = 16
	Views    = 2 * rotations

	rotations  = 4
	discGroups = 12
	// Counts of moves from here up share a vector.
	mobilityCap = 31
)

// Inputs lists, for each view, the vectors that it adds up: for its discs, for each side's access and mobility, and for the stage.
type Inputs [Views][discGroups + 5]int32

// Layout says which features a board size has, and which vector each state of a feature picks.
type Layout struct {
	Geometry *bitboard.Geometry
	Vectors  int

	// steps[sq] is what a disc of the mover on sq adds to each feature.
	steps  [128]Features
	groups []group
	// access is each side's moves in a corner's triangle.
	access       [2]group
	cornerKeys   [rotations]cornerKey
	accessStates [rotations][triangleStates]uint16 // by key
	// The first vector for each side's number of moves, and for the empty squares.
	mobility [2]int
	stage    int
}

// A group is one pattern, read from each corner. Those of discs take four lanes of Features each.
type group struct {
	states int
	// first is the vector of state 0 in each of a corner's two views.
	first [2]int
	// mirror is the state as the second view sees it, if the pattern is its own reflection.
	mirror []uint16
}

func (g *group) vectors(state int) (int, int) {
	if g.mirror != nil {
		return g.first[0] + state, g.first[1] + int(g.mirror[state])
	}
	return g.first[0] + state, g.first[1] + state
}

var layouts = func() map[int]func() *Layout {
	bySize := map[int]func() *Layout{}
	for _, size := range bitboard.Sizes {
		bySize[size] = sync.OnceValue(func() *Layout { return newLayout(bitboard.ForSize(size)) })
	}
	return bySize
}()

// LayoutOf returns the layout of a geometry.
func LayoutOf(g *bitboard.Geometry) *Layout { return layouts[g.Size]() }

func newLayout(g *bitboard.Geometry) *Layout {
	l := &Layout{Geometry: g}
	for _, p := range patternsFor(g.Size) {
		states := power(3, len(p))
		near := l.reserve(states)
		if mirror := p.mirrorStates(3); mirror != nil {
			l.addGroup(p, group{states, [2]int{near, near}, mirror})
			continue
		}
		// What runs along one view's edge runs across the other's.
		across := l.reserve(states)
		l.addGroup(p, group{states: states, first: [2]int{near, across}})
		l.addGroup(p.transposed(), group{states: states, first: [2]int{across, near}})
	}
	for side := range l.access {
		first := l.reserve(triangleStates)
		l.access[side] = group{triangleStates, [2]int{first, first}, triangle.mirrorStates(2)}
	}
	for corner, cells := 0, triangle; corner < rotations; corner, cells = corner+1, cells.rotated(g.Size) {
		l.cornerKeys[corner], l.accessStates[corner] = newCornerKey(g, cells)
	}
	l.mobility = [2]int{l.reserve(mobilityCap + 1), l.reserve(mobilityCap + 1)}
	l.stage = l.reserve(g.Area + 1)
	return l
}

func (l *Layout) reserve(vectors int) (first int) {
	l.Vectors += vectors
	return l.Vectors - vectors
}

func (l *Layout) addGroup(p pattern, g group) {
	for rotation := range rotations {
		for i, c := range p {
			l.steps[l.Geometry.Square(c[0], c[1])][len(l.groups)*rotations+rotation] = uint16(power(3, i))
		}
		p = p.rotated(l.Geometry.Size)
	}
	l.groups = append(l.groups, g)
}

// StageVector returns the vector that every view adds on a board with so many empty squares.
func (l *Layout) StageVector(empties int) int { return l.stage + empties }

// ReadInputs finds the vectors that a board picks.
func (l *Layout) ReadInputs(inputs *Inputs, b bitboard.Board) {
	var features Features
	l.Read(&features, b)
	for i := range l.groups {
		g := &l.groups[i]
		for corner := range rotations {
			one, other := g.vectors(int(features[i*rotations+corner]) - emptyState + g.states/2)
			inputs[2*corner][i], inputs[2*corner+1][i] = int32(one), int32(other)
		}
	}
	mine, theirs := l.Geometry.BothMoves(b)
	stage := int32(l.StageVector(l.Geometry.Empty(b).Count()))
	for side, moves := range (Moves{mine, theirs}) {
		mobility := int32(l.mobility[side] + min(moves.Count(), mobilityCap))
		for corner := range rotations {
			one, other := l.access[side].vectors(int(l.accessStates[corner][l.cornerKeys[corner].ofMoves(moves)]))
			for i, access := range [2]int{one, other} {
				view := &inputs[2*corner+i]
				view[discGroups+side], view[discGroups+2+side], view[discGroups+4] = int32(access), mobility, stage
			}
		}
	}
}
