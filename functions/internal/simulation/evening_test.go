package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"reversi/functions/internal/director"
	"reversi/functions/internal/event"
	"reversi/functions/internal/fault"
	"reversi/functions/internal/player"
)

const organiser player.ID = "organiser"

// evening is an event, its organiser's doings, and those who follow it.
type evening struct {
	*world
	eventLedger
	code      string
	clocked   bool
	followers []*follower // the organiser first
	waiting   *order
	late      []*order // copies that are yet to arrive
}

// follower keeps the newest push as it came, and decodes it only to act on it.
type follower struct {
	socket
	version int64
	message []byte
	decoded event.Snapshot
}

func (f *follower) seen() event.Snapshot {
	if f.decoded.Version < f.version {
		var view director.View
		if err := json.Unmarshal(f.message, &view); err != nil {
			f.failf("%v", err)
		}
		f.decoded = view.Event
	}
	return f.decoded
}

// order is one of the organiser's commands, or with none, a key's arrival.
type order struct {
	id      string
	command event.Command
	key     player.ID
	arrival event.Arrival
	// moved is the player whose token the key brings.
	moved  string
	landed int
}

func (w *world) playEvening() {
	settings := event.Settings{Terms: w.terms(), Amend: event.Amend{
		Name: new("Club night"), System: new(pick(w, []event.System{event.Swiss, event.RoundRobin})), Rounds: new(2 + w.random.IntN(3)),
	}}
	e := &evening{world: w, clocked: settings.Clock != nil}
	w.evening = e
	e.code = insist(w, func(ctx context.Context) (director.View, error) {
		return w.director.Create(ctx, who(organiser), "create", settings)
	}).Event.Code
	e.follow(organiser)
	for i := range 3 + w.random.IntN(6) {
		key := player.ID(w.unique("key"))
		insist(w, func(ctx context.Context) (director.View, error) {
			return w.director.Join(ctx, e.code, who(key), event.Arrival{Name: "Sam"})
		})
		if i == 0 {
			e.follow(key)
		}
	}
	w.runUntil(func() bool { return e.stored.Over && len(e.inPlay()) == 0 }, func() int { return max(1, len(e.inPlay())) }, e.act)
	w.recover(func() {
		for _, f := range e.followers {
			f.heartbeat(f.version)
		}
		for _, b := range e.boards {
			b.heartbeats()
		}
	})
	e.audit()
	w.tally["games in events"] += len(e.boards)
}

func (e *evening) follow(key player.ID) {
	f := &follower{}
	f.socket = socket{
		world: e.world, disconnect: e.director.Disconnect,
		subscribe: func(ctx context.Context, connection string) error {
			return e.director.Subscribe(ctx, connection, e.code, who(key), false)
		},
		ping: func(ctx context.Context, connection string, version *int64) error {
			return e.director.Heartbeat(ctx, connection, e.code, version)
		},
		receive: func(version int64, message []byte) {
			if version > f.version {
				f.version, f.message = version, message
			}
		},
	}
	e.followers = append(e.followers, f)
}

// inPlay are the boards whose rooms have no result.
func (e *evening) inPlay() []*board {
	return slices.DeleteFunc(slices.Clone(e.boards[max(0, len(e.boards)-8):]), func(b *board) bool { return b.result != nil })
}

func (e *evening) act() {
	boards := e.inPlay()
	switch dice := e.random.IntN(40 * (len(boards) + 1)); {
	case dice < 1 && e.random.IntN(10) == 0:
		pick(e.world, e.followers).hangUp()
	case dice < 1:
		f := pick(e.world, e.followers)
		f.heartbeat(f.version)
	case dice < 3:
		e.organise()
	case len(boards) > 0:
		b := pick(e.world, boards)
		// Both players walk away, and leave the flag for the event to find.
		b.deserted = b.deserted || e.clocked && len(b.moves) > 8 && e.random.IntN(1000) == 0
		if !b.deserted {
			pick(e.world, b.clients).act()
		}
	}
}

