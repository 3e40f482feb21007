package coach

import (
	"strconv"
	"strings"

	"reversi/engine"
)

// The ideas against a move that come from comparing its line with a better move's.
const (
	LosesCorner   Kind = "loses_corner"
	ForgoesCorner Kind = "forgoes_corner"
	AllowsCut     Kind = "allows_cut"
	MissesCut     Kind = "misses_cut"
	AllowsHold    Kind = "allows_hold"
	MissesHold    Kind = "misses_hold"
	RunsOut       Kind = "runs_out"
	MissesSqueeze Kind = "misses_squeeze"
	AllowsWedge   Kind = "allows_wedge"
	MissesWedge   Kind = "misses_wedge"
	MustPass      Kind = "must_pass"
	MissesRun     Kind = "misses_run"
	LosesParity   Kind = "loses_parity"
	LosesSquare   Kind = "loses_square"
	LosesEdge     Kind = "loses_edge"
	AllowsSweep   Kind = "allows_sweep"
	MissesSweep   Kind = "misses_sweep"
	LosesMobility Kind = "loses_mobility"
	AllowsWipeout Kind = "allows_wipeout"
	MissesWipeout Kind = "misses_wipeout"
)

// The ideas for a move that come from comparing its line with a worse move's.
const (
	GainsCorner   Kind = "gains_corner"
	CutsDiagonal  Kind = "cuts_diagonal"
	HoldsDiagonal Kind = "holds_diagonal"
	Squeezes      Kind = "squeezes"
	MakesWedge    Kind = "makes_wedge"
	GainsRun      Kind = "gains_run"
	GainsParity   Kind = "gains_parity"
	GainsSquare   Kind = "gains_square"
	GainsEdge     Kind = "gains_edge"
	Sweeps        Kind = "sweeps"
)

var sentences = map[Kind]string{
	LosesCorner:   "It loses a corner: {play}, {other} gets {corner}, which does not happen after {better}.",
	ForgoesCorner: "It misses a corner: {play}, {better} leads to {corner} for {mover}, and this move does not.",
	AllowsCut:     "It lets {other} cut the long diagonal: {play}, {square} flips a disc on it, and {other} then takes the {corner} corner.",
	MissesCut:     "It leaves {other} the long diagonal: {play}, starting with {better}, {mover} cuts it with {square} and then takes the {corner} corner.",
	AllowsHold:    "It lets {other} take over the long diagonal: {play}, {square} leaves {mover} no disc on it, and {other} gets the {corner} corner.",
	MissesHold:    "It misses the long diagonal: {play}, starting with {better}, {mover} has it all with {square} and gets the {corner} corner.",
	RunsOut:       "It runs {mover} out of safe moves: {play}, {mover} is driven to play {square}, which gives {other} the {corner} corner.",
	MissesSqueeze: "It lets {other} off: {play}, starting with {better}, {other} runs out of safe moves and plays {square}, which gives {mover} the {corner} corner.",
	AllowsWedge:   "It allows a wedge: {play}, {other} gets in between two of {mover}'s discs at {square}, and uses that to gain on the {edge} edge.",
	MissesWedge:   "It misses a wedge: {play}, starting with {better}, {mover} gets in between two of {other}'s discs at {square}, and uses that to gain on the {edge} edge.",
	MustPass:      "It runs {mover} out of moves: {play}, {mover} has to pass after {square}, and {other} plays {count} moves in a row.",
	MissesRun:     "It misses a run of moves: {play}, starting with {better}, {other} has to pass after {square}, and {mover} plays {count} moves in a row.",
	LosesParity:   "It loses the last move in a region of {count} empty squares: {play}, {other} gets it, at {square}. Starting with {better}, {mover} does.",
	LosesSquare:   "It lets {other} get to {square} first: {play}, {other} plays there and gains discs by it. Starting with {better}, {mover} gets that square.",
	LosesEdge:     "It gives ground on the {edge} edge: {play}, {other} ends with {count} discs there, against {betterCount} after {better}.",
	AllowsSweep:   "It leaves discs to be swept up: {play}, {other}'s {square} flips {count} for good that {other} does not get after {better}.",
	MissesSweep:   "It misses discs that would stay: {play}, starting with {better}, {mover}'s {square} flips {count} for good that {mover} does not get this way.",
	LosesMobility: "It leaves {mover} short of moves: {play}, {later} moves on, {mover} has {count} to choose from, against {betterCount} after {better}.",
	AllowsWipeout: "It allows a wipe-out: {play}, {other}'s {square} leaves {mover} with no discs.",
	MissesWipeout: "It misses a wipe-out: {play}, {better} wins every disc for {mover}.",
	GainsCorner:   "It leads to a corner: {play}, {mover} gets {corner}, which does not happen after {rival}.",
	CutsDiagonal:  "It breaks {other}'s hold on the long diagonal: {play}, {square} flips a disc on it, and {mover} then takes the {corner} corner.",
	HoldsDiagonal: "It takes over the long diagonal: {play}, {square} leaves {other} no disc on it, and {mover} gets the {corner} corner.",
	Squeezes:      "It runs {other} out of safe moves: {play}, {other} is driven to play {square}, which gives {mover} the {corner} corner.",
	MakesWedge:    "It wins a wedge: {play}, {mover} gets in between two of {other}'s discs at {square}, and uses that to gain on the {edge} edge.",
	GainsRun:      "It runs {other} out of moves: {play}, {other} has to pass after {square}, and {mover} plays {count} moves in a row.",
	GainsParity:   "It wins the last move in a region of {count} empty squares: {play}, {mover} gets it, at {square}. After {rival}, {other} does.",
	GainsSquare:   "It gets {mover} to {square} first: {play}, {mover} plays there and gains discs by it. After {rival}, {other} gets that square.",
	GainsEdge:     "It gains on the {edge} edge: {play}, {mover} ends with {count} discs there, against {betterCount} after {rival}.",
	Sweeps:        "It wins discs that stay: {play}, {mover}'s {square} flips {count} for good that {mover} does not get after {rival}.",
}

var playPhrases = map[string]string{"best": "with best play", "found": "in the best play found"}

func sentence(kind Kind, f Facts, mover engine.Color) string {
	return strings.NewReplacer(
		"{mover}", capitalised(mover), "{other}", capitalised(mover.Opponent()), "{play}", playPhrases[f.Play],
		"{square}", f.Square, "{corner}", f.Corner, "{edge}", f.Edge, "{better}", f.Better, "{rival}", f.Rival,
		"{count}", strconv.Itoa(f.Count), "{betterCount}", strconv.Itoa(f.BetterCount), "{later}", strconv.Itoa(f.Later),
	).Replace(sentences[kind])
}
