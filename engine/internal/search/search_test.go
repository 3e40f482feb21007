package search_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
	"reversi/engine/internal/trained"
)

func newSearcher(g *bitboard.Geometry) *search.Searcher {
	return search.New(trained.Profile(g), search.NewTables(1<<20))
}

// randomBoard plays at random down to so many empties, and leaves the mover a move.
func randomBoard(g *bitboard.Geometry, empties int, random *rand.Rand) bitboard.Board {
	for b := g.Start(); ; {
		moves := slices.Collect(g.Moves(b).All)
		switch {
		case len(moves) == 0:
			b = g.Start()
		case g.Empty(b).Count() == empties:
			return b
		default:
			b = g.Play(b, moves[random.IntN(len(moves))])
		}
	}
}

// alphaBeta is the plain reference, in units of eval.Disc. A nil model searches to the end.
func alphaBeta(g *bitboard.Geometry, model *eval.Model, b bitboard.Board, depth, alpha, beta int) int {
	moves := g.Moves(b)
	switch {
	case moves.IsEmpty() && g.Moves(b.Pass()).IsEmpty():
		return g.FinalScore(b) * eval.Disc
	case moves.IsEmpty():
		return -alphaBeta(g, model, b.Pass(), depth, -beta, -alpha)
	case depth == 0:
		return model.Evaluate(b)
	}
	for sq := range moves.All {
		if alpha = max(alpha, -alphaBeta(g, model, g.Play(b, sq), depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}

const unbounded = 1 << 20

func TestTheSolverAgreesWithPlainAlphaBeta(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	tables := search.NewTables(1 << 16) // small and shared, so entries of all sizes collide
	for _, size := range bitboard.Sizes {
		g := bitboard.ForSize(size)
		searcher := search.New(trained.Profile(g), tables)
		for i := range 44 {
			b := randomBoard(g, 1+i%11, random)
			got := searcher.Best(t.Context(), b, search.Limits{})
			want := alphaBeta(g, nil, b, unbounded, -unbounded, unbounded)
			if !got.Exact || got.Score != want || -alphaBeta(g, nil, g.Play(b, got.Square), unbounded, -unbounded, unbounded) != want {
				t.Fatalf("size %d, board %x: got %+v, want %d", size, b, got, want)
			}
		}
	}
}

// These have empties enough for the shared table and the selective passes. The reference need only confirm the score.
func TestLargerEndingsAgreeWithPlainAlphaBeta(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	for _, size := range []int{6, 8} {
		g := bitboard.ForSize(size)
		for _, empties := range []int{13, 14, 16} {
			b := randomBoard(g, empties, random)
			got := newSearcher(g).Best(t.Context(), b, search.Limits{})
			if want := alphaBeta(g, nil, b, unbounded, got.Score-1, got.Score+1); !got.Exact || got.Score != want {
				t.Fatalf("size %d, board %x: got %+v, want a score on the side of %d", size, b, got, want)
			}
		}
	}
}

func TestWithoutSelectivityTheMidgameIsMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	g := bitboard.ForSize(6)
	w := eval.NewWeights(g)
	for channel := range eval.Channels {
		for i := range w.Vectors {
			w.Vectors[i][channel] = int8(random.IntN(11) - 5)
		}
		for empties := range w.Outputs {
			w.Outputs[empties].Factors[channel] = int16(random.IntN(2001) - 1000)
		}
	}
	model := eval.NewModel(w)
	profile := search.NewProfile(model, nil)
	for i := range 30 {
		b, depth := randomBoard(g, 10+i%18, random), 1+i%6
		got := search.New(profile, search.NewTables(1<<16)).Best(t.Context(), b, search.Limits{Depth: depth})
		if want := alphaBeta(g, model, b, depth, -unbounded, unbounded); got.Score != want || got.Exact || got.Depth != depth {
			t.Fatalf("board %x, depth %d: got %+v, want %d", b, depth, got, want)
		}
	}
}

// Selective passes, cut short at many points, leave the table full of bounds that are not proofs.
func TestExactResultsSurviveSelectiveSearchesInTheSameTable(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, sample := range []struct{ size, boards int }{{6, 12}, {8, 8}, {10, 1}} {
		size, g := sample.size, bitboard.ForSize(sample.size)
		used := newSearcher(g)
		for range sample.boards {
			b := randomBoard(g, 16, random)
			want := search.New(trained.Profile(g).WithoutSelectivity(), search.NewTables(1<<20)).Best(t.Context(), b, search.Limits{})
			for limit, exact := uint64(5000), false; !exact; limit += limit / 2 {
				got := used.Best(t.Context(), b, search.Limits{Nodes: limit})
				if exact = got.Exact; exact && got.Score != want.Score {
					t.Fatalf("size %d, board %x: exact %+v after selective searches, want %+v", size, b, got, want)
				}
			}
		}
	}
}

func TestThreadsFindTheSameScore(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, size := range bitboard.Sizes {
		g := bitboard.ForSize(size)
		alone, team := newSearcher(g), newSearcher(g)
		team.SetThreads(3)
		for range 2 {
			b := randomBoard(g, 19-size/2, random)
			got, want := team.Best(t.Context(), b, search.Limits{}), alone.Best(t.Context(), b, search.Limits{})
			if !got.Exact || got.Score != want.Score {
				t.Fatalf("size %d, board %x: got %+v, want %+v", size, b, got, want)
			}
		}
	}
}

func TestAStoppedSearchStillHasALegalMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := bitboard.ForSize(10)
	b, searcher := randomBoard(g, 50, rand.New(rand.NewPCG(5, 5))), newSearcher(g)
	if got := searcher.Best(ctx, b, search.Limits{}); !g.Moves(b).Has(got.Square) || got.Exact || got.Depth < 1 || searcher.Nodes() > 20_000 {
		t.Fatalf("got %+v after %d nodes", got, searcher.Nodes())
	}
}

func TestTheSearchDoesNotAllocate(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, size := range bitboard.Sizes {
		g := bitboard.ForSize(size)
		searcher, ctx := newSearcher(g), t.Context()
		for _, empties := range []int{16, 28} {
			b := randomBoard(g, empties, random)
			if allocations := testing.AllocsPerRun(1, func() { searcher.Best(ctx, b, search.Limits{Nodes: 100_000}) }); allocations != 0 {
				t.Errorf("size %d, %d empties: %v allocations", size, empties, allocations)
			}
		}
	}
}

// The count changes with any change to the search or the weights, and with nothing
// else: not with the processor, nor with whether the assembly kernels run.
func TestNodeCountSignature(t *testing.T) {
	for size, want := range map[int]uint64{6: 211538, 8: 49658, 10: 97190} {
		g, random := bitboard.ForSize(size), rand.New(rand.NewPCG(7, 7))
		searcher := newSearcher(g)
		var nodes uint64
		for _, limit := range []struct{ empties, depth int }{{g.Area - 12, 8}, {g.Area / 2, 8}, {20 - size/2, 0}} {
			searcher.Best(t.Context(), randomBoard(g, limit.empties, random), search.Limits{Depth: limit.depth})
			nodes += searcher.Nodes()
		}
		if nodes != want {
			t.Errorf("size %d: %d nodes, want %d; if the change is meant, update the signature", size, nodes, want)
		}
	}
}
