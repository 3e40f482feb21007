package director

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"reversi/functions/internal/event"
	"reversi/functions/internal/fault"
	"reversi/functions/internal/lobby"
	"reversi/functions/internal/player"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

// follower is a socket that follows an event. Each has an item of its own: if they were
// in the event's, a hall of phones that reconnect would race to rewrite it.
type follower struct {
	Connection string      `json:"connection"`
	Key        player.ID   `json:"key,omitempty"`
	Boards     bool        `json:"boards,omitempty"`
	Since      room.Millis `json:"since"`
}

// subscription tells $disconnect, which knows only the connection, where to look.
type subscription struct {
	Event string `json:"event"`
}

const (
	followerFormat     = 1
	followerPrefix     = "socket#"
	subscriptionFormat = 1

	// maxScreens caps the pushes that one move costs, and the other two those of one result.
	maxScreens        = 8
	maxVisitors       = 2 * event.MaxPlayers // Players follow an event before they join it.
	maxSocketsPerRole = 4
)

func followerKey(code, connection string) store.Key {
	return store.Key{Partition: partition(code), Sort: followerPrefix + connection}
}

func subscriptionKey(connection string) store.Key {
	return store.Key{Partition: "socket#" + connection, Sort: "event"}
}

func (d *Director) followersOf(ctx context.Context, e *event.Event) ([]follower, error) {
	return d.followers.Values(ctx, partition(e.Code), followerPrefix, d.now())
}

// Subscribe makes a connection follow an event, and no other, and sends it the event. It visits
// no room unless it is for the boards, so that everyone can subscribe at once.
func (d *Director) Subscribe(ctx context.Context, connection, code string, visitor player.Caller, boards bool) error {
	e, err := d.updateAs(ctx, code, visitor, unchanged)
	if err != nil {
		return err
	}
	f := follower{connection, visitor.ID, boards, d.now().UnixMilli()}
	if err = d.admit(ctx, e, f); err != nil && !errors.Is(err, store.ErrUnavailable) {
		// After a crash no $disconnect comes, and only a push shows which sockets are dead.
		d.broadcast(ctx, e)
		err = d.admit(ctx, e, f)
	}
	if err == nil {
		err = d.enrol(ctx, e.Code, f)
	}
	if err == nil { // Read again: a change since the first read was not pushed to it.
		e, err = d.update(ctx, code, unchanged)
	}
	if err != nil {
		return err
	}
	return d.greet(ctx, e, f)
}

// admit applies the caps. The organiser's and players' oldest sockets give way, so nobody can lock them out.
func (d *Director) admit(ctx context.Context, e *event.Event, f follower) error {
	others, err := d.followersOf(ctx, e)
	if err != nil {
		return err
	}
	role, screens := e.RoleOf(f.Key), 0
	var peers []follower
	for _, other := range others {
		if other.Connection != f.Connection && other.Boards {
			screens++
		}
		if other.Connection != f.Connection && e.RoleOf(other.Key) == role {
			peers = append(peers, other)
		}
	}
	switch isVisitor := role == (event.Role{}); {
	case f.Boards && !role.Organiser && screens >= maxScreens:
		return tooManyFollowers(maxScreens)
	case isVisitor && len(peers) >= maxVisitors:
		return tooManyFollowers(maxVisitors)
	case !isVisitor && len(peers) >= maxSocketsPerRole:
		oldest := slices.MinFunc(peers, func(a, b follower) int { return cmp.Compare(a.Since, b.Since) })
		return d.store.Delete(ctx, followerKey(e.Code, oldest.Connection))
	}
	return nil
}

func tooManyFollowers(limit int) error {
	return fault.New(fault.Conflict, "too_many_followers", "This event already has %d people following it live in that way.", limit).With("limit", limit)
}

func (d *Director) enrol(ctx context.Context, code string, f follower) error {
	expires := d.now().Add(time.Duration(room.SocketLifetime) * time.Millisecond)
	return store.Retry(ctx, func() error {
		known, err := d.subscriptions.Load(ctx, subscriptionKey(f.Connection), d.now())
		if err == nil && known.Value != nil && known.Value.Event != code {
			err = d.store.Delete(ctx, followerKey(known.Value.Event, f.Connection))
		}
		if err == nil && (known.Value == nil || known.Value.Event != code) {
			known.Value = &subscription{code}
			err = d.subscriptions.Save(ctx, known, expires)
		}
		if err != nil {
			return err
		}
		doc, err := d.followers.Load(ctx, followerKey(code, f.Connection), d.now())
		if err != nil || doc.Value != nil && doc.Value.Key == f.Key && doc.Value.Boards == f.Boards {
			return err
		}
		doc.Value = &f
		return d.followers.Save(ctx, doc, expires)
	})
}

// Heartbeat enters any result that is due, and resends the event if the client has missed a push.
func (d *Director) Heartbeat(ctx context.Context, connection, typedCode string, version *int64) error {
	code, ok := event.ParseCode(typedCode)
	if !ok {
		return errNoEvent
	}
	doc, err := d.followers.Load(ctx, followerKey(code, connection), d.now())
	if err != nil || doc.Value == nil {
		return cmp.Or[error](err, lobby.ErrNotSubscribed)
	}
	e, err := d.read(ctx, code, player.Caller{})
	if err != nil || !doc.Value.Boards && (e.Changed() || version == nil || *version >= e.Version) {
		return err
	}
	return d.greet(ctx, e, *doc.Value)
}

// Disconnect forgets a connection. Nothing depends on its being called, and a room drops it at its next push.
func (d *Director) Disconnect(ctx context.Context, connection string) error {
	doc, err := d.subscriptions.Load(ctx, subscriptionKey(connection), d.now())
	if err != nil || doc.Value == nil {
		return err
	}
	if err := d.store.Delete(ctx, followerKey(doc.Value.Event, connection)); err != nil {
		return err
	}
	return d.store.Delete(ctx, doc.Key)
}
