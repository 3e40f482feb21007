package search

import (
	"math"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// candidate is a move waiting for its turn.
type candidate struct {
	flips    bitboard.Bits
	priority int32
	static   int16 // the evaluation of the board after it, or unknown
	square   bitboard.Square
	deferred bool
}

// picker hands out a node's moves, best first. The table's move often ends the
// node, so the others are ranked only once it has failed.
type picker struct {
	unranked    bitboard.Bits
	next, count int
	list        [maxEmpties]candidate
}

func (p *picker) start(g *bitboard.Geometry, b bitboard.Board, moves bitboard.Bits, hint bitboard.Square) {
	p.unranked, p.next, p.count = moves, 0, 0
	if moves.Has(hint) {
		p.unranked = moves.Xor(bitboard.Bit(hint))
		p.add(hint, g.Flips(b, hint))
	}
}

func (p *picker) add(sq bitboard.Square, flips bitboard.Bits) *candidate {
	c := &p.list[p.count]
	p.count++
	*c = candidate{flips: flips, static: unknown, square: sq}
	return c
}

// mustRank reports whether the next move has to come from those not yet ranked.
func (p *picker) mustRank() bool { return p.next == p.count && !p.unranked.IsEmpty() }

// takeUnranked lists the remaining moves, and returns them for the caller to give priorities.
func (p *picker) takeUnranked(g *bitboard.Geometry, b bitboard.Board) []candidate {
	for ; !p.unranked.IsEmpty(); p.unranked = p.unranked.Rest() {
		sq := p.unranked.First()
		p.add(sq, g.Flips(b, sq))
	}
	return p.list[p.next:p.count]
}

// pick returns the best remaining move, or nil.
func (p *picker) pick() *candidate {
	rest := p.list[p.next:p.count]
	if len(rest) == 0 {
		return nil
	}
	best, priority := 0, rest[0].priority
	for i := 1; i < len(rest); i++ {
		if rest[i].priority > priority {
			best, priority = i, rest[i].priority
		}
	}
	rest[0], rest[best] = rest[best], rest[0]
	p.next++
	return &rest[0]
}

// putBack returns the move just picked to the end of the queue.
func (p *picker) putBack() {
	p.next--
	c := &p.list[p.next]
	c.priority, c.deferred = c.priority-1<<20, true
}

// rankByHistory orders moves without looking at their outcome.
func (s *Searcher) rankByHistory(list []candidate, empties int) {
	for i := range list {
		c := &list[i]
		c.priority = s.history[empties&1][c.square&127]
		if c.square == s.frames[empties].killer {
			c.priority = 1 << 30
		}
	}
}

// ranking says how to order moves by their outcome.
type ranking struct {
	// lookahead is the depth of the search after each move; 0 is the evaluation alone.
	lookahead int
	// replyCost is taken off for each reply left to the opponent, twice for a corner: fewer replies make a smaller tree.
	replyCost int
	// Below the floor a move is hopeless, and above the ceiling sure to cut.
	floor, ceiling int
	byProofCost    bool
	// prefetch says that the midgame table will be asked for each child.
	prefetch bool
}

func (s *Searcher) rankByOutcome(list []candidate, b bitboard.Board, empties int, how ranking) {
	if len(list) == 1 {
		return
	}
	for i := range list {
		c := &list[i]
		child := b.Play(c.square, c.flips)
		if how.prefetch {
			prefetch(s.tables.midgame.bucket(keyOf(child, s.salt)))
		}
		outcome := s.evaluateMove(b, empties, c.square, c.flips)
		static := outcome.score()
		score := -static
		if how.lookahead > 0 && score > how.floor {
			score = -s.midgame(s.play(b, empties, c.square, c.flips), empties-1, how.lookahead, -how.ceiling, -how.floor, static)
		}
		if score > how.ceiling {
			score = how.ceiling + (score-how.ceiling)*surplusShare/16
		}
		if how.byProofCost {
			score -= s.proofCost(child)
		}
		c.static = int16(static)
		c.priority = int32(score - how.replyCost*replyWeights[outcome.replies()]/16)
	}
}

// proofCost is high after a move that will give the opponent many moves later,
// and low after one whose stable discs will bring cut-offs.
func (s *Searcher) proofCost(child bitboard.Board) int {
	g, mine := s.geometry, child.Opponent
	empty := g.Empty(child)
	return frontierCost*g.Around(mine).And(empty).Count() + discCost*mine.Count() - stableDiscGain*g.Stable(mine, empty).Count()
}

// replyWeights grows ever more slowly, in sixteenths: the eleventh reply matters less than the third.
var replyWeights = func() (weights [128]int) {
	for replies := range weights {
		weights[replies] = int(72 * math.Sqrt(float64(replies)))
	}
	return weights
}()

func midgameRanking(depth, alpha, beta int) ranking {
	how := ranking{replyCost: midgameReplyCost, floor: max(alpha-midgameHopeless, -infinity), ceiling: infinity, prefetch: true}
	if beta-alpha > 1 {
		depth += 2
	}
	if depth >= midgameLookaheadDepth {
		how.lookahead = (depth-midgameLookaheadDepth)/3 + 1
	}
	return how
}

func endgameRanking(empties, alpha int) ranking {
	how := ranking{
		replyCost: endgameReplyCost, byProofCost: empties >= proofCostEmpties,
		floor: max(alpha*eval.Disc-endgameHopeless, -infinity), ceiling: min(alpha*eval.Disc+comfortable, infinity),
	}
	if empties >= endgameLookaheadEmpties {
		how.lookahead = (empties-endgameLookaheadEmpties)/2 + 1
		how.prefetch = how.lookahead > 1
	}
	return how
}