func (e *evening) organise() {
	if e.waiting == nil {
		if e.waiting = e.decide(e.followers[0].seen()); e.waiting == nil {
			return
		}
		e.place(e.waiting)
		// A second thought, from another device, can overtake the ruling on its way to the room and back.
		if rule, isRule := e.waiting.command.(event.Rule); isRule && !rule.Clear && e.random.IntN(2) == 0 {
			if rule.Winner = pick(e.world, winners); e.random.IntN(2) == 0 {
				rule.Winner, rule.Clear = "", true
			}
			second := &order{command: rule}
			e.place(second)
			e.send(func() { e.serve(second) })
		}
	}
	o := e.waiting
	e.send(func() { e.serve(o) })
	if e.suffers("order repeated much later", 0.3) {
		e.late = append(e.late, o)
	}
	if len(e.late) > 3 {
		again := e.late[0]
		e.late = e.late[1:]
		e.post(func() { e.serve(again) })
	}
	if e.random.IntN(30) == 0 {
		e.waiting = nil // A reload: the request may still be on its way.
	}
}

func (e *evening) place(o *order) {
	o.id = e.unique("order")
	e.orders = append(e.orders, o)
}

var winners = []string{"black", "white", "draw", "neither"}

func (e *evening) decide(seen event.Snapshot) *order {
	if len(seen.Players) == 0 {
		return nil
	}
	dice, someone, round := e.random.IntN(120), pick(e.world, seen.Players), len(seen.Rounds)
	switch {
	case dice < 2 && len(seen.Players) < 12:
		return &order{key: player.ID(e.unique("key")), arrival: event.Arrival{Name: "Sam"}}
	case dice < 3 && round > 0:
		return &order{command: event.Edit{Player: someone.ID, Withdrawn: new(!someone.Withdrawn)}}
	case dice < 4:
		return &order{command: event.Edit{Player: someone.ID, Name: new(e.unique("Name"))}}
	case dice < 7:
		var token string
		answered, err := e.invoke(nil, func(ctx context.Context) (err error) {
			token, err = e.director.SeatToken(ctx, e.code, who(organiser), someone.ID)
			return err
		})
		if answered && err == nil {
			return &order{key: player.ID(e.unique("key")), arrival: event.Arrival{SeatToken: token}, moved: someone.ID}
		}
	case dice < 16 && round > 0:
		round = max(1, round-e.random.IntN(2))
		return &order{command: event.Rule{Round: round, Board: 1 + e.random.IntN(len(seen.Rounds[round-1])), Winner: pick(e.world, winners)}}
	case dice < 40 && round > 0:
		for b, game := range seen.Rounds[round-1] {
			if game.Result != nil && game.Result.Reason == "ruled" {
				return &order{command: event.Rule{Round: round, Board: b + 1, Clear: true}}
			}
		}
	case seen.NextRound != nil:
		return &order{command: event.Start{Round: *seen.NextRound}}
	}
	return nil
}

func (e *evening) serve(o *order) {
	var view director.View
	before := o.landed
	answered, err := e.invoke(o, func(ctx context.Context) (err error) {
		if o.command == nil {
			view, err = e.director.Join(ctx, e.code, who(o.key), o.arrival)
		} else {
			view, err = e.director.Do(ctx, e.code, who(organiser), o.id, o.command)
		}
		return err
	})
	if start, isStart := o.command.(event.Start); isStart && !answered && start.Round > len(e.stored.Rounds) {
		e.tally["round cut off before its write"]++
	}
	if !answered {
		return
	}
	if kind := fault.Public(err).Kind; err != nil && (kind == fault.Internal || kind == fault.Invalid) {
		e.failf("%+v: %v", *o, err)
	}
	if err == nil {
		e.checkAcknowledged(o, before > 0, view)
	}
	if !e.suffers("lost reply", 0.1) {
		e.post(func() {
			if e.waiting == o {
				e.waiting = nil
			}
			e.followers[0].heartbeat(e.followers[0].version)
		})
	}
}

func (o *order) String() string { return fmt.Sprintf("%T%+v %q", o.command, o.command, o.key) }
