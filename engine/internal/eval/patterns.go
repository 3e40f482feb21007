package eval

import "slices"

// cell is a column and a row.
type cell [2]int

// A pattern is a list of cells, as seen from the top left corner. It is read from all four.
type pattern []cell

// line returns some cells from a first one on, each a step from the last.
func line(first, step cell, length int) pattern {
	cells := make(pattern, length)
	for i := range cells {
		cells[i] = cell{first[0] + i*step[0], first[1] + i*step[1]}
	}
	return cells
}

// block returns rows of the given lengths, from the cell that is so far in from the corner.
func block(inset int, lengths ...int) (cells pattern) {
	for r, length := range lengths {
		cells = append(cells, line(cell{inset, inset + r}, cell{1, 0}, length)...)
	}
	return cells
}

// patternsFor lists the patterns of a size's discs. With their reflections they make discGroups.
// Weight files follow this order, so a change needs new training.
func patternsFor(size int) []pattern {
	// Each further cell would triple a line's weights. Only an edge is worth that.
	longest := min(size, 8)
	return []pattern{
		block(0, 3, 3, 3), block(0, 4, 4), block(max(1, size/2-3), 3, 3, 3),
		block(0, size), line(cell{0, 1}, cell{1, 0}, longest), line(cell{0, 2}, cell{1, 0}, longest),
		line(cell{0, 0}, cell{1, 1}, longest), line(cell{0, 4}, cell{1, -1}, 5),
	}
}

// triangle is where the net sees each side's legal moves: who has access near a corner is hard to tell from a few lines.
var triangle = block(0, 4, 3, 2, 1)

const triangleCells = 10

func (p pattern) transformed(transform func(cell) cell) pattern {
	cells := make(pattern, len(p))
	for i, c := range p {
		cells[i] = transform(c)
	}
	return cells
}

func (p pattern) transposed() pattern {
	return p.transformed(func(c cell) cell { return cell{c[1], c[0]} })
}

func (p pattern) rotated(size int) pattern {
	return p.transformed(func(c cell) cell { return cell{size - 1 - c[1], c[0]} })
}

// mirrorStates returns each state's reflection in the corner's diagonal, or nil if that lies on other cells.
// A cell has so many values.
func (p pattern) mirrorStates(values int) []uint16 {
	images := []uint16{0}
	for _, c := range p.transposed() {
		place := slices.Index(p, c)
		if place < 0 {
			return nil
		}
		step := uint16(power(values, place))
		for state := range (values - 1) * len(images) {
			images = append(images, images[state]+step)
		}
	}
	return images
}

func power(base, exponent int) int {
	result := 1
	for range exponent {
		result *= base
	}
	return result
}
