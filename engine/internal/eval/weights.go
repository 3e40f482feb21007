package eval

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unsafe"

	"reversi/engine/internal/bitboard"
)

// The net runs in whole numbers, so that every processor gives the same score.
const (
	// A channel's sum is clipped to between 0 and Ceiling. The squares of all views then fit in 15 bits.
	Ceiling = 63
	// Sums are held in bytes, so training must keep them between LowestSum and HighestSum.
	LowestSum, HighestSum = -144, 111
	// OutputShift takes the weighted sum of the squares to units of Disc.
	OutputShift = 14
)

// Output turns the squares of the channels into a score.
type Output struct {
	Factors [Channels]int16
	Bias    int16
}

// Weights is what training produces for one board size.
type Weights struct {
	Layout  *Layout
	Vectors [][Channels]int8
	Outputs []Output // by number of empty squares
}

// NewWeights returns weights that score every board as zero.
func NewWeights(g *bitboard.Geometry) *Weights {
	l := LayoutOf(g)
	return &Weights{l, make([][Channels]int8, l.Vectors), make([]Output, g.Area+1)}
}

func (w *Weights) header() string {
	return fmt.Sprintf("reversi weights 3, size %d, %d vectors\n", w.Layout.Geometry.Size, w.Layout.Vectors)
}

func (w *Weights) vectorBytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(&w.Vectors[0])), len(w.Vectors)*Channels)
}

// Encode writes the weights as gzip of a header line, the vectors, and the outputs in little-endian order.
func (w *Weights) Encode(out io.Writer) error {
	// Weights hardly repeat, and a search for repeats only makes the file longer.
	zipped, err := gzip.NewWriterLevel(out, gzip.HuffmanOnly)
	if err != nil {
		return err
	}
	_, err = zipped.Write(append([]byte(w.header()), w.vectorBytes()...))
	return errors.Join(err, binary.Write(zipped, binary.LittleEndian, w.Outputs), zipped.Close())
}

// DecodeWeights reads what Encode wrote.
func DecodeWeights(g *bitboard.Geometry, file []byte) (*Weights, error) {
	zipped, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("not a weights file: %w", err)
	}
	w := NewWeights(g)
	header := make([]byte, len(w.header()))
	if _, err := io.ReadFull(zipped, header); err != nil || string(header) != w.header() {
		return nil, fmt.Errorf("the weights file does not begin %q", w.header())
	}
	_, vectorsErr := io.ReadFull(zipped, w.vectorBytes())
	outputsErr := binary.Read(zipped, binary.LittleEndian, w.Outputs)
	// Only the end of the stream checks its sum.
	_, endErr := io.Copy(io.Discard, zipped)
	if err := cmp.Or(vectorsErr, outputsErr, endErr); err != nil {
		return nil, fmt.Errorf("the weights file is damaged: %w", err)
	}
	return w, nil
}
