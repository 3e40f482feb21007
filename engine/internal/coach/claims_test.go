package coach_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"reversi/engine/internal/coach"
)

// A replay is a line played out on plain boards: movers[i] plays squares[i] on boards[i].
type replay struct {
	boards  []plain
	movers  []byte
	squares []int
}

var squareName = regexp.MustCompile(`[a-j]\d+`)

func (b plain) named(name string) int {
	row, _ := strconv.Atoi(name[1:])
	return (row-1)*b.size + int(name[0]-'a')
}

// replayed reports false if a move is illegal.
func replayed(b plain, disc byte, transcript string) (replay, bool) {
	r := replay{boards: []plain{b}}
	for _, name := range squareName.FindAllString(transcript, -1) {
		if len(b.moves(disc)) == 0 {
			disc = other(disc)
		}
		if len(b.flips(b.named(name), disc)) == 0 {
			return r, false
		}
		b = b.play(b.named(name), disc)
		r.boards, r.movers, r.squares, disc = append(r.boards, b), append(r.movers, disc), append(r.squares, b.named(name)), other(disc)
	}
	return r, true
}

func (r replay) end() plain { return r.boards[len(r.boards)-1] }

func (r replay) over() bool { return len(r.end().moves('X'))+len(r.end().moves('O')) == 0 }

func (r replay) count(disc byte, squares []int) (n int) {
	for _, s := range squares {
		if r.end().cells[s] == disc {
			n++
		}
	}
	return n
}

func (r replay) lead(disc byte, squares []int) int {
	return r.count(disc, squares) - r.count(other(disc), squares)
}

// margin gives the empty squares to the winner.
func (r replay) margin(disc byte) int {
	lead := r.lead(disc, r.end().where(func(int) bool { return true }))
	return lead + max(-1, min(1, lead))*strings.Count(r.end().cells, "-")
}

// by returns when a side plays a square, or -1.
func (r replay) by(disc byte, square int) int {
	if i := slices.Index(r.squares, square); i >= 0 && r.movers[i] == disc {
		return i
	}
	return -1
}

func (r replay) flipsAt(i int) []int { return r.boards[i].flips(r.squares[i], r.movers[i]) }

func (r replay) passes(disc byte) int {
	n := 0
	for i := 1; i < len(r.movers); i++ {
		if r.movers[i-1] != disc && r.movers[i] != disc {
			n++
		}
	}
	return n
}

// A story is a reason's claim that a side achieves something in one line, and not in the other.
type story struct {
	coach.Facts
	start       plain
	side        byte
	won, missed replay
}

func (s story) square() int { return s.start.named(s.Square) }

func (s story) gains(squares []int) bool {
	return s.won.lead(s.side, squares) > s.missed.lead(s.side, squares)
}

func (s story) takes(corner int) bool {
	return s.start.isCorner(corner) && s.won.by(s.side, corner) >= 0 && s.missed.by(s.side, corner) < 0 &&
		s.gains(s.start.where(s.start.isCorner))
}

func (s story) corner() bool { return s.takes(s.start.named(s.Corner)) }

func (s story) cornerAtSquare() bool { return s.takes(s.square()) }

// usesNeighbour is for an X-square or a C-square, which the corner must flip.
func (s story) usesNeighbour() bool {
	return s.cornerAtSquare() && slices.Contains(s.won.flipsAt(s.won.by(s.side, s.square())), s.won.squares[0])
}

// diagonal returns the discs on the corner's long diagonal before and after the side plays the square.
func (s story) diagonal() (before, after string, ok bool) {
	corner, i := s.start.named(s.Corner), s.won.by(s.side, s.square())
	if !s.corner() || i < 0 || i > s.won.by(s.side, corner) {
		return "", "", false
	}
	for _, ray := range s.start.rays(corner) {
		if len(ray) > 0 && ray[len(ray)-1] == len(s.start.cells)-1-corner {
			for _, square := range ray[:len(ray)-1] {
				before, after = before+string(s.won.boards[i].cells[square]), after+string(s.won.boards[i+1].cells[square])
			}
		}
	}
	return before, after, true
}

func (s story) cut() bool {
	before, after, ok := s.diagonal()
	return ok && before[0] == other(s.side) && !strings.Contains(before, string(s.side)) && strings.Contains(after, string(s.side))
}

func (s story) hold() bool {
	before, after, ok := s.diagonal()
	return ok && before != after && after[0] == s.side && !strings.Contains(after, string(other(s.side)))
}

