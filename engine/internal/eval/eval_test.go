package eval

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"reversi/engine/internal/bitboard"
)

// eachMove plays random games on every size.
func eachMove(visit func(l *Layout, b bitboard.Board, sq bitboard.Square)) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, size := range bitboard.Sizes {
		g := bitboard.ForSize(size)
		for range 3 {
			for b := g.Start(); !g.Moves(b).IsEmpty(); {
				moves := slices.Collect(g.Moves(b).All)
				sq := moves[random.IntN(len(moves))]
				visit(LayoutOf(g), b, sq)
				if b = g.Play(b, sq); g.Moves(b).IsEmpty() {
					b = b.Pass()
				}
			}
		}
	}
}

func TestAdvancedFeaturesEqualFreshOnes(t *testing.T) {
	eachMove(func(l *Layout, b bitboard.Board, sq bitboard.Square) {
		var parent, child, portable, want Features
		flips := l.Geometry.Flips(b, sq)
		l.Read(&parent, b)
		l.Read(&want, b.Play(sq, flips))
		l.Advance(&child, &parent, sq, flips)
		advancePortable(&portable, &parent, &l.steps, sq, flips, 1)
		if child != want || portable != want {
			t.Fatalf("board %x, square %d: advanced %v, portable %v, want %v", b, sq, child, portable, want)
		}
		l.Pass(&parent)
		if l.Read(&want, b.Pass()); parent != want {
			t.Fatalf("board %x after a pass: %v, want %v", b, parent, want)
		}
	})
}

// randomWeights are small enough to keep every sum in its byte, and large enough to reach the ceiling.
func randomWeights(g *bitboard.Geometry) *Weights {
	w, random := NewWeights(g), rand.New(rand.NewPCG(5, 6))
	for channel := range Channels {
		for i := range w.Vectors {
			w.Vectors[i][channel] = int8(random.IntN(11) - 5)
		}
		for empties := range w.Outputs {
			w.Vectors[w.Layout.StageVector(empties)][channel] = int8(random.IntN(101) - 50)
			w.Outputs[empties].Factors[channel] = int16(random.IntN(2001) - 1000)
			w.Outputs[empties].Bias = int16(random.IntN(201) - 100)
		}
	}
	return w
}

func eachScoredBoard(visit func(w *Weights, m *Model, b bitboard.Board)) {
	var w *Weights
	var m *Model
	eachMove(func(l *Layout, b bitboard.Board, _ bitboard.Square) {
		if w == nil || w.Layout != l {
			w = randomWeights(l.Geometry)
			m = NewModel(w)
		}
		visit(w, m, b)
	})
}

func TestSymmetricBoardsScoreTheSame(t *testing.T) {
	eachScoredBoard(func(_ *Weights, m *Model, b bitboard.Board) {
		g, want := m.Geometry, m.Evaluate(b)
		for symmetry := range bitboard.Symmetries {
			if got := m.Evaluate(bitboard.Board{Mover: g.Image(b.Mover, symmetry), Opponent: g.Image(b.Opponent, symmetry)}); got != want {
				t.Fatalf("size %d, board %x: its image scores %d, not %d", g.Size, b, got, want)
			}
		}
	})
}

func TestBothKernelsScoreWhatTrainingFits(t *testing.T) {
	fillSquares()
	eachScoredBoard(func(w *Weights, m *Model, b bitboard.Board) {
		var inputs Inputs
		m.ReadInputs(&inputs, b)
		empties, want := m.Geometry.Empty(b).Count(), 0
		for _, view := range inputs {
			for channel, factor := range w.Outputs[empties].Factors {
				sum := 0
				for _, input := range view {
					sum += int(w.Vectors[input][channel])
				}
				sum = min(max(sum, 0), Ceiling)
				want += int(factor) * sum * sum
			}
		}
		var features Features
		m.Read(&features, b)
		mine, theirs := m.Geometry.BothMoves(b)
		if got := propagatePortable(m, &features, &m.stages[empties], &Moves{mine, theirs}); int(got) != want {
			t.Fatalf("board %x: the portable kernel gave %d, want %d", b, got, want)
		}
		if got, want := m.Evaluate(b), want>>OutputShift+int(w.Outputs[empties].Bias); got != want {
			t.Fatalf("board %x: scored %d, want %d", b, got, want)
		}
	})
}

func TestEveryStateOfACornersMovesHasItsOwnKey(t *testing.T) {
	for _, size := range bitboard.Sizes {
		for corner, states := range LayoutOf(bitboard.ForSize(size)).accessStates {
			for state := range uint16(triangleStates - 1) {
				if !slices.Contains(states[:], state) {
					t.Fatalf("size %d, corner %d: state %d has no key", size, corner, state)
				}
			}
			if states[0] != 0 {
				t.Errorf("size %d, corner %d: no moves read as state %d", size, corner, states[0])
			}
		}
	}
}

func TestWeightFilesRoundTripAndRefuseDamage(t *testing.T) {
	g := bitboard.ForSize(6)
	w := randomWeights(g)
	var file bytes.Buffer
	if err := w.Encode(&file); err != nil {
		t.Fatal(err)
	}
	if got, err := DecodeWeights(g, file.Bytes()); err != nil || !reflect.DeepEqual(got, w) {
		t.Errorf("the weights changed: %v", err)
	}
	if _, err := DecodeWeights(g, file.Bytes()[:file.Len()/2]); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("half a file: got %v", err)
	}
	if _, err := DecodeWeights(bitboard.ForSize(8), file.Bytes()); err == nil || !strings.Contains(err.Error(), "size 8") {
		t.Errorf("another size: got %v", err)
	}
}
