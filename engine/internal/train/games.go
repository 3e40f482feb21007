package train

import (
	"encoding/binary"
	"errors"
	"math"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// source says where a move and its score came from.
type source uint8

const (
	unscored source = iota // a random move of the opening
	searched               // the best move of a search, and its score
	explored               // a random move; the score is still that of the best
	solved                 // any move; the score is exact
)

// turn is one move of a self-play game, and the score of the board before it.
type turn struct {
	square bitboard.Square
	source source
	score  int16
}

type game []turn

// encodeGames writes each game as its length, then four bytes a turn.
func encodeGames(games []game) []byte {
	var data []byte
	for _, turns := range games {
		data = append(data, byte(len(turns)))
		for _, t := range turns {
			data = binary.LittleEndian.AppendUint16(append(data, byte(t.square), byte(t.source)), uint16(t.score))
		}
	}
	return data
}

func decodeGames(data []byte) ([]game, error) {
	var games []game
	for len(data) > 0 {
		turns := make(game, data[0])
		if data = data[1:]; len(data) < 4*len(turns) {
			return nil, errors.New("the file ends inside a game")
		}
		for i := range turns {
			turns[i] = turn{bitboard.Square(data[0]), source(data[1]), int16(binary.LittleEndian.Uint16(data[2:]))}
			data = data[4:]
		}
		games = append(games, turns)
	}
	return games, nil
}

// sample is a board and the margin, in discs, that its mover should expect.
type sample struct {
	board  bitboard.Board
	target float32
	exact  bool
}

// samplesOf appends the samples of some games.
func samplesOf(samples []sample, games []game, g *bitboard.Geometry, hindsight float32) []sample {
	for _, turns := range games {
		samples = turns.appendSamples(samples, g, hindsight)
	}
	return samples
}

// appendSamples replays a game, and works out its targets from the end backwards.
func (turns game) appendSamples(samples []sample, g *bitboard.Geometry, hindsight float32) []sample {
	var boards [100]bitboard.Board
	var passed [100]bool // the same side moves again after this turn
	b := g.Start()
	for i, t := range turns {
		boards[i], b = b, g.Play(b, t.square)
		if passed[i] = g.Moves(b).IsEmpty(); passed[i] {
			b = b.Pass()
		}
	}
	target := float32(g.FinalScore(b))
	for i := len(turns) - 1; i >= 0 && turns[i].source != unscored; i-- {
		if !passed[i] {
			target = -target
		}
		own := float32(turns[i].score) / eval.Disc
		if turns[i].source == searched {
			target = hindsight*target + (1-hindsight)*own
		} else {
			target = own
		}
		samples = append(samples, sample{boards[i], target, turns[i].source == solved})
	}
	return samples
}

func toScore(discs float32) int16 { return int16(math.Round(float64(discs) * eval.Disc)) }
