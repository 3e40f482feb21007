package lobby

import (
	"context"
	"errors"
	"time"

	"reversi/functions/internal/fault"
	"reversi/functions/internal/player"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

// subscription tells $disconnect, which knows only the connection, where to look.
type subscription struct {
	Room string `json:"room"`
}

const subscriptionFormat = 1

// ErrNotSubscribed answers a heartbeat for a room or event that the connection does not follow.
var ErrNotSubscribed = fault.New(fault.Conflict, "not_subscribed", "This connection does not follow that. Subscribe to it again.")

func subscriptionKey(connection string) store.Key {
	return store.Key{Partition: "socket#" + connection, Sort: "socket"}
}

// Subscribe makes a connection follow a room, and no other, and sends it the
// room. The visitor may be the zero Caller.
func (l *Lobby) Subscribe(ctx context.Context, connection, code string, visitor player.Caller) error {
	subscribe := actingAs(visitor, func(r *room.Room, now room.Millis) error { return r.Subscribe(connection, r.SeatOf(visitor.ID), now) })
	r, pushed, err := l.updateAndReport(ctx, code, subscribe)
	if errors.Is(err, room.ErrFull) {
		// After a crash no $disconnect comes, and only a push shows which sockets are dead.
		l.broadcast(ctx, r)
		r, pushed, err = l.updateAndReport(ctx, code, subscribe)
	}
	if err != nil {
		return err
	}
	if !pushed {
		l.send(ctx, r, []room.Socket{{ID: connection, Seat: r.SeatOf(visitor.ID)}})
	}
	return store.Retry(ctx, func() error {
		doc, err := l.subscriptions.Load(ctx, subscriptionKey(connection), l.now())
		if err != nil || doc.Value != nil && doc.Value.Room == r.Code {
			return err
		}
		if doc.Value != nil {
			if err := l.unsubscribe(ctx, doc.Value.Room, connection); err != nil {
				return err
			}
		}
		doc.Value = &subscription{Room: r.Code}
		return l.subscriptions.Save(ctx, doc, l.now().Add(time.Duration(room.SocketLifetime)*time.Millisecond))
	})
}

// Heartbeat keeps a connection's player online, and resends the room if the
// client has missed a push. version is the one that the client has, if it said.
func (l *Lobby) Heartbeat(ctx context.Context, connection, code string, version *int64) error {
	var socket room.Socket
	r, pushed, err := l.updateAndReport(ctx, code, func(r *room.Room, now room.Millis) error {
		var subscribed bool
		if socket, subscribed = r.Socket(connection); !subscribed {
			return ErrNotSubscribed
		}
		r.See(socket.Seat, now)
		return nil
	})
	if err == nil && !pushed && version != nil && *version < r.Version {
		l.send(ctx, r, []room.Socket{socket})
	}
	return err
}

// Disconnect forgets a connection. Nothing depends on its being called.
func (l *Lobby) Disconnect(ctx context.Context, connection string) error {
	doc, err := l.subscriptions.Load(ctx, subscriptionKey(connection), l.now())
	if err != nil || doc.Value == nil {
		return err
	}
	if err := l.unsubscribe(ctx, doc.Value.Room, connection); err != nil {
		return err
	}
	return l.store.Delete(ctx, doc.Key)
}

func (l *Lobby) unsubscribe(ctx context.Context, code string, connections ...string) error {
	_, err := l.update(ctx, code, func(r *room.Room, now room.Millis) error {
		for _, connection := range connections {
			r.Unsubscribe(connection, now)
		}
		return nil
	})
	if isGone(err) {
		return nil
	}
	return err
}
