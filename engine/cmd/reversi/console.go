package main

import (
	"fmt"
	"io"
	"os"
)

// open returns a file, or standard input for "-", and its name for messages.
func (c console) open(path string) (input io.ReadCloser, name string, err error) {
	if path == "-" {
		return io.NopCloser(c.in), "standard input", nil
	}
	input, err = os.Open(path)
	return input, path, err
}

// result writes a line to standard output.
func (c console) result(format string, args ...any) error {
	_, err := fmt.Fprintf(c.out, format+"\n", args...)
	return err
}

// progress writes a line to standard error, where a failure has nowhere to be reported.
func (c console) progress(format string, args ...any) {
	_, _ = fmt.Fprintf(c.err, format+"\n", args...)
}