func (s story) squeeze() bool {
	victim, corner := other(s.side), s.start.named(s.Corner)
	i := s.won.by(victim, s.square())
	if !s.corner() || i < 0 {
		return false
	}
	b := s.won.boards[i]
	safe := func(m int) bool {
		return b.isCorner(m) || !slices.ContainsFunc(b.emptyNeighbours(m), b.isCorner) && !b.play(m, victim).canTakeCorner(s.side)
	}
	return !slices.ContainsFunc(b.moves(victim), safe) && len(b.flips(corner, s.side)) == 0 && len(s.won.boards[i+1].flips(corner, s.side)) > 0
}

func (s story) edgeSquares() []int {
	n := s.start.size
	return s.start.where(func(i int) bool {
		return map[string]bool{"top": i < n, "bottom": i/n == n-1, "left": i%n == 0, "right": i%n == n-1}[s.Edge]
	})
}

func (s story) edge() bool {
	return s.won.count(s.side, s.edgeSquares()) == s.Count && s.missed.count(s.side, s.edgeSquares()) == s.BetterCount && s.Count > s.BetterCount
}

func (s story) wedge() bool {
	edge := s.edgeSquares()
	at, i := slices.Index(edge, s.square()), s.won.by(s.side, s.square())
	return s.edge() && i >= 0 && at > 0 && at < len(edge)-1 &&
		s.won.boards[i].cells[edge[at-1]] == other(s.side) && s.won.boards[i].cells[edge[at+1]] == other(s.side)
}

func (s story) run() bool {
	i := s.won.by(s.side, s.square())
	return i >= 0 && s.Count > 1 && strings.HasPrefix(string(s.won.movers[i:]), strings.Repeat(string(s.side), s.Count)) &&
		s.won.passes(other(s.side)) > s.missed.passes(other(s.side))
}

func (s story) lastMove() bool {
	region := s.start.regionOf(s.square())
	last := func(r replay) (i int) {
		for j, square := range r.squares {
			if slices.Contains(region, square) {
				i = j
			}
		}
		return i
	}
	return len(region) == s.Count && last(s.won) == s.won.by(s.side, s.square()) && s.missed.movers[last(s.missed)] != s.side
}

func (s story) race() bool {
	i, j := s.won.by(s.side, s.square()), s.missed.by(other(s.side), s.square())
	return i >= 0 && j >= 0 && s.gains(slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.won.flipsAt(i), s.missed.flipsAt(j), []int{s.square()})))))
}

func (s story) sweep() bool {
	i := s.won.by(s.side, s.square())
	return i >= 0 && s.Count == len(slices.DeleteFunc(s.won.flipsAt(i), func(disc int) bool {
		return s.missed.end().cells[disc] == s.side || slices.ContainsFunc(s.won.boards[i+1:], func(b plain) bool { return b.cells[disc] != s.side })
	}))
}

func (s story) choice() bool {
	return s.won.movers[s.Later] == s.side && s.missed.movers[s.Later] == s.side && s.Count < s.BetterCount &&
		len(s.missed.boards[s.Later].moves(s.side)) == s.Count && len(s.won.boards[s.Later].moves(s.side)) == s.BetterCount
}

func (s story) wipeout() bool {
	victim := string(other(s.side))
	return s.won.by(s.side, s.square()) == len(s.won.squares)-1 && !strings.Contains(s.won.end().cells, victim) && strings.Contains(s.missed.end().cells, victim)
}

// A role says who achieves a story, and in which line.
type role int

const (
	allowed  role = iota // the opponent, after the move
	missed               // the mover, after the better move
	achieved             // the mover, after the move
)

