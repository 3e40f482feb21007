package record

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
	"time"

	"reversi/functions/internal/store"
	"reversi/functions/internal/store/storetest"
)

// Each fixture is a page with every field. Never edit one: add another when the format changes.
func TestStoredPagesOpenWholeAndApart(t *testing.T) {
	table, pages := storetest.NewMemory(), map[string][]byte{}
	for _, kind := range []string{"results", "puzzles"} {
		page, err := os.ReadFile("testdata/" + kind + "-format1.json")
		if err == nil {
			key := store.Key{Partition: "player#ada", Sort: kind + "#0000"}
			err = table.Put(t.Context(), store.Item{Key: key, Revision: 1, Format: 1, Expires: time.Now().Add(time.Hour), Data: page})
		}
		if err != nil {
			t.Fatal(err)
		}
		pages[kind] = bytes.TrimSpace(page)
	}
	wantWhole(t, New(table, time.Now), pages["results"])
	wantWhole(t, NewPuzzles(table, time.Now), pages["puzzles"])
}

func wantWhole[T Entry[T]](t *testing.T, log *Log[T], page []byte) {
	t.Helper()
	update, err := log.Sync(t.Context(), "ada", "", nil)
	if got, _ := json.Marshal(update.Results); err != nil || !bytes.Equal(got, page) {
		t.Errorf("got %s, %v", got, err)
	}
}
