package coach_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"reversi/engine"
	"reversi/engine/bot"
	"reversi/engine/internal/coach"
	"reversi/engine/internal/reply"
	"reversi/engine/internal/vectors"
	"reversi/engine/notation"
	"reversi/engine/service"
)

var (
	tournamentGames   = flag.Int("games", 10, "tournament games whose faults are checked")
	tournamentEmpties = flag.Int("empties", 14, "empty squares from which they are solved")
)

// replayOf also checks that an exact line ends at its score.
func replayOf(t *testing.T, p engine.Position, transcript string, margin coach.Margin) replay {
	t.Helper()
	r, legal := replayed(plainOf(p), letter(p.Turn()), transcript)
	if !legal || margin.Exact && (!r.over() || float64(r.margin(letter(p.Turn()))) != margin.Score) {
		t.Fatalf("%v: %s does not bear out %+v", p, transcript, margin)
	}
	return r
}

// solvedFault returns the loss of a move, and the reason against it, which it checks.
func solvedFault(t *testing.T, solver *bot.Engine, p engine.Position, move engine.Move) (loss float64, reason coach.Reason) {
	t.Helper()
	best, played, err := solver.Judge(t.Context(), p, move, bot.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	values := []bot.Value{played, best}
	var plays [2]coach.Play
	var replays [2]replay
	for i, line := range solver.Lines(t.Context(), p, values, bot.Limits{}) {
		plays[i] = coach.Play{Move: values[i].Move, Margin: coach.Margin{Score: values[i].Score, Exact: true}, Line: line}
		replays[i] = replayOf(t, p, fmt.Sprint(values[i].Move, line), plays[i].Margin)
	}
	if loss = best.Score - played.Score; loss > 0 {
		if reason = coach.Against(p, plays[0], plays[1]); reason.Kind != "" && !confirms(reason, replays[0], replays[1]) {
			t.Errorf("%v, %v: untrue: %s", p, plays, reason.Text)
		}
	}
	return loss, reason
}

func TestNineInTenTournamentFaultsHaveATrueReason(t *testing.T) {
	file, err := os.Open(vectors.CorpusPath(t, "pgn/WTH_2024.pgn"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	records, err := notation.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	solver, kinds, faults := bot.NewEngine(64<<20), map[coach.Kind]int{}, 0
	for n := range *tournamentGames {
		game := records[(n*len(records) / *tournamentGames + 7)%len(records)].Game
		positions, moves := game.Positions(), game.Moves()
		for i := len(moves) - 1; i >= 0 && positions[i].Empties() <= *tournamentEmpties; i-- {
			if loss, reason := solvedFault(t, solver, positions[i], moves[i]); loss >= 4 {
				kinds[reason.Kind]++
				faults++
			}
		}
	}
	t.Logf("%d of %d faults of four discs or more have a reason: %v", faults-kinds[""], faults, kinds)
	if faults == 0 || kinds[""]*10 > faults {
		t.Fail()
	}
}

// These are from the French Othello Federation's games of 2024: move 43 of game 818, and moves 48 and 49 of game 2000.
func TestFaultsThatTheBoardAloneMisreads(t *testing.T) {
	for _, c := range []struct {
		board, move string
		loss        float64
		says        string
	}{
		{"--OOOOO--XXXXXX--OXOXXOO--OXXOOO-OOOOOOO-XOXOXOO---OXO----OOOOO- X", "a6", 8, "the bottom edge: with best play, White ends with 7 discs there, against 1 after b7."},
		{"--XOOX--X-OOXOOXXXOXOOOXXOXOOXOXXXOOOXXXXO-XOXXX--X-OO-X-X-OOOO- O", "d7", 38, "White has to pass after h1, and Black plays 4 moves in a row."},
		{"--XOOX--X-OOXOOXXXOXOOOXXOXOOXOXXXOOOXXXXO-OOXXX--XOOO-X-X-OOOO- X", "c6", 42, "starting with b2, White has to pass after h1, and Black plays 4 moves in a row."},
	} {
		p, _ := engine.ParsePosition(c.board)
		move, _ := engine.ParseMove(c.move)
		if loss, reason := solvedFault(t, bot.NewEngine(1<<20), p, move); loss != c.loss || !strings.Contains(reason.Text, c.says) {
			t.Errorf("%s loses %v: %s", c.move, loss, reason.Text)
		}
	}
}

const shortestGame = "f5d6c5f6e7f4g5e6e3"

func TestAWipeoutIsTheReasonThoughTheOtherLineGoesOn(t *testing.T) {
	game := vectors.Replay(t, 8, shortestGame)
	positions, moves := game.Positions(), game.Moves()
	// Any other move will do to compare with.
	another := func(ply int) coach.Play {
		others := slices.DeleteFunc(positions[ply].Moves(), func(m engine.Move) bool { return m == moves[ply] })
		return coach.Play{Move: others[0]}
	}
	for want, got := range map[string]coach.Reason{
		"It allows a wipe-out: in the best play found, Black's e3 leaves White with no discs.": coach.Against(
			positions[7], coach.Play{Move: moves[7], Line: moves[8:]}, another(7)),
		"It misses a wipe-out: in the best play found, e3 wins every disc for Black.": coach.Against(
			positions[8], another(8), coach.Play{Move: moves[8]}),
	} {
		if got.Text != want {
			t.Errorf("got %q, want %q", got.Text, want)
		}
	}
}

func TestEveryReasonOfAnAnalysisIsTrueOfItsLines(t *testing.T) {
	analyst, random, seen := service.New(1<<16), rand.New(rand.NewPCG(3, 0)), map[coach.Kind]int{}
	positions := randomPositions(random, map[int]int{6: 16, 8: 2, 10: 1})
	// Random play hardly ever comes near a wipe-out. Here White can allow one, and then Black can miss it.
	positions = append(positions, vectors.Replay(t, 8, shortestGame).Positions()[7:9]...)
	for _, p := range positions {
		answer, err := analyst.Answer(t.Context(), "analyze", service.Request{Line: service.Line{Start: p.String()}, Nodes: 20_000}, nil)
		if err != nil {
			t.Fatal(err)
		}
		values, replays := answer.(reply.Analysis).Values, map[string]replay{}
		for _, v := range values {
			replays[v.Move] = replayOf(t, p, v.Move+*v.Line, v.Margin)
		}
		for _, v := range values {
			reason := coach.Reason{Kind: coach.Kind(v.ReasonKind), Text: v.Reason, Facts: v.ReasonFacts}
			for _, name := range v.ReasonSquares {
				square, _ := engine.ParseMove(name)
				reason.Squares = append(reason.Squares, square)
			}
			if seen[reason.Kind]++; reason.Kind != "" && (!confirms(reason, replays[v.Move], replays[reason.Better+reason.Rival]) || reason.Play == "best" && !v.Exact) {
				t.Errorf("%v, %s%s: untrue: %s", p, v.Move, *v.Line, v.Reason)
			}
		}
	}
	for kind := range stories {
		if seen[kind] == 0 {
			t.Errorf("no reason of the kind %q came up, so it went unchecked", kind)
		}
	}
}