// stories has, for each kind that rests on lines, its check and words that it must say. SIDE achieves it, and VICTIM suffers it.
var stories = map[coach.Kind]struct {
	role
	holds func(story) bool
	says  string
}{
	coach.GivesCorner:   {allowed, story.cornerAtSquare, "SIDE can now take SQUARE"},
	coach.MissesCorner:  {missed, story.cornerAtSquare, "the SQUARE corner"},
	coach.OnXSquare:     {allowed, story.usesNeighbour, "empty SQUARE corner"},
	coach.OnCSquare:     {allowed, story.usesNeighbour, "empty SQUARE corner"},
	coach.LosesCorner:   {allowed, story.corner, "SIDE gets CORNER"},
	coach.ForgoesCorner: {missed, story.corner, "CORNER for SIDE"},
	coach.GainsCorner:   {achieved, story.corner, "SIDE gets CORNER"},
	coach.AllowsCut:     {allowed, story.cut, "SQUARE flips a disc on it, and SIDE then takes the CORNER"},
	coach.MissesCut:     {missed, story.cut, "SIDE cuts it with SQUARE and then takes the CORNER"},
	coach.CutsDiagonal:  {achieved, story.cut, "SQUARE flips a disc on it, and SIDE then takes the CORNER"},
	coach.AllowsHold:    {allowed, story.hold, "SQUARE leaves VICTIM no disc on it, and SIDE gets the CORNER"},
	coach.MissesHold:    {missed, story.hold, "SIDE has it all with SQUARE and gets the CORNER"},
	coach.HoldsDiagonal: {achieved, story.hold, "SQUARE leaves VICTIM no disc on it, and SIDE gets the CORNER"},
	coach.RunsOut:       {allowed, story.squeeze, "VICTIM is driven to play SQUARE, which gives SIDE the CORNER"},
	coach.MissesSqueeze: {missed, story.squeeze, "VICTIM runs out of safe moves and plays SQUARE, which gives SIDE the CORNER"},
	coach.Squeezes:      {achieved, story.squeeze, "VICTIM is driven to play SQUARE, which gives SIDE the CORNER"},
	coach.AllowsWedge:   {allowed, story.wedge, "SIDE gets in between two of VICTIM's discs at SQUARE"},
	coach.MissesWedge:   {missed, story.wedge, "SIDE gets in between two of VICTIM's discs at SQUARE"},
	coach.MakesWedge:    {achieved, story.wedge, "SIDE gets in between two of VICTIM's discs at SQUARE"},
	coach.MustPass:      {allowed, story.run, "VICTIM has to pass after SQUARE, and SIDE plays COUNT moves"},
	coach.MissesRun:     {missed, story.run, "VICTIM has to pass after SQUARE, and SIDE plays COUNT moves"},
	coach.GainsRun:      {achieved, story.run, "VICTIM has to pass after SQUARE, and SIDE plays COUNT moves"},
	coach.LosesParity:   {allowed, story.lastMove, "SIDE gets it, at SQUARE"},
	coach.GainsParity:   {achieved, story.lastMove, "SIDE gets it, at SQUARE"},
	coach.LosesSquare:   {allowed, story.race, "SIDE get to SQUARE first"},
	coach.GainsSquare:   {achieved, story.race, "SIDE to SQUARE first"},
	coach.LosesEdge:     {allowed, story.edge, "SIDE ends with COUNT discs"},
	coach.GainsEdge:     {achieved, story.edge, "SIDE ends with COUNT discs"},
	coach.AllowsSweep:   {allowed, story.sweep, "SIDE's SQUARE flips COUNT for good that SIDE"},
	coach.MissesSweep:   {missed, story.sweep, "SIDE's SQUARE flips COUNT for good that SIDE"},
	coach.Sweeps:        {achieved, story.sweep, "SIDE's SQUARE flips COUNT for good that SIDE"},
	coach.LosesMobility: {missed, story.choice, "SIDE has COUNT to choose from"},
	coach.AllowsWipeout: {allowed, story.wipeout, "SIDE's SQUARE leaves VICTIM with no discs"},
	coach.MissesWipeout: {missed, story.wipeout, "wins every disc for SIDE"},
}

// confirms reports whether a reason is true of a move's line, beside the line of the move that it is compared with.
func confirms(reason coach.Reason, own, compared replay) bool {
	mover := own.movers[0]
	onBoard := claim{Reason: reason, before: own.boards[0], after: own.boards[1], move: own.squares[0], us: mover, them: other(mover), random: rand.New(rand.NewPCG(1, 0))}
	if len(compared.squares) > 0 {
		onBoard.afterBetter, onBoard.better = compared.boards[1], compared.squares[0]
	}
	check, needsLines := stories[reason.Kind]
	if holds, seen := checks[reason.Kind]; seen && !holds(onBoard) || !needsLines {
		return seen && holds(onBoard)
	}
	s := story{reason.Facts, own.boards[0], mover, own, compared}
	switch check.role {
	case allowed:
		s.side = other(mover)
	case missed:
		s.won, s.missed = compared, own
	case achieved:
	}
	colors := map[byte]string{'X': "Black", 'O': "White"}
	phrase := strings.NewReplacer("SIDE", colors[s.side], "VICTIM", colors[other(s.side)], "SQUARE", s.Square, "CORNER", s.Corner, "COUNT", strconv.Itoa(s.Count))
	return check.holds(s) && strings.Contains(reason.Text, phrase.Replace(check.says)) && (s.Play == "found" || s.Play == "best" && own.over() && compared.over())
}
