package main

import (
	"context"
	"encoding/json"
	"flag"
	"slices"

	"reversi/engine"
	"reversi/engine/internal/balance"
)

func runStarts(ctx context.Context, c console, flags *flag.FlagSet, args []string) error {
	size := sizeFlag(flags)
	count := flags.Int("count", 100, "how many to find")
	seed := flags.Uint64("seed", 1, "seed of the random moves")
	if _, err := parseFlags(flags, args); err != nil {
		return err
	}
	start, err := startOf(*size)
	if err != nil {
		return err
	}
	if *count < 1 {
		return usagef("--count must be at least 1")
	}
	var lines []string
	err = balance.Find(ctx, start, balance.Sieves[*size], *count, *seed, func(game *engine.Game) {
		lines = append(lines, game.Transcript())
		c.progress("%d of %d: %s", len(lines), *count, game.Transcript())
	})
	if err != nil {
		return err
	}
	slices.Sort(lines) // which halves what a browser downloads
	encoder := json.NewEncoder(c.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(lines)
}
