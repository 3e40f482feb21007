package event

import (
	"fmt"
	"strings"
	"time"

	"reversi/engine/notation"
	"reversi/functions/internal/line"
	"reversi/functions/internal/room"
)

// Transcript is what an event keeps of a finished room, apart from its own item.
type Transcript struct {
	Round   int         `json:"round"`
	Board   int         `json:"board"`
	Start   string      `json:"start,omitempty"`
	Moves   string      `json:"moves"`
	EndedAt room.Millis `json:"endedAt"`
}

// TranscriptOf takes the finished room of an event.
func TranscriptOf(r *room.Room) Transcript {
	return Transcript{r.Event.Round, r.Event.Board, r.Start, r.Moves, r.MovedAt}
}

// Played is a finished game with its moves.
type Played struct {
	Transcript
	GameView
	Size int `json:"size"`
}

// Games joins transcripts to their pairings. It leaves out a game that has been reopened.
func (e *Event) Games(transcripts []Transcript) []Played {
	games := []Played{}
	for _, t := range transcripts {
		if game := e.game(t.Round, t.Board); game != nil && game.decided() {
			games = append(games, Played{t, e.gameView(t.Round, t.Board, *game), e.Terms.Size})
		}
	}
	return games
}

// PGN writes the games. A Result tag must agree with a full board, so a ruling has a tag of its own too.
func (e *Event) PGN(games []Played) (string, error) {
	texts := make([]string, len(games))
	for i, played := range games {
		game, err := line.Line{Size: played.Size, Start: played.Start, Moves: played.Moves}.Replay()
		if err != nil {
			// Not wrapped: this is no fault of the player's.
			return "", fmt.Errorf("replaying a stored game: %v", err)
		}
		score := fmt.Sprintf("%d-%d", played.Result.BlackDiscs, played.Result.WhiteDiscs)
		record := notation.Record{
			Game: game, Event: e.Name, Date: time.UnixMilli(played.EndedAt).UTC().Format("2006.01.02"),
			Black: e.player(parsePlayerID(played.Black)).Name, White: e.player(parsePlayerID(played.White)).Name,
		}
		if played.Result.Winner != neither {
			record.Result = score
		}
		var text strings.Builder
		if err := notation.Write(&text, notation.PGN, record); err != nil {
			return "", err
		}
		tags := fmt.Sprintf("\n[Round \"%d.%d\"]\n", played.Round, played.Board)
		if reason := played.Result.Reason; reason == room.Ruled {
			tags += fmt.Sprintf("[Ruling %q]\n", score)
		} else if reason != room.ByDiscs {
			tags += fmt.Sprintf("[Termination %q]\n", reason)
		}
		texts[i] = strings.Replace(text.String(), "\n", tags, 1)
	}
	return strings.Join(texts, "\n"), nil
}
