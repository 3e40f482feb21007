package main

import (
	"context"
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"slices"

	"reversi/engine"
	"reversi/engine/bot"
	"reversi/engine/internal/coach"
)

// phaseBounds are each size's empty squares at which a phase begins, and one more than the last has.
// Below the first, a review proves nearly every value.
var phaseBounds = map[int][]int{6: {19, 23, 27, 32}, 8: {18, 23, 31, 45, 60}, 10: {18, 23, 31, 51, 74, 96}}

// An errorMeter compares what a short search finds with what a long one does.
type errorMeter struct {
	engine              *bot.Engine
	random              *rand.Rand
	start               engine.Position
	estimate, reference bot.Limits
}

func runErrors(ctx context.Context, c console, flags *flag.FlagSet, args []string) error {
	size := sizeFlag(flags)
	positions := flags.Int("positions", 32, "positions in each phase")
	nodes := flags.Uint64("nodes", 500_000, "nodes for an estimate")
	reference := flags.Uint64("reference", 16_000_000, "nodes for the search that it is measured against")
	if _, err := parseFlags(flags, args); err != nil {
		return err
	}
	start, err := startOf(*size)
	if err != nil {
		return err
	}
	if *positions < 1 || *nodes < 1 || *reference <= *nodes {
		return usagef("--positions and --nodes must be at least 1, and --reference more than --nodes")
	}
	meter := errorMeter{bot.NewEngine(1 << 20), rand.New(rand.NewPCG(1, uint64(*size))), start, bot.Limits{Nodes: *nodes}, bot.Limits{Nodes: *reference}}
	var phases []coach.Phase
	for bounds := phaseBounds[*size]; len(bounds) > 1; bounds = bounds[1:] {
		phase := coach.Phase{MinEmpties: bounds[0], MaxEmpties: bounds[1] - 1}
		if err := meter.measure(ctx, &phase, *positions); err != nil {
			return err
		}
		c.progress("%+v", phase)
		phases = append(phases, phase)
	}
	encoder := json.NewEncoder(c.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(phases)
}

func (m errorMeter) measure(ctx context.Context, phase *coach.Phase, positions int) error {
	var values, costs []float64
	for range positions {
		p, played, err := m.sample(ctx, phase.MinEmpties+m.random.IntN(phase.MaxEmpties-phase.MinEmpties+1))
		if err != nil {
			return err
		}
		best, actual, err := m.engine.Judge(ctx, p, played, m.estimate)
		if err != nil {
			return err
		}
		if best.Exact && actual.Exact {
			continue
		}
		trueBest, trueActual, err := m.engine.Judge(ctx, p, played, m.reference)
		if err != nil {
			return err
		}
		for _, pair := range slices.Compact([][2]bot.Value{{best, trueBest}, {actual, trueActual}}) {
			if values = append(values, math.Abs(pair[0].Score-pair[1].Score)); pair[1].Exact {
				phase.Proven++
			}
		}
		// Where both searches choose the move played there is no cost, and counting it would flatter them.
		if best != actual || trueBest != trueActual {
			costs = append(costs, math.Abs(best.Score-actual.Score-(trueBest.Score-trueActual.Score)))
		}
	}
	phase.Value, phase.Cost = spreadOf(values), spreadOf(costs)
	return nil
}

// sample plays a new game at Hard down to so many empty squares, and has Medium choose the move to judge.
func (m errorMeter) sample(ctx context.Context, empties int) (engine.Position, engine.Move, error) {
	for p := m.start; ; {
		level := bot.Hard
		if p.Empties() == empties {
			level = bot.Medium
		}
		choice, err := m.engine.Choose(ctx, p, level, bot.Limits{}, m.random.Uint64()|1)
		if err != nil || level == bot.Medium {
			return p, choice.Move, err
		}
		if p, _ = p.Play(choice.Move); p.Over() {
			p = m.start
		}
	}
}

func spreadOf(errors []float64) coach.Spread {
	if len(errors) == 0 {
		return coach.Spread{}
	}
	slices.Sort(errors)
	within := func(percent int) float64 { return math.Round(10*errors[(len(errors)*percent-1)/100]) / 10 }
	return coach.Spread{Count: len(errors), Median: within(50), Likely: within(80), Worst: within(100)}
}
