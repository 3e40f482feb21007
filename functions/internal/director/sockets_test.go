package director

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"reversi/functions/internal/event"
	"reversi/functions/internal/fault"
	"reversi/functions/internal/lobby"
	"reversi/functions/internal/player"
	"reversi/functions/internal/push"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
	"reversi/functions/internal/store/storetest"
)

var organiser = player.Caller{ID: "organiser", Home: "organiser"}

// rig is a director with one event, whose clock ticks at each look.
type rig struct {
	*Director
	code       string
	last, dead sync.Map // by connection
}

func (r *rig) Send(_ context.Context, connection string, message []byte) error {
	if _, dead := r.dead.Load(connection); dead {
		return push.ErrGone
	}
	r.last.Store(connection, string(message))
	return nil
}

func newRig(t *testing.T) *rig { return newRigOn(t, storetest.NewMemory()) }

func newRigOn(t *testing.T, table store.Store) *rig {
	r, clock := new(rig), time.Unix(1_800_000_000, 0)
	now := func() time.Time { clock = clock.Add(time.Millisecond); return clock }
	r.Director = New(table, lobby.New(table, r, now), r, now)
	view, err := r.Create(t.Context(), organiser, "", event.Settings{Terms: room.Terms{Size: 8}, Amend: event.Amend{Name: new("Club night")}})
	must(t, err)
	r.code = view.Event.Code
	return r
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestVisitorsCannotKeepOutTheOrganiserNorDeadSocketsAVisitor(t *testing.T) {
	r := newRig(t)
	for i := range maxVisitors {
		must(t, r.Subscribe(t.Context(), fmt.Sprint("visitor", i), r.code, player.Caller{}, false))
	}
	if err := r.Subscribe(t.Context(), "late", r.code, player.Caller{}, false); fault.Public(err).Code != "too_many_followers" {
		t.Fatalf("past the cap: %v", err)
	}
	r.dead.Store("visitor7", true)
	must(t, r.Subscribe(t.Context(), "late", r.code, player.Caller{}, false))

	for i := range maxSocketsPerRole + 1 {
		must(t, r.Subscribe(t.Context(), fmt.Sprint("own", 9-i), r.code, organiser, false))
	}
	must(t, r.Heartbeat(t.Context(), "own8", r.code, nil))
	must(t, r.Disconnect(t.Context(), "own8"))
	for _, connection := range []string{"own9", "own8"} {
		if err := r.Heartbeat(t.Context(), connection, r.code, nil); !errors.Is(err, lobby.ErrNotSubscribed) {
			t.Errorf("%s still follows the event: %v", connection, err)
		}
	}
}

func TestTheLargestEventFitsAnItemAndIsTooLargeToPush(t *testing.T) {
	r := newRig(t)
	for i := range event.MaxPlayers {
		key := player.Key{byte(i)}.ID()
		_, err := r.Join(t.Context(), r.code, player.Caller{ID: key, Home: key}, event.Arrival{Name: strings.Repeat("<", player.MaxName)})
		must(t, err)
	}
	doc, err := r.events.Load(t.Context(), eventKey(r.code), r.now())
	must(t, err)
	for range event.MaxPlayers - 1 {
		doc.Value.Rounds = append(doc.Value.Rounds, slices.Repeat([]event.Game{{Black: 63, White: 64, Reason: room.Ruled, Discs: 40, Plies: 60, Ruled: 1000}}, event.MaxPlayers/2))
	}
	must(t, r.events.Save(t.Context(), doc, doc.Expires))
	must(t, r.Subscribe(t.Context(), "phone", r.code, organiser, false))

	const dynamoItemLimit = 400_000
	item, err := r.store.Get(t.Context(), doc.Key)
	if pushed, _ := r.last.Load("phone"); err != nil || len(item.Data) > dynamoItemLimit || pushed != `{"type":"event_changed","version":65}` {
		t.Errorf("an item of %d bytes (%v) was pushed as %.100s", len(item.Data), err, pushed)
	}
}
