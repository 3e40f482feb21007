package main

import (
	"flag"
	"fmt"
	"strings"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
)

// usageError is a mistake in the command line, which earns the usage text.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// parseFlags reads flags, before or after the operands, and returns exactly the operands named.
// A last name that ends in "..." stands for one or more.
func parseFlags(flags *flag.FlagSet, args []string, names ...string) ([]string, error) {
	var operands []string
	for {
		if err := flags.Parse(args); err != nil {
			return nil, usageError{err}
		}
		if flags.NArg() == 0 {
			break
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
	if len(operands) < len(names) {
		return nil, usagef("missing %s", names[len(operands)])
	}
	if repeats := len(names) > 0 && strings.HasSuffix(names[len(names)-1], "..."); len(operands) > len(names) && !repeats {
		return nil, usagef("unexpected argument %q", operands[len(names)])
	}
	return operands, nil
}

func sizeFlag(flags *flag.FlagSet) *int { return flags.Int("size", 8, "board size: 6, 8 or 10") }

func startOf(size int) (engine.Position, error) {
	start, err := engine.Start(size)
	if err != nil {
		return start, usageError{err}
	}
	return start, nil
}

func geometryOf(size int) (*bitboard.Geometry, error) {
	if _, err := startOf(size); err != nil {
		return nil, err
	}
	return bitboard.ForSize(size), nil
}
