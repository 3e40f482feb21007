package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

const (
	// weightUnit is what a vector's weight of 1 becomes in the file. factorUnit does the same for a factor, in discs.
	weightUnit = 16.0
	factorUnit = eval.Disc << eval.OutputShift / (weightUnit * weightUnit)

	// Every board moves the outputs, and only a few move any one vector, so the outputs take smaller steps.
	factorRate = 0.025
	biasRate   = 0.1
	// A miss of more discs than this teaches no more.
	largestMiss = 16
	// Each step shrinks the vectors by this share of its rate. States that are seldom seen then stay
	// near zero, where they guess nothing and take little room in the file.
	shrinkage   = 2e-5
	shrinkEvery = 1 << 16
	// The boards of so many games are shuffled together: few enough to hold in memory, and enough to part those of one game.
	gamesPerShuffle = 20_000
)

// fitter holds the net in floating point while it learns.
type fitter struct {
	layout  *eval.Layout
	vectors []vector
	// paces scale each vector's steps, so that states that are seldom seen still learn.
	paces []float32
	// A stage's factors are its own plus the shared ones, so a stage with few boards borrows from the rest.
	shared  vector
	factors []vector
	bias    []float32
}

// untrainedWeights are random, so that the channels learn different things. Half add to the score, and half take away.
func untrainedWeights(layout *eval.Layout, random *rand.Rand) *eval.Weights {
	w := eval.NewWeights(layout.Geometry)
	for channel := range eval.Channels {
		for i := range w.Vectors {
			w.Vectors[i][channel] = int8(random.IntN(2) - random.IntN(2))
		}
		for empties := range w.Outputs {
			w.Vectors[layout.StageVector(empties)][channel] = 5
			w.Outputs[empties].Factors[channel] = int16(channel%2*2-1) * factorUnit / 4
		}
	}
	return w
}

func newFitter(w *eval.Weights) *fitter {
	f := &fitter{layout: w.Layout, vectors: make([]vector, len(w.Vectors)), factors: make([]vector, len(w.Outputs))}
	for i, weights := range w.Vectors {
		for channel, weight := range weights {
			f.vectors[i][channel] = float32(weight) / weightUnit
		}
	}
	for empties, output := range w.Outputs {
		for channel, factor := range output.Factors {
			f.factors[empties][channel] = float32(factor) / factorUnit
		}
		f.bias = append(f.bias, float32(output.Bias)/eval.Disc)
	}
	return f
}

// fit improves weights by gradient descent on the squared error over the boards of games, which it shuffles.
func fit(ctx context.Context, w *eval.Weights, games []game, plan generation, random *rand.Rand) *eval.Weights {
	f := newFitter(w)
	var samples []sample
	steps, gamesLeft := 0, plan.epochs*len(games)
	ratePerGame := plan.rate / float32(gamesLeft)
	for range plan.epochs {
		random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		for some := range slices.Chunk(games, gamesPerShuffle) {
			samples = thin(samplesOf(samples[:0], some, f.layout.Geometry, plan.hindsight), f.layout.Geometry, random)
			if f.paces == nil {
				f.setPaces(samples)
			}
			for i := range samples {
				rate := ratePerGame * (float32(gamesLeft) - float32(len(some)*i)/float32(len(samples)))
				f.learn(&samples[i], rate)
				if steps++; steps%shrinkEvery == 0 {
					f.shrink(1 - rate*shrinkage*shrinkEvery)
				}
			}
			gamesLeft -= len(some)
			if ctx.Err() != nil {
				return w
			}
		}
	}
	return f.weights()
}

// thin drops half of the early boards, which repeat, and most of the last, which searches seldom evaluate. It shuffles the rest.
func thin(samples []sample, g *bitboard.Geometry, random *rand.Rand) []sample {
	samples = slices.DeleteFunc(samples, func(s sample) bool {
		empties := g.Empty(s.board).Count()
		return empties > g.Area/2 && random.IntN(2) == 0 || empties <= bitboard.FinishEmpties && random.IntN(4) > 0
	})
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	return samples
}

// setPaces makes each vector's pace fall with the square root of how often the samples use it.
func (f *fitter) setPaces(samples []sample) {
	// These are uses for each board. A vector at usual has a pace near 1, and rare bounds the pace of the rest.
	const usual, rare = 0.003, 0.0003
	uses := make([]int, len(f.vectors))
	var inputs eval.Inputs
	for _, s := range samples {
		f.layout.ReadInputs(&inputs, s.board)
		for view := range inputs {
			for _, input := range &inputs[view] {
				uses[input]++
			}
		}
	}
	for _, count := range uses {
		f.paces = append(f.paces, float32(math.Sqrt(usual/(float64(count)/float64(len(samples))+rare))))
	}
}

func (f *fitter) learn(s *sample, rate float32) {
	var inputs eval.Inputs
	var a activity
	f.layout.ReadInputs(&inputs, s.board)
	forward(&a, f.vectors, &inputs)
	empties := f.layout.Geometry.Empty(s.board).Count()
	own, score := &f.factors[empties], f.bias[empties]
	var steps vector
	for channel, square := range &a.squares {
		steps[channel] = f.shared[channel] + own[channel]
		score += steps[channel] * square
	}
	step := rate * min(max(s.target-score, -largestMiss), largestMiss)
	f.bias[empties] += step * biasRate
	for channel, square := range &a.squares {
		steps[channel] *= step / 8
		change := step * factorRate * square
		own[channel] += change
		f.shared[channel] += change / 16
	}
	backward(&a, f.vectors, &inputs, f.paces, &steps)
}

func (f *fitter) shrink(factor float32) {
	for i := range f.vectors {
		for channel := range f.vectors[i] {
			f.vectors[i][channel] *= factor
		}
	}
}

func (f *fitter) weights() *eval.Weights {
	w := eval.NewWeights(f.layout.Geometry)
	for i, weights := range f.vectors {
		for channel, weight := range weights {
			w.Vectors[i][channel] = int8(math.Round(float64(weight) * weightUnit))
		}
	}
	for empties, own := range f.factors {
		for channel, factor := range own {
			w.Outputs[empties].Factors[channel] = int16(math.Round(float64(factor+f.shared[channel]) * factorUnit))
		}
		w.Outputs[empties].Bias = toScore(f.bias[empties])
	}
	return w
}

// rootMeanSquare accumulates errors.
type rootMeanSquare struct {
	sum   float64
	count int
}

func (r *rootMeanSquare) add(err float64) { r.sum, r.count = r.sum+err*err, r.count+1 }
func (r rootMeanSquare) value() float64   { return math.Sqrt(r.sum / float64(max(r.count, 1))) }

// heldOutError returns the model's error in discs on solved boards, and on the rest.
func heldOutError(model *eval.Model, samples []sample) (onSolved, onOthers float64) {
	var solvedMisses, otherMisses rootMeanSquare
	for _, s := range samples {
		if miss := staticScore(model, s.board) - float64(s.target); s.exact {
			solvedMisses.add(miss)
		} else {
			otherMisses.add(miss)
		}
	}
	return solvedMisses.value(), otherMisses.value()
}
