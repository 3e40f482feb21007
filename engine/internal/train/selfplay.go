package train

import (
	"context"
	"math/rand/v2"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/search"
)

// selfPlayTableBytes is small: the searches are shallow, and a probe that stays in cache is quicker.
const selfPlayTableBytes = 1 << 20

// earlyDepth bounds the searches in the first half of a game, where depth costs the most and mends the least.
const earlyDepth = 2

// playGames has its own searcher, so its games depend on nothing but its arguments.
func playGames(ctx context.Context, g *bitboard.Geometry, profile *search.Profile, plan generation, count int, random *rand.Rand) []game {
	searcher := search.New(profile, search.NewTables(selfPlayTableBytes))
	games := make([]game, count)
	for i := range games {
		// Short random openings give balanced games, and long ones lopsided games.
		opening := 2 + random.IntN(1+random.IntN(g.Area/3))
		for b := g.Start(); !g.Moves(b).IsEmpty() && ctx.Err() == nil; {
			t := turn{square: randomMove(g, b, random)}
			if len(games[i]) >= opening {
				limits, from := search.Limits{Depth: plan.depth}, searched
				if empties := g.Empty(b).Count(); empties <= plan.exact {
					limits, from = search.Limits{}, solved
				} else if empties > g.Area/2 {
					limits.Depth = min(plan.depth, earlyDepth)
				}
				result := searcher.Best(ctx, b, limits)
				t.source, t.score = from, int16(result.Score)
				if random.Float64() >= plan.exploration {
					t.square = result.Square
				} else if from == searched && t.square != result.Square {
					t.source = explored
				}
			}
			games[i] = append(games[i], t)
			if b = g.Play(b, t.square); g.Moves(b).IsEmpty() {
				b = b.Pass()
			}
		}
	}
	return games
}

func randomMove(g *bitboard.Geometry, b bitboard.Board, random *rand.Rand) bitboard.Square {
	moves := g.Moves(b)
	for range random.IntN(moves.Count()) {
		moves = moves.Rest()
	}
	return moves.First()
}
