package lobby

import (
	"context"
	"errors"
	"slices"

	"reversi/functions/internal/player"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

func (l *Lobby) announceResult(ctx context.Context, r *room.Room) {
	if r.Event != nil && r.Result != nil {
		l.OnResult(ctx, r)
	}
}

// Prepare creates an event's room, or brings up to date the one that an earlier try left.
func (l *Lobby) Prepare(ctx context.Context, orders room.Orders) error {
	r, err := room.ForEvent(orders, l.now().UnixMilli())
	if err != nil {
		return err
	}
	err = l.rooms.Save(ctx, store.Document[room.Room]{Key: roomKey(r.Code), Value: r}, r.Expires())
	if errors.Is(err, store.ErrConflict) {
		_, err = l.Direct(ctx, orders)
	}
	return err
}

// Direct passes an event's orders to its room, and returns the room. It leaves any result to the caller.
func (l *Lobby) Direct(ctx context.Context, orders room.Orders) (*room.Room, error) {
	var resumed bool
	r, _, err := l.commit(ctx, orders.Code, func(r *room.Room, now room.Millis) error {
		wasAtRest := r.AtRest()
		r.Obey(orders, now)
		resumed = resumed || wasAtRest && !r.AtRest()
		return nil
	})
	if err == nil && resumed {
		err = l.wake(ctx, r)
	}
	return r, err
}

// Wake makes its players' polls read an event's room again, as Direct does only in the call that resumes it.
func (l *Lobby) Wake(ctx context.Context, orders room.Orders) error {
	r, err := room.ForEvent(orders, l.now().UnixMilli())
	if err != nil {
		return err
	}
	return l.wake(ctx, r)
}

// Enlist puts an event's room in its players' lists, before they have opened it.
func (l *Lobby) Enlist(ctx context.Context, orders room.Orders) error {
	now := l.now().UnixMilli()
	r, err := room.ForEvent(orders, now)
	if err != nil {
		return err
	}
	for _, id := range slices.Concat(r.Seats[room.Host].Players, r.Seats[room.Guest].Players) {
		home, err := l.keys.Home(ctx, id)
		if err == nil {
			err = l.remember(ctx, player.Caller{ID: id, Home: home}, r, now)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Watch returns a room. Unless its game is over, the connection, if there is one, gets its
// pushes from then on, beside whatever else it follows. A room that is full is still returned.
func (l *Lobby) Watch(ctx context.Context, code, connection string) (room.Snapshot, error) {
	r, err := l.update(ctx, code, func(r *room.Room, now room.Millis) error {
		if connection == "" || r.AtRest() {
			return nil
		}
		return r.Subscribe(connection, room.NoSeat, now)
	})
	if err != nil && !errors.Is(err, room.ErrFull) {
		return room.Snapshot{}, err
	}
	return r.Snapshot(), nil
}
