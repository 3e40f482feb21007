package search

import (
	"math"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// Spread predicts how far a shallow search strays from a deeper one. Each part
// holds the coefficients of a linear model of the logarithm of that error, in discs.
type Spread struct {
	Midgame []float64 `json:"midgame"`
	Endgame []float64 `json:"endgame"`
}

// MidgameTerms returns what Spread.Midgame multiplies, for searches of two depths.
func MidgameTerms(g *bitboard.Geometry, empties, shallow, deep int) []float64 {
	phase, gap := float64(empties)/float64(g.Area), math.Log(float64(deep-shallow))
	return []float64{1, phase, phase * phase, math.Log1p(float64(shallow)), gap, gap * phase, float64((deep - shallow) % 2)}
}

// SpreadEmpties is the most empty squares at which Spread.Endgame is fitted. It is not extrapolated.
const SpreadEmpties = 20

// EndgameTerms returns what Spread.Endgame multiplies, for a search against the exact score.
func EndgameTerms(empties, shallow int) []float64 {
	return []float64{1, math.Log(float64(min(empties, SpreadEmpties))), float64(shallow) / float64(empties), 1 / float64(1+shallow)}
}

func predict(coefficients, terms []float64) float64 {
	sum := 0.0
	for i, term := range terms {
		sum += float64(coefficients[i] * term) // rounded, or some processors would fuse the two steps
	}
	return math.Exp(sum) * eval.Disc
}

// certainty is how far an endgame pass can be trusted: an index of endgameConfidence, or proven.
type certainty int

// A cut needs the shallow result to clear the window by so many standard errors.
var endgameConfidence = [...]float64{0.7, 1.1, 1.6, 2.3}

const proven = certainty(len(endgameConfidence))

// cutRule says when a shallow result may stand in for a deep one.
type cutRule struct {
	depth        int16 // of the shallow search; 0 for none
	margin       int16
	staticMargin int16 // by which the evaluation alone is enough
}

const deepestRule = 40

// Profile is all that the search knows of one board size. It is safe for concurrent use.
type Profile struct {
	model     *eval.Model
	selective bool
	midgame   [maxEmpties + 1][deepestRule + 1]cutRule
	endgame   [maxEmpties + 1][proven]cutRule
}

// NewProfile derives the Multi-ProbCut rules. Without a spread, the search cuts nothing on a guess.
func NewProfile(model *eval.Model, spread *Spread) *Profile {
	p := &Profile{model: model, selective: spread != nil}
	if spread == nil {
		return p
	}
	rule := func(shallow int, confidence, staticConfidence float64, errorAt func(shallow int) float64) cutRule {
		return cutRule{int16(shallow), int16(confidence * errorAt(shallow)), int16(confidence * staticConfidence / 100 * errorAt(0))}
	}
	for empties := 1; empties <= model.Geometry.Area; empties++ {
		// Shallow searches keep the parity of the deep ones, as scores swing with who moved last.
		for depth := 2; depth <= min(empties, deepestRule); depth++ {
			p.midgame[empties][depth] = rule(depth/midgameDepthPerStep*2+depth%2, float64(midgameConfidence)/100, midgameStaticConfidence, func(shallow int) float64 {
				return predict(spread.Midgame, MidgameTerms(model.Geometry, empties, shallow, depth))
			})
		}
		for level, confidence := range endgameConfidence {
			p.endgame[empties][level] = rule((empties/endgameEmptiesPerStep-1)*2+empties%2, confidence, endgameStaticConfidence, func(shallow int) float64 {
				return predict(spread.Endgame, EndgameTerms(empties, max(shallow, 0)))
			})
		}
	}
	return p
}

func (p *Profile) midgameCut(empties, depth int) cutRule {
	return p.midgame[empties][min(depth, deepestRule)]
}

// probCut guesses whether the score is at most alpha or at least beta, and returns that bound.
func (s *Searcher) probCut(b bitboard.Board, empties, alpha, beta, static int, rule cutRule) (bound int, cut bool) {
	switch {
	case static >= beta+int(rule.staticMargin):
		return beta, true
	case static <= alpha-int(rule.staticMargin):
		return alpha, true
	case rule.depth <= 0:
		return 0, false
	}
	// Only the side that the evaluation points to is worth a search.
	limit := s.geometry.Area * eval.Disc
	if high := beta + int(rule.margin); static >= beta && high < limit && s.midgame(b, empties, int(rule.depth), high-1, high, static) >= high {
		return beta, true
	}
	low := alpha - int(rule.margin)
	return alpha, static <= alpha && low > -limit && s.midgame(b, empties, int(rule.depth), low, low+1, static) <= low
}

// WithoutSelectivity returns a profile with the same evaluation that cuts nothing on a guess.
func (p *Profile) WithoutSelectivity() *Profile { return NewProfile(p.model, nil) }
