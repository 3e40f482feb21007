package train

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
	"reversi/engine/internal/trained"
)

var small = bitboard.ForSize(6)

func trainSmall(ctx context.Context, t *testing.T, run Run) ([]byte, error) {
	run.Geometry, run.Scale, run.Generations = small, 0.005, 2
	out := t.TempDir()
	if err := run.Train(ctx, out); err != nil {
		return nil, err
	}
	weights, weightsErr := os.ReadFile(filepath.Join(out, "weights6.bin"))
	spread, spreadErr := os.ReadFile(filepath.Join(out, "probcut6.json"))
	return append(weights, spread...), errors.Join(weightsErr, spreadErr)
}

func TestAResumedRunEqualsAnUnbrokenOne(t *testing.T) {
	whole, err := trainSmall(t.Context(), t, Run{Dir: t.TempDir(), Seed: 1, Threads: 2, Progress: t.Logf})
	if err != nil {
		t.Fatal(err)
	}

	dir := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err = trainSmall(ctx, t, Run{Dir: dir, Seed: 1, Progress: func(_ string, args ...any) {
		if generation := args[0]; generation == 2 {
			interrupt()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("the interrupted run returned %v", err)
	}
	resumed, err := trainSmall(t.Context(), t, Run{Dir: dir, Seed: 1, Progress: func(format string, args ...any) {
		if generation := args[0]; generation == 1 {
			t.Errorf("the first generation was done again: "+format, args...)
		}
	}})
	if err != nil || !bytes.Equal(resumed, whole) {
		t.Errorf("the resumed run gave other files: %v", err)
	}
}

func TestARunFromTrainedFilesSkipsTheFirstGenerations(t *testing.T) {
	var generations []any
	run := Run{Geometry: small, Dir: t.TempDir(), From: "../trained", Scale: 0.0001, Progress: func(_ string, args ...any) {
		generations = append(generations, args[0])
	}}
	out := t.TempDir()
	if err := run.Train(t.Context(), out); err != nil || !slices.Equal(slices.Compact(generations), []any{9, 10}) {
		t.Fatalf("ran generations %v: %v", generations, err)
	}
	file, _ := os.ReadFile(filepath.Join(out, "weights6.bin"))
	weights, err := eval.DecodeWeights(small, file)
	if err != nil {
		t.Fatal(err)
	}
	// A hundred games could not teach this.
	games := playGames(t.Context(), small, trained.Profile(small), generation{depth: 1, exact: 10, exploration: 0.2}, 50, rand.New(rand.NewPCG(1, 1)))
	if onSolved, _ := heldOutError(eval.NewModel(weights), samplesOf(nil, games, small, 0.9)); onSolved > 6 {
		t.Errorf("the error is %.1f discs", onSolved)
	}
	run.From = t.TempDir()
	if err := run.Train(t.Context(), out); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("from an empty folder: got %v", err)
	}
}

func TestFittingLowersTheHeldOutError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	games := playGames(t.Context(), small, trained.Profile(small), generation{depth: 1, exact: 8, exploration: 0.2}, 600, random)
	heldOut := samplesOf(nil, games[:60], small, 0.9)
	_, before := heldOutError(eval.NewModel(eval.NewWeights(small)), heldOut)
	weights := fit(t.Context(), untrainedWeights(eval.LayoutOf(small), random), games[60:], generation{hindsight: 0.9, epochs: 4, rate: 0.009}, random)
	_, after := heldOutError(eval.NewModel(weights), heldOut)
	if after > 0.7*before {
		t.Errorf("the error went from %.1f to %.1f discs", before, after)
	}
}

func TestTheKernelsLearnAsTheirPortableTwinsDo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	layout := eval.LayoutOf(small)
	vectors, steps := make([]vector, layout.Vectors), vector{}
	for channel := range steps {
		steps[channel] = float32(random.NormFloat64()) / 100
		for i := range vectors {
			vectors[i][channel] = float32(random.NormFloat64()) // so that sums pass every bound
		}
	}
	twins, paces := slices.Clone(vectors), make([]float32, len(vectors))
	for i := range paces {
		paces[i] = random.Float32()
	}
	for b := small.Start(); !small.Moves(b).IsEmpty(); b = small.Play(b, randomMove(small, b, random)) {
		var inputs eval.Inputs
		var got, want activity
		layout.ReadInputs(&inputs, b)
		forward(&got, vectors, &inputs)
		forwardPortable(&want, twins, &inputs)
		backward(&got, vectors, &inputs, paces, &steps)
		backwardPortable(&want, twins, &inputs, paces, &steps)
		if got != want || !slices.Equal(vectors, twins) {
			t.Fatalf("board %x: got %v, want %v", b, got, want)
		}
	}
}

func TestTargetsFollowTheMoverThroughPasses(t *testing.T) {
	g := bitboard.ForSize(8)
	var turns game
	for _, name := range strings.Fields("d3 c3 b3 b2 f5 a3 a1 c1 e3") { // Black passes before e3
		turns = append(turns, turn{square: g.Square(int(name[0]-'a'), int(name[1]-'1')), source: searched})
	}
	turns[0].source = unscored
	turns[8] = turn{turns[8].square, solved, 8 * eval.Disc}
	turns[5] = turn{turns[5].square, explored, 20 * eval.Disc}
	want := []float32{8, 4, -2, 20, -10, 5, -2.5, 1.25}
	samples := turns.appendSamples(nil, g, 0.5)
	if len(samples) != len(want) {
		t.Fatalf("%d samples, want %d", len(samples), len(want))
	}
	for i, s := range samples {
		if s.target != want[i] || s.exact != (i == 0) {
			t.Errorf("sample %d from the end: %+v, want %v", i, s, want[i])
		}
	}
}

func TestTheSpreadFitRecoversAKnownDeviation(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var observations []observation
	for i := range 5000 {
		terms := search.EndgameTerms(10+i%10, i%7)[:3]
		observations = append(observations, observation{terms, random.NormFloat64() * math.Exp(0.5+0.4*terms[1]-terms[2])})
	}
	got := fitLogDeviation(observations, 3)
	if math.Abs(got[0]-0.5) > 0.3 || math.Abs(got[1]-0.4) > 0.1 || math.Abs(got[2]+1) > 0.15 {
		t.Errorf("got %v, want about 0.5, 0.4 and -1", got)
	}
}
