package main

import (
	"context"
	"flag"
	"strconv"
)

func runPerft(_ context.Context, c console, flags *flag.FlagSet, args []string) error {
	size := sizeFlag(flags)
	operands, err := parseFlags(flags, args, "DEPTH")
	if err != nil {
		return err
	}
	geometry, err := geometryOf(*size)
	if err != nil {
		return err
	}
	depth, err := strconv.Atoi(operands[0])
	if err != nil || depth < 0 {
		return usagef("the depth %q is not a whole number", operands[0])
	}
	return c.result("%d", geometry.Perft(geometry.Start(), depth))
}
