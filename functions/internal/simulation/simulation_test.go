package simulation

import (
	"flag"
	"runtime/debug"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
)

var (
	games     = flag.Int("games", usualGames, "how many games to play, half of them in events")
	firstSeed = flag.Uint64("seed", 0, "the first world's seed")
)

// The run fails unless each of these happened, so that it cannot pass by being gentle.
var hardships = []string{
	"lost request", "lost reply", "duplicated request", "throttled", "true conflict", "landed, then a conflict",
	"landed, then a timeout", "cut off", "dropped push", "reordered push", "late $disconnect", "missing $disconnect",
}

// These are too rare to count on in the race detector's few games.
var rareHardships = []string{
	"move refused after a takeback", "move refused after a rematch", "flag fell", "flag fell at a deserted board",
	"round cut off before its write", "result found by a later request", "bye", "latecomer", "withdrawal",
	"ruling", "correction", "ruling repeated after a later one", "ruling overtaken before its room answered",
	"game resumed", "seat moved in mid-game",
}

func TestFaultSimulation(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(1000)) // The heap is small and churns.
	tally := map[string]int{}
	for seed := *firstSeed; tally["games in rooms"]+tally["games in events"] < *games && !t.Failed(); seed++ {
		// In the bubble, backing off takes no real time.
		synctest.Test(t, func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed)
			if w := newWorld(t, seed, tally); tally["games in rooms"] <= tally["games in events"] {
				w.playMatch()
			} else {
				w.playEvening()
			}
		})
	}
	expected := hardships
	if *games >= 1000 {
		expected = append(expected, rareHardships...)
	}
	for _, hardship := range expected {
		if tally[hardship] == 0 {
			t.Errorf("never happened: %s", hardship)
		}
	}
	t.Log(tally)
}
