package train

import "reversi/engine/internal/eval"

// vector is in units of weightUnit.
type vector = [eval.Channels]float32

// activity is what a board makes of the net.
type activity struct {
	sums [eval.Views]vector
	// squares adds up the clipped squares of all views.
	squares vector
}

// bounds is read by the assembly too.
var bounds = struct{ ceiling, low, high, pull float32 }{
	ceiling: eval.Ceiling / weightUnit,
	// A sum past these is pulled back, well before it could leave its byte.
	low:  (eval.LowestSum + 48) / weightUnit,
	high: (eval.HighestSum - 32) / weightUnit,
	pull: 0.01,
}

// The kernels round each product, so that with or without vector instructions they learn the same weights.

func forwardPortable(a *activity, vectors []vector, inputs *eval.Inputs) {
	*a = activity{}
	for view := range inputs {
		sums := &a.sums[view]
		for _, input := range &inputs[view] {
			for channel, weight := range &vectors[input] {
				sums[channel] += weight
			}
		}
		for channel, sum := range sums {
			clipped := min(max(sum, 0), bounds.ceiling)
			a.squares[channel] += float32(clipped * clipped)
		}
	}
}

// backwardPortable moves each input by its channel's step, times the slope of the square and the input's pace.
func backwardPortable(a *activity, vectors []vector, inputs *eval.Inputs, paces []float32, steps *vector) {
	for view := range inputs {
		var change vector
		for channel, sum := range &a.sums[view] {
			change[channel] = float32((min(max(sum, bounds.low), bounds.high) - sum) * bounds.pull)
			if sum < bounds.ceiling {
				change[channel] += float32(max(sum, 0) * steps[channel])
			}
		}
		for _, input := range &inputs[view] {
			for channel := range change {
				vectors[input][channel] += float32(change[channel] * paces[input])
			}
		}
	}
}
