package main

import (
	"context"
	"flag"
	"fmt"

	"reversi/engine/internal/puzzle"
)

const maxPuzzles = 1_000_000

func runPuzzles(ctx context.Context, c console, flags *flag.FlagSet, args []string) error {
	size := sizeFlag(flags)
	count := flags.Int("count", 10, "how many puzzles to make")
	seed := flags.Uint64("seed", 1, "fixes the games")
	if _, err := parseFlags(flags, args); err != nil {
		return err
	}
	start, err := startOf(*size)
	if err != nil {
		return err
	}
	if *count < 1 || *count > maxPuzzles {
		return usagef("--count must be from 1 to %d", maxPuzzles)
	}
	return puzzle.Mine(ctx, start, *count, *seed, func(p puzzle.Puzzle) error { return c.result("%v", p) })
}

func runPuzzleSets(ctx context.Context, c console, flags *flag.FlagSet, args []string) error {
	added := flags.String("add", "", "also take the positions in this `file`, or - for standard input")
	operands, err := parseFlags(flags, args, "DIR")
	if err != nil {
		return err
	}
	positions, err := puzzle.ReadSets(operands[0])
	if err != nil {
		return err
	}
	if *added != "" {
		records, err := c.readGames(*added)
		if err != nil {
			return err
		}
		for _, record := range records {
			positions = append(positions, record.Game.Position())
		}
	}
	if len(positions) == 0 {
		return fmt.Errorf("%s has no puzzles: give some with --add", operands[0])
	}
	var puzzles []puzzle.Puzzle
	solver, seen := puzzle.NewSolver(), map[string]bool{}
	for _, position := range positions {
		id := puzzle.ID(position)
		if seen[id] {
			continue
		}
		p, err := puzzle.Prove(ctx, solver, position)
		if err == nil {
			err = p.Rate(ctx, solver)
		}
		if err != nil {
			return fmt.Errorf("%v: %w", position, err)
		}
		if seen[id], puzzles = true, append(puzzles, p); len(puzzles)%500 == 0 {
			c.progress("%d of %d rated", len(puzzles), len(positions))
		}
	}
	if err := puzzle.WriteSets(operands[0], puzzles); err != nil {
		return err
	}
	return c.result("puzzles in %s: %d", operands[0], len(puzzles))
}
