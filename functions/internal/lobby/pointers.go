package lobby

import (
	"context"
	"slices"
	"time"

	"reversi/functions/internal/paging"
	"reversi/functions/internal/player"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

// pointer puts a room in a player's list. No move writes it: a listing notes that
// the room has come to rest, so that later ones need not read it, and only a
// rematch offer or a cleared ruling can wake it again.
type pointer struct {
	Room      string      `json:"room"`
	JoinedAt  room.Millis `json:"joinedAt"`
	State     state       `json:"state,omitempty"`
	ChangedAt room.Millis `json:"changedAt,omitempty"`
}

type state string

const (
	live    state = ""
	atRest  state = "atRest"
	deleted state = "deleted"

	pointerFormat = 2
	pointerPrefix = "room#"
)

type storedPointer struct{ store.Document[pointer] }

func (p storedPointer) Place() paging.Place {
	return paging.Place{Time: p.Value.JoinedAt, ID: p.Value.Room}
}

// hasLeftList takes a nil room for one that has expired.
func hasLeftList(r *room.Room, caller player.Caller) bool {
	return r == nil || r.SeatOf(caller.ID) == room.NoSeat || r.DeletedBy(r.SeatOf(caller.ID))
}

func stateOf(r *room.Room, caller player.Caller) state {
	switch {
	case r != nil && r.SeatOf(caller.ID) != room.NoSeat && !r.AtRest():
		return live
	case hasLeftList(r, caller):
		return deleted
	}
	return atRest
}

func (l *Lobby) loadPointer(ctx context.Context, home player.ID, code string) (storedPointer, error) {
	doc, err := l.pointers.Load(ctx, store.Key{Partition: home.Partition(), Sort: pointerPrefix + code}, l.now())
	return storedPointer{doc}, err
}

// pointersOf returns all of a player's pointers, last joined first.
func (l *Lobby) pointersOf(ctx context.Context, caller player.Caller) ([]storedPointer, error) {
	docs, err := l.pointers.List(ctx, caller.Home.Partition(), pointerPrefix, l.now())
	pointers := make([]storedPointer, len(docs))
	for i, doc := range docs {
		pointers[i] = storedPointer{doc}
	}
	paging.Sort(pointers)
	return pointers, err
}

// setState takes a pointer that was read before its room was, so that it conflicts with any wake since.
func (l *Lobby) setState(ctx context.Context, p storedPointer, to state) error {
	if p.Value.State == to {
		return nil
	}
	p.Value.State, p.Value.ChangedAt = to, l.now().UnixMilli()
	return l.pointers.Save(ctx, p.Document, p.Expires)
}

// remember lists the room for a player who has a seat in it.
func (l *Lobby) remember(ctx context.Context, caller player.Caller, r *room.Room, joinedAt room.Millis) error {
	if r.SeatOf(caller.ID) == room.NoSeat {
		return nil
	}
	return store.Retry(ctx, func() error {
		p, err := l.loadPointer(ctx, caller.Home, r.Code)
		if err != nil || p.Value != nil && (p.Value.State != deleted || hasLeftList(r, caller)) {
			return err
		}
		p.Value = &pointer{Room: r.Code, JoinedAt: joinedAt}
		return l.pointers.Save(ctx, p.Document, time.UnixMilli(r.CreatedAt).Add(room.Retention))
	})
}

// wake makes both players' listings read the room again. It writes even a live
// pointer, to defeat a listing that is about to lay it to rest.
func (l *Lobby) wake(ctx context.Context, r *room.Room) error {
	for _, id := range slices.Concat(r.Seats[room.Host].Players, r.Seats[room.Guest].Players) {
		err := store.Retry(ctx, func() error {
			home, err := l.keys.Home(ctx, id)
			if err != nil {
				return err
			}
			p, err := l.loadPointer(ctx, home, r.Code)
			if err != nil || p.Value == nil {
				return err
			}
			p.Value.State = live
			return l.pointers.Save(ctx, p.Document, p.Expires)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
