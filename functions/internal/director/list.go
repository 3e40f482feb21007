package director

import (
	"context"
	"errors"
	"slices"

	"reversi/functions/internal/event"
	"reversi/functions/internal/logs"
	"reversi/functions/internal/paging"
	"reversi/functions/internal/player"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

// pointer puts an event in a player's list. A hidden one stays, so that a sign-out still reaches the event.
type pointer struct {
	Event    string      `json:"event"`
	JoinedAt room.Millis `json:"joinedAt"`
	Hidden   bool        `json:"hidden,omitempty"`
}

const (
	pointerFormat = 1
	pointerPrefix = "event#"
	pageSize      = 20
)

func (p pointer) Place() paging.Place { return paging.Place{Time: p.JoinedAt, ID: p.Event} }

func pointerKey(caller player.Caller, code string) store.Key {
	return store.Key{Partition: caller.Home.Partition(), Sort: pointerPrefix + code}
}

// pointersOf returns all of a player's pointers, last joined first.
func (d *Director) pointersOf(ctx context.Context, caller player.Caller) ([]pointer, error) {
	pointers, err := d.pointers.Values(ctx, caller.Home.Partition(), pointerPrefix, d.now())
	paging.Sort(pointers)
	return pointers, err
}

func (d *Director) remember(ctx context.Context, caller player.Caller, e *event.Event, joinedAt room.Millis) error {
	return d.point(ctx, caller, e, pointer{Event: e.Code, JoinedAt: joinedAt})
}

// point stores a pointer, unless there is one that is shown, or is hidden like it.
func (d *Director) point(ctx context.Context, caller player.Caller, e *event.Event, p pointer) error {
	return store.Retry(ctx, func() error {
		doc, err := d.pointers.Load(ctx, pointerKey(caller, e.Code), d.now())
		if err != nil || doc.Value != nil && (p.Hidden || !doc.Value.Hidden) {
			return err
		}
		doc.Value = &p
		return d.pointers.Save(ctx, doc, e.Expires())
	})
}

// Forget takes an event off the player's list, until they join it again.
func (d *Director) Forget(ctx context.Context, typedCode string, caller player.Caller) error {
	code, ok := event.ParseCode(typedCode)
	if !ok {
		return errNoEvent
	}
	return store.Retry(ctx, func() error {
		doc, err := d.pointers.Load(ctx, pointerKey(caller, code), d.now())
		if err != nil || doc.Value == nil || doc.Value.Hidden {
			return err
		}
		doc.Value.Hidden = true
		return d.pointers.Save(ctx, doc, doc.Expires)
	})
}

// Listing is a page of a player's events.
type Listing struct {
	Events []event.Summary `json:"events"`
	Next   string          `json:"next,omitempty"`
	Now    room.Millis     `json:"now"`
}

// List returns a page of the events that the player has a part in. It may be short and still have a next.
func (d *Director) List(ctx context.Context, caller player.Caller, cursor string) (Listing, error) {
	all, err := d.pointersOf(ctx, caller)
	if err != nil {
		return Listing{}, err
	}
	page, next, err := paging.Page(slices.DeleteFunc(all, func(p pointer) bool { return p.Hidden }), cursor, pageSize)
	if err != nil {
		return Listing{}, err
	}
	events := make([]event.Summary, len(page))
	err = d.each(len(page), func(i int) error {
		switch e, err := d.updateAs(ctx, page[i].Event, caller, unchanged); {
		case errors.Is(err, store.ErrUnavailable):
			return err
		case err != nil: // One unreadable event must not hide the others.
			logs.Warn(ctx, "cannot list an event", err)
		default:
			events[i] = e.SummaryFor(caller.ID)
		}
		return nil
	})
	return Listing{slices.DeleteFunc(events, func(s event.Summary) bool { return s.Role == event.Role{} }), next, d.now().UnixMilli()}, err
}
