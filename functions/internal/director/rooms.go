package director

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"reversi/functions/internal/event"
	"reversi/functions/internal/logs"
	"reversi/functions/internal/player"
	"reversi/functions/internal/room"
)

// each does all the work, whatever fails, and returns the first error.
func (d *Director) each(count int, work func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(d.Parallel)
	for i := range count {
		group.Go(func() error { return work(i) })
	}
	return group.Wait()
}

// betweenRounds makes a change that needs every result in, and may add a round. Until the event
// is saved nobody knows the codes of that round's rooms, so it comes whole or not at all.
func (d *Director) betweenRounds(ctx context.Context, code string, caller player.Caller, apply change) (*event.Event, error) {
	e, err := d.updateAs(ctx, code, caller, unchanged)
	if err == nil {
		_, err = d.visitRooms(ctx, e)
	}
	if err != nil {
		return nil, err
	}
	e, err = d.update(ctx, code, func(e *event.Event) error {
		rounds := len(e.Rounds)
		if err := apply(e); err != nil || len(e.Rounds) == rounds {
			return err
		}
		orders := e.Orders()
		return d.each(len(orders), func(i int) error { return d.rooms.Prepare(ctx, orders[i]) })
	})
	if err != nil {
		return nil, err
	}
	if !e.Changed() { // The first try may have died between its write and its pushes.
		d.broadcast(ctx, e)
	}
	orders := e.Orders()
	if err := d.each(len(orders), func(i int) error { return d.rooms.Enlist(ctx, orders[i]) }); err != nil {
		logs.Warn(ctx, "cannot list a round's rooms", err) // Opening the room does it too.
	}
	return e, nil
}

// visitRooms brings each live room up to date with the event, and the event with the rooms. That is
// where a flag falls if nobody is at the board. With an error it still returns the event as far as it is known.
func (d *Director) visitRooms(ctx context.Context, e *event.Event) (*event.Event, error) {
	orders := e.Orders()
	finished := make([]*room.Room, len(orders))
	failure := d.each(len(orders), func(i int) error {
		r, err := d.rooms.Direct(ctx, orders[i])
		if err != nil || !e.Awaits(r) {
			return err
		}
		if err = d.keep(ctx, e, r); err == nil {
			finished[i] = r
		}
		return err
	})
	if finished = slices.DeleteFunc(finished, func(r *room.Room) bool { return r == nil }); len(finished) == 0 {
		return e, failure
	}
	entered, err := d.update(ctx, e.Code, func(e *event.Event) error {
		for _, r := range finished {
			e.Enter(r)
		}
		return nil
	})
	return cmp.Or(entered, e), cmp.Or(err, failure)
}

// wakeBoard follows a cleared ruling, whose first try may have died between resuming the game and telling the players' lists.
func (d *Director) wakeBoard(ctx context.Context, e *event.Event, round, board int) error {
	for _, orders := range e.Orders() {
		if orders.Billing.Round == round && orders.Billing.Board == board {
			return d.rooms.Wake(ctx, orders)
		}
	}
	return nil
}

// hearResult is the quick way in for a result. If it fails, the next read of the event finds it.
func (d *Director) hearResult(ctx context.Context, r *room.Room) {
	var kept bool
	_, err := d.update(ctx, r.Event.Code, func(e *event.Event) error {
		if e.Awaits(r) && !kept {
			if err := d.keep(ctx, e, r); err != nil {
				return err
			}
			kept = true
		}
		e.Enter(r)
		return nil
	})
	if err != nil && !isGone(err) {
		logs.Warn(ctx, "cannot enter a result", err)
	}
}

// Boards is Get, with the last round's rooms.
func (d *Director) Boards(ctx context.Context, code string, visitor player.Caller) (View, error) {
	e, err := d.read(ctx, code, visitor)
	if err != nil {
		return View{}, err
	}
	return d.watch(ctx, e, visitor.ID, "")
}

// watch also has the rooms push to the connection, if there is one.
func (d *Director) watch(ctx context.Context, e *event.Event, key player.ID, connection string) (View, error) {
	view, rooms := d.view(e, key), e.Rooms()
	view.Boards = make([]room.Snapshot, len(rooms))
	err := d.each(len(rooms), func(i int) (err error) {
		view.Boards[i], err = d.rooms.Watch(ctx, rooms[i], connection)
		return err
	})
	return view, err
}
