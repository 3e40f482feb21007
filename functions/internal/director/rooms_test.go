package director

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"reversi/functions/internal/event"
	"reversi/functions/internal/lobby"
	"reversi/functions/internal/player"
	"reversi/functions/internal/store"
	"reversi/functions/internal/store/storetest"
)

// listsDown refuses to write to players' lists while it is down.
type listsDown struct {
	store.Store
	down bool
}

func (s *listsDown) Put(ctx context.Context, item store.Item) error {
	if s.down && strings.HasPrefix(item.Partition, "player#") {
		return store.ErrUnavailable
	}
	return s.Store.Put(ctx, item)
}

func TestARepeatedClearPutsTheResumedGameBackInPolledLists(t *testing.T) {
	table := &listsDown{Store: storetest.NewMemory()}
	r, ctx, ada := newRigOn(t, table), t.Context(), player.Caller{ID: "ada", Home: "ada"}
	for _, caller := range []player.Caller{ada, organiser} {
		_, err := r.Join(ctx, r.code, caller, event.Arrival{Name: string(caller.ID)})
		must(t, err)
	}
	do := func(id string, command event.Command) error {
		_, err := r.Do(ctx, r.code, organiser, id, command)
		return err
	}
	poll := func() []lobby.Entry {
		listing, err := r.rooms.List(ctx, ada, "", r.now().Add(time.Hour).UnixMilli())
		must(t, err)
		return listing.Rooms
	}
	must(t, do("start", event.Start{Round: 1}))
	must(t, do("rule", event.Rule{Round: 1, Board: 1, Winner: "draw"}))
	poll() // It finds the game over, so later polls skip it.

	takeBack := event.Rule{Round: 1, Board: 1, Clear: true}
	table.down = true
	if err := do("clear", takeBack); !errors.Is(err, store.ErrUnavailable) {
		t.Fatalf("with the lists down: %v", err)
	}
	table.down = false
	must(t, do("clear", takeBack))
	if rooms := poll(); len(rooms) != 1 || rooms[0].Room.Result != nil {
		t.Errorf("the poll has %+v", rooms)
	}
}
