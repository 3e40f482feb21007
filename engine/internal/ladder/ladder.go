// Package ladder defines the computer's levels: how each plays, and its measured rating.
package ladder

import (
	_ "embed"
	"encoding/json"
	"math/rand/v2"
	"slices"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/classic"
)

// A Level plays by one of Classic and Style. Expert, which has neither, plays by its search alone.
type Level struct {
	// ID is stored in players' records, so it is never removed or reused. It says
	// nothing of rank or rating, which a new level or measurement would make untrue.
	ID      string
	Classic func(*bitboard.Geometry, bitboard.Board, *rand.Rand) classic.Choice
	Style   *Style
	// Budgets are the discs that a Style sets out to lose in a game on 6x6, 8x8 and 10x10.
	Budgets [3]int
	// Nodes, if set, has Expert's search take over from the Style after the opening, with that limit.
	Nodes uint64
}

var (
	child    = &Style{Depth: 1, Nodes: 1000, worstSlip: 200, greed: 2, corner: 0.5, xSquare: 16, cSquare: 4}
	beginner = &Style{Depth: 2, Nodes: 4000, worstSlip: 200, greed: 2, corner: 2, xSquare: 1, cSquare: 1}
	casual   = &Style{Depth: 2, Counts: 4, Nodes: 4000, worstSlip: 24, greed: 1, corner: 8, xSquare: 0.5, cSquare: 1}
	careful  = &Style{Depth: 2, Counts: 6, Nodes: 4000, worstSlip: 14, guardsCorners: true, corner: 4, xSquare: 0.25, cSquare: 0.5}
	club     = &Style{Depth: 4, Counts: 10, Nodes: 30_000, worstSlip: 10, guardsCorners: true, corner: 2, xSquare: 0.5, cSquare: 1}
	strong   = &Style{Depth: 6, Counts: 12, Nodes: 60_000, worstSlip: 8, guardsCorners: true, corner: 1, xSquare: 1, cSquare: 1}
)

// absent, as a budget, leaves a level off one size's ladder, where the named levels are closer together.
const absent = -1

// Levels lists every level, weakest first.
var Levels = []Level{
	{ID: "wren", Style: child, Budgets: [3]int{290, 999, 2000}},
	{ID: "easy", Classic: classic.Easy},
	{ID: "finch", Style: beginner, Budgets: [3]int{232, 474, 960}},
	{ID: "robin", Style: beginner, Budgets: [3]int{132, 315, 580}},
	{ID: "lark", Style: beginner, Budgets: [3]int{80, 245, 440}},
	{ID: "medium", Classic: classic.Medium},
	{ID: "dove", Style: casual, Budgets: [3]int{41, 165, 330}},
	{ID: "thrush", Style: casual, Budgets: [3]int{absent, absent, 260}},
	{ID: "starling", Style: casual, Budgets: [3]int{absent, 132, 216}},
	{ID: "jay", Style: careful, Budgets: [3]int{absent, 173, 277}},
	{ID: "jackdaw", Style: careful, Budgets: [3]int{absent, 105, 194}},
	{ID: "magpie", Style: careful, Budgets: [3]int{absent, 79, 143}},
	{ID: "rook", Style: careful, Budgets: [3]int{absent, absent, 113}},
	{ID: "raven", Style: careful, Budgets: [3]int{33, 61, 99}},
	{ID: "hard", Classic: classic.Hard},
	{ID: "kestrel", Style: club, Budgets: [3]int{13, 48, 80}},
	{ID: "owl", Style: club, Budgets: [3]int{absent, 33, 62}},
	{ID: "hawk", Style: club, Budgets: [3]int{absent, 18, 45}},
	{ID: "osprey", Style: strong, Budgets: [3]int{9, 23, 50}},
	{ID: "falcon", Style: strong, Budgets: [3]int{absent, 13, 38}},
	{ID: "eagle", Style: strong, Nodes: 2000},
	{ID: "condor", Style: strong, Budgets: [3]int{absent, 0, 0}, Nodes: 12_000},
	{ID: "expert"},
}

// Budget returns the discs that the level sets out to lose in a game.
func (l Level) Budget(size int) int { return l.Budgets[(size-6)/2] }

// Find returns how a known id plays on a size. Off that size's ladder, it plays as the next level down.
func Find(id string, size int) Level {
	i := slices.IndexFunc(Levels, func(l Level) bool { return l.ID == id })
	for Levels[i].Budget(size) == absent {
		i--
	}
	return Levels[i]
}

// A Rung is a level's place on one size's ladder.
type Rung struct {
	ID     string `json:"id"`
	Rating int    `json:"rating"`
}

// ratingsFile is written by `reversi ladder`.
//
//go:embed ladder.json
var ratingsFile []byte

// Rungs returns a size's levels, weakest first. One that has yet to be measured has a rating of 0.
func Rungs(size int) (rungs []Rung) {
	var measured map[int][]Rung
	_ = json.Unmarshal(ratingsFile, &measured) // A test holds the file to the table.
	for _, level := range Levels {
		if level.Budget(size) == absent {
			continue
		}
		rung := Rung{ID: level.ID}
		if i := slices.IndexFunc(measured[size], func(r Rung) bool { return r.ID == level.ID }); i >= 0 {
			rung = measured[size][i]
		}
		rungs = append(rungs, rung)
	}
	return rungs
}
