package event

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"reversi/functions/internal/fault"
)

// englishWords are the table's own words, by key. A # stands for the round's number.
var englishWords = map[string]string{
	"rank": "Rank", "name": "Name", "points": "Points", "quotient": "Quotient", "discs": "Discs",
	"wins": "Wins", "draws": "Draws", "losses": "Losses", "withdrawn": "Withdrawn",
	"roundOpponent": "Round # opponent", "roundColor": "Round # colour", "roundPoints": "Round # points", "roundDiscs": "Round # discs",
	"yes": "yes", "black": "black", "white": "white", "bye": byeReason,
}

// longestWord bounds the table, in which a word may stand once for each player and round.
const longestWord = 40

// CSV writes the standings, with each round's opponent, colour, points and discs.
// The caller's words take the place of the English ones, so that languages stay the site's business.
func (e *Event) CSV(translated url.Values) (string, error) {
	words, err := tableWords(translated)
	if err != nil {
		return "", err
	}
	yes, colors := asText(words["yes"]), [...]string{asText(words["white"]), asText(words["bye"]), asText(words["black"])}
	rows, careers := [][]string{tableHeader(words, len(e.Rounds))}, e.careers()
	for _, s := range e.standings(e.brightwell(e.expectedRounds())) {
		row := []string{
			strconv.Itoa(s.Rank), asText(s.Name), fmt.Sprint(s.Points), fmt.Sprint(s.Quotient), strconv.Itoa(s.Discs),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), map[bool]string{true: yes}[s.Withdrawn],
		}
		for _, o := range careers[parsePlayerID(s.ID)] {
			var opponent, color, points, discs string
			if o.paired {
				color = colors[1+o.color]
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
	err = writer.WriteAll(rows)
	return text.String(), err
}

func tableWords(translated url.Values) (map[string]string, error) {
	words := map[string]string{}
	for key, english := range englishWords {
		words[key] = cmp.Or(translated.Get(key), english)
		if utf8.RuneCountInString(words[key]) > longestWord {
			return nil, fault.New(fault.Invalid, "bad_request", "The word for %s has more than %d characters.", key, longestWord)
		}
	}
	return words, nil
}

func tableHeader(words map[string]string, rounds int) (header []string) {
	for _, key := range []string{"rank", "name", "points", "quotient", "discs", "wins", "draws", "losses", "withdrawn"} {
		header = append(header, asText(words[key]))
	}
	for round := range rounds {
		for _, key := range []string{"roundOpponent", "roundColor", "roundPoints", "roundDiscs"} {
			header = append(header, asText(strings.ReplaceAll(words[key], "#", strconv.Itoa(round+1))))
		}
	}
	return header
}

// unsafeCell finds where a spreadsheet would begin a formula or a number: at the start,
// and after a semicolon, at which it splits a line in much of Europe.
var unsafeCell = regexp.MustCompile(`(^|;[\s"]*)([=+\-@＝＋－＠]|\d[\d\s.,:/%Ee+\-]*$)`)

// asText keeps a name from being read as anything else, by the apostrophe that spreadsheets know.
func asText(name string) string { return unsafeCell.ReplaceAllString(name, "$1'$2") }
