// Package search finds the best move: a selective midgame search that deepens
// into an endgame solver. One search serves all board sizes.
package search

import (
	"context"
	"time"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

const (
	infinity = 101 * eval.Disc
	// unknown marks an evaluation that has not been made.
	unknown = -infinity - 1

	maxEmpties = 100
	// The clock is read about twice a millisecond.
	nodesPerPoll = 8192
)

// Searcher is the working state of one thread. It allocates nothing while it searches.
type Searcher struct {
	geometry *bitboard.Geometry
	profile  *Profile
	model    *eval.Model
	tables   *Tables
	salt     uint64
	age      uint8

	// frames is indexed by the number of empty squares, which only a pass leaves the same.
	frames [maxEmpties + 1]frame
	// history counts cut-offs by side and square, for ordering where an evaluation costs too much.
	history [2][128]int32
	solver  bitboard.Solver
	recent  [1 << recentBits]evaluation
	// childKeys is scratch space for transpositionCut.
	childKeys [maxEmpties]key

	// certainty is that of the endgame pass in progress. guesses counts its cuts that were not proofs.
	certainty certainty
	guesses   uint64

	ctx             context.Context
	limits          Limits
	nodes, nextPoll uint64
	stopped         bool
	team            *team
}

// frame is the state of the node with a given number of empty squares.
type frame struct {
	features eval.Features
	killer   bitboard.Square
	picker   picker
}

// New returns a searcher for the board size of profile.
func New(profile *Profile, tables *Tables) *Searcher {
	g := profile.model.Geometry
	s := &Searcher{
		geometry: g, profile: profile, model: profile.model, tables: tables,
		salt: mix(uint64(g.Size), 0xa0761d6478bd642f),
	}
	s.solver.Reset(g)
	return s
}

// Restart moves the searcher to other tables, and drops all else that earlier searches taught it.
func (s *Searcher) Restart(tables *Tables) {
	s.tables = tables
	clear(s.history[:])
	s.solver.Reset(s.geometry)
	for i := range s.frames {
		s.frames[i].killer = 0
	}
}

// Nodes returns the number of positions that the last search visited.
func (s *Searcher) Nodes() uint64 { return s.nodes }

// interrupted reports whether the search must unwind. Scores returned from then on mean nothing.
func (s *Searcher) interrupted() bool {
	if s.nodes >= s.nextPoll {
		s.poll()
	}
	return s.stopped
}

func (s *Searcher) schedulePoll() {
	s.nextPoll = s.nodes + nodesPerPoll
	if s.limits.Nodes != 0 {
		s.nextPoll = min(s.nextPoll, s.limits.Nodes)
	}
}

// poll reads the clock itself: in WebAssembly no timer fires while a search runs.
func (s *Searcher) poll() {
	s.schedulePoll()
	s.stopped = s.stopped || s.ctx.Err() != nil ||
		s.limits.Nodes != 0 && s.nodes >= s.limits.Nodes ||
		!s.limits.Deadline.IsZero() && !time.Now().Before(s.limits.Deadline) ||
		s.team != nil && s.team.answered.Load()
}

// play returns the board after a move, and readies the features of its frame.
func (s *Searcher) play(b bitboard.Board, empties int, sq bitboard.Square, flips bitboard.Bits) bitboard.Board {
	s.model.Advance(&s.frames[empties-1].features, &s.frames[empties].features, sq, flips)
	return b.Play(sq, flips)
}

// changeSides turns a frame round for a pass, and back again after it.
func (s *Searcher) changeSides(empties int) { s.model.Pass(&s.frames[empties].features) }
