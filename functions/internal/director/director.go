// Package director runs events on a store: it opens their rooms, collects their
// results and pushes their changes. Like the lobby, it keeps nothing in memory.
//
// An event's item is the truth, and no write spans two items. A round's rooms are made
// before the write that names them. Whatever else must pass between an event and a
// room does so after a write, and again at every read until the event has the room's result.
package director

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"reversi/functions/internal/event"
	"reversi/functions/internal/fault"
	"reversi/functions/internal/lobby"
	"reversi/functions/internal/logs"
	"reversi/functions/internal/player"
	"reversi/functions/internal/push"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

// Director holds every event.
type Director struct {
	events        store.Documents[event.Event]
	transcripts   store.Documents[transcript]
	pointers      store.Documents[pointer]
	followers     store.Documents[follower]
	subscriptions store.Documents[subscription]
	store         store.Store
	rooms         *lobby.Lobby
	sender        push.Sender
	now           func() time.Time
	// Parallel is how many rooms or events one request works on at once.
	Parallel int
}

// New returns a director, which rooms tells of each game that ends.
func New(table store.Store, rooms *lobby.Lobby, sender push.Sender, now func() time.Time) *Director {
	d := &Director{
		events:        store.Documents[event.Event]{Store: table, Format: event.Format},
		transcripts:   store.Documents[transcript]{Store: table, Format: transcriptFormat},
		pointers:      store.Documents[pointer]{Store: table, Format: pointerFormat},
		followers:     store.Documents[follower]{Store: table, Format: followerFormat},
		subscriptions: store.Documents[subscription]{Store: table, Format: subscriptionFormat},
		store:         table, rooms: rooms, sender: sender, now: now, Parallel: 8,
	}
	rooms.OnResult = d.hearResult
	return d
}

// View is an event as one visitor sees it.
type View struct {
	Event event.Snapshot `json:"event"`
	event.Role
	Now room.Millis `json:"now"`
	// Added is the player whom the request entered for the organiser.
	Added string `json:"added,omitempty"`
	// Boards are the last round's rooms, for whoever asked.
	Boards []room.Snapshot `json:"boards,omitzero"`
}

func (d *Director) view(e *event.Event, key player.ID) View {
	return View{Event: e.Snapshot(), Role: e.RoleOf(key), Now: d.now().UnixMilli()}
}

var errNoEvent = fault.New(fault.NotFound, "event_not_found", "There is no event with that code. It may be mistyped, or have expired.")

func partition(code string) string { return "event#" + code }

func eventKey(code string) store.Key { return store.Key{Partition: partition(code), Sort: "event"} }

// Create makes an event, or finds the one that the same request made before.
func (d *Director) Create(ctx context.Context, organiser player.Caller, requestID string, settings event.Settings) (View, error) {
	code := event.CodeFor(organiser.ID, cmp.Or(requestID, rand.Text()))
	e, err := event.New(code, rand.Text(), organiser.ID, settings, d.now().UnixMilli())
	if err != nil {
		return View{}, err
	}
	err = store.Retry(ctx, func() error {
		doc, err := d.events.Load(ctx, eventKey(code), d.now())
		if err != nil || doc.Value != nil {
			e = doc.Value
			return err
		}
		doc.Value = e
		return d.events.Save(ctx, doc, e.Expires())
	})
	if err != nil {
		return View{}, err
	}
	return d.view(e, organiser.ID), d.remember(ctx, organiser, e, d.now().UnixMilli())
}

// Get reads an event, with every result that is due. The visitor may be the zero Caller.
func (d *Director) Get(ctx context.Context, code string, visitor player.Caller) (View, error) {
	e, err := d.read(ctx, code, visitor)
	if err != nil {
		return View{}, err
	}
	return d.view(e, visitor.ID), nil
}

