package room

import (
	"os"
	"testing"
)

// The store's fixtures have no clock that stopped during a turn. Never edit this one: add another when the format changes.
func TestAStoredFlagStaysFallen(t *testing.T) {
	stored, err := os.ReadFile("testdata/timeout-format3.json")
	game := &table{T: t, stored: stored, now: hour}
	game.want(err, nil)
	game.want(game.result(), "white timeout")
	clock := game.see().Clock
	game.want([]Millis{clock.BlackMs, clock.WhiteMs}, []Millis{0, minute})
}
