package train

import (
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

var useAVX2 = bitboard.Vectorized() //nolint:unused // read by the assembly

const viewInputs = len(eval.Inputs{}[0]) //nolint:unused // read by the assembly

//go:noescape
func forward(a *activity, vectors []vector, inputs *eval.Inputs)

//go:noescape
func backward(a *activity, vectors []vector, inputs *eval.Inputs, paces []float32, steps *vector)