// read does not let a room that is out of reach hide the event.
func (d *Director) read(ctx context.Context, code string, visitor player.Caller) (*event.Event, error) {
	e, err := d.updateAs(ctx, code, visitor, unchanged)
	if err != nil {
		return nil, err
	}
	if e, err = d.visitRooms(ctx, e); err != nil {
		logs.Warn(ctx, "cannot visit an event's rooms", err)
	}
	return e, nil
}

// Join enters the player, or gives them the place that their token is for.
func (d *Director) Join(ctx context.Context, code string, caller player.Caller, arrival event.Arrival) (View, error) {
	e, err := d.updateAs(ctx, code, caller, func(e *event.Event) error { return e.Join(caller.ID, arrival) })
	if err != nil {
		return View{}, err
	}
	if err := d.remember(ctx, caller, e, d.now().UnixMilli()); err != nil {
		return View{}, err
	}
	e, err = d.visitRooms(ctx, e)
	return d.view(e, caller.ID), err
}

// SeatToken returns the secret that moves a player to another device.
func (d *Director) SeatToken(ctx context.Context, code string, caller player.Caller, playerID string) (string, error) {
	e, err := d.updateAs(ctx, code, caller, unchanged)
	if err != nil {
		return "", err
	}
	return e.SeatToken(caller.ID, playerID)
}

// Do carries out a command. An error may mean that its rooms have yet to hear of it, which a repeat mends.
func (d *Director) Do(ctx context.Context, code string, caller player.Caller, requestID string, command event.Command) (View, error) {
	request := event.Request{Player: caller.ID, ID: cmp.Or(requestID, rand.Text()), Command: command} // Our own retries must recognise it.
	do := func(e *event.Event) error { return e.Do(request) }
	var e *event.Event
	var err error
	switch command.(type) {
	case event.Start, event.Finish:
		e, err = d.betweenRounds(ctx, code, caller, do)
	default:
		if e, err = d.updateAs(ctx, code, caller, do); err == nil {
			e, err = d.visitRooms(ctx, e)
		}
	}
	if rule, _ := command.(event.Rule); rule.Clear && err == nil {
		err = d.wakeBoard(ctx, e, rule.Round, rule.Board)
	}
	if err != nil {
		return View{}, err
	}
	view := d.view(e, caller.ID)
	view.Added = e.AddedBy(request.ID)
	return view, nil
}

// A change may be applied several times, each time to a freshly read event.
type change func(e *event.Event) error

func unchanged(*event.Event) error { return nil }

// updateAs first hands the caller whatever a key that they have signed out still holds. That
// is a write of its own, because rooms must never hear of a version that may not be saved.
func (d *Director) updateAs(ctx context.Context, code string, caller player.Caller, apply change) (*event.Event, error) {
	if len(caller.Former) > 0 {
		if _, err := d.update(ctx, code, func(e *event.Event) error { e.HandOver(caller.Former, caller.ID); return nil }); err != nil {
			return nil, err
		}
	}
	return d.update(ctx, code, apply)
}

// update is the only way that an event changes.
func (d *Director) update(ctx context.Context, typedCode string, apply change) (e *event.Event, err error) {
	code, ok := event.ParseCode(typedCode)
	if !ok {
		return nil, errNoEvent
	}
	var owesPush bool
	err = store.Retry(ctx, func() error {
		doc, err := d.events.Load(ctx, eventKey(code), d.now())
		if err != nil {
			return err
		}
		if e = doc.Value; e == nil {
			return errNoEvent
		}
		if err := apply(e); err != nil || !e.Changed() {
			return err
		}
		// As in a room, a write that reports a conflict may have landed.
		owesPush = true
		return d.events.Save(ctx, doc, e.Expires())
	})
	if err != nil {
		return nil, err
	}
	if owesPush {
		d.broadcast(ctx, e)
	}
	return e, nil
}

// isGone reports whether err is about an event that this release cannot show.
func isGone(err error) bool {
	return errors.Is(err, errNoEvent) || errors.Is(err, store.ErrNewerFormat)
}
