package main

import (
	"context"
	"encoding/csv"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/bot"
	"reversi/engine/internal/gtp"
	"reversi/engine/internal/match"
)

func runMatch(ctx context.Context, c console, flags *flag.FlagSet, args []string) error {
	size := sizeFlag(flags)
	games := flags.Int("games", 200, "games to play; the players take Black in turn")
	openingsPath := flags.String("openings", "", "a file of games to start from, drawn at random and each played with both colours")
	seed := flags.Uint64("seed", 1, "fixes the openings and the levels' random choices")
	moveTime := moveTimeFlag(flags)
	names, err := parseFlags(flags, args, "PLAYER", "OPPONENT")
	if err != nil {
		return err
	}
	if *games < 1 {
		return usagef("--games must be at least 1")
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	m := match.Match{Names: [2]string(names), Games: *games}
	if m.Openings, err = c.readOpenings(*openingsPath, *size, random); err != nil {
		return err
	}
	for seat, name := range names {
		if _, err := bot.ParseLevel(name); err == nil {
			choose, err := levelPlayer(name, *moveTime, random)
			if err != nil {
				return err
			}
			m.Players[seat] = match.Stateless(choose)
			continue
		}
		client, err := startProgram(ctx, c, name)
		if err != nil {
			return fmt.Errorf("%q is neither a level nor a GTP command that starts: %w", name, err)
		}
		defer func() { _ = client.Close() }() // how a program exits does not change the result
		m.Players[seat] = client
	}
	m.AfterGame = func(game *engine.Game, color engine.Color, tally match.Tally) {
		black, white := game.Position().Score()
		c.progress("game %d as %v: %d-%d %s; now +%d =%d -%d, %.0f s to %.0f s", tally.Games(), color, black, white, game.Transcript(),
			tally.Wins, tally.Draws, tally.Losses, tally.Clocks[0].Total.Seconds(), tally.Clocks[1].Total.Seconds())
	}
	tally, err := m.Play(ctx)
	if err != nil {
		return err
	}
	return c.result("%s scored %v\ntime of %[1]s: %[3]v\ntime of %s: %v", names[0], tally, tally.Clocks[0], names[1], tally.Clocks[1])
}

// startProgram splits a command at spaces. Double quotes keep a path with spaces whole.
func startProgram(ctx context.Context, c console, command string) (*gtp.Client, error) {
	words := csv.NewReader(strings.NewReader(strings.TrimSpace(command)))
	words.Comma = ' '
	argv, err := words.Read()
	if err != nil {
		return nil, err
	}
	return gtp.Start(ctx, append(argv[:1], slices.DeleteFunc(argv[1:], func(word string) bool { return word == "" })...), c.err)
}

func (c console) readOpenings(path string, size int, random *rand.Rand) ([]*engine.Game, error) {
	start, err := startOf(size)
	if err != nil {
		return nil, err
	}
	if path == "" {
		return []*engine.Game{engine.NewGame(start)}, nil
	}
	records, err := c.readGames(path)
	if err != nil {
		return nil, err
	}
	openings := make([]*engine.Game, len(records))
	for i, record := range records {
		// GTP has no way to set up a position.
		if openings[i] = record.Game; record.Game.Start() != start {
			return nil, fmt.Errorf("%s: game %d does not begin at the usual %dx%[3]d start (see --size)", path, i+1, size)
		}
	}
	random.Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	return openings, nil
}
