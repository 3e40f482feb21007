package event

import (
	"encoding/json"
	"os"
	"testing"
)

// The store's fixtures have no event that has ended. Never edit this one: add another when the format changes.
func TestAStoredEventStaysFinished(t *testing.T) {
	stored, err := os.ReadFile("testdata/finished-format1.json")
	h := &hall{TB: t, Event: new(Event)}
	h.want(err, nil)
	h.want(json.Unmarshal(stored, h.Event), nil)
	h.want(h.status(), Finished)
	h.want(h.Terms.Handicap, 2)
	h.want(h.join("late", "Late"), "event_over")
}
