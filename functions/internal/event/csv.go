package event

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// CSV writes the standings, with each round's opponent, colour, points and discs.
func (e *Event) CSV() (string, error) {
	header := []string{"Rank", "Name", "Points", "Quotient", "Discs", "Wins", "Draws", "Losses", "Withdrawn"}
	for round := range e.Rounds {
		for _, column := range []string{"opponent", "colour", "points", "discs"} {
			header = append(header, fmt.Sprintf("Round %d %s", round+1, column))
		}
	}
	rows, careers := [][]string{header}, e.careers()
	for _, s := range e.standings(e.brightwell(e.expectedRounds())) {
		row := []string{
			strconv.Itoa(s.Rank), asText(s.Name), fmt.Sprint(s.Points), fmt.Sprint(s.Quotient), strconv.Itoa(s.Discs),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), map[bool]string{true: "yes"}[s.Withdrawn],
		}
		for _, o := range careers[parsePlayerID(s.ID)] {
			var opponent, color, points, discs string
			if o.paired {
				color = [...]string{"white", byeReason, "black"}[1+o.color]
			}
			if o.opponent != 0 {
				opponent = asText(e.player(o.opponent).Name)
			}
			if o.decided {
				points, discs = fmt.Sprint(float64(o.halves)/2), strconv.Itoa(o.discs)
			}
			row = append(row, opponent, color, points, discs)
		}
		rows = append(rows, row)
	}
	var text strings.Builder
	text.WriteString("\ufeff") // Without it Excel reads UTF-8 as the local code page.
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	err := writer.WriteAll(rows)
	return text.String(), err
}

// unsafeCell finds where a spreadsheet would begin a formula or a number: at the start,
// and after a semicolon, at which it splits a line in much of Europe.
var unsafeCell = regexp.MustCompile(`(^|;[\s"]*)([=+\-@＝＋－＠]|\d[\d\s.,:/%Ee+\-]*$)`)

// asText keeps a name from being read as anything else, by the apostrophe that spreadsheets know.
func asText(name string) string { return unsafeCell.ReplaceAllString(name, "$1'$2") }
