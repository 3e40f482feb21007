package simulation

import (
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"reversi/functions/internal/director"
	"reversi/functions/internal/event"
	"reversi/functions/internal/room"
)

// eventLedger follows the boards and the orders that land, and holds every stored event to them.
type eventLedger struct {
	stored event.Event
	boards []*board
	byes   []event.PlayerID
	orders []*order
}

// board is a game of the event.
type board struct {
	*table
	round, number int
	pair          [2]event.PlayerID
	// ruling is the organiser's winner, if one stands, and ruledBy the last order that set or cleared it.
	ruling  string
	ruledBy *order
	entered bool
}

// due is the result that the standings should have for a board: nil while it is played.
func (b *board) due() *event.Result {
	squares := b.game.Start().Size() * b.game.Start().Size()
	winner, reason := b.ruling, room.Ruled
	if winner == "" {
		if b.result == nil || b.result.Reason == room.Ruled {
			return nil
		}
		winner, reason = map[room.Seat]string{room.Host: "black", room.Guest: "white", room.NoSeat: "draw"}[b.result.Winner], b.result.Reason
	}
	discs := map[string][2]int{"black": {squares, 0}, "white": {0, squares}, "draw": {squares / 2, squares / 2}}[winner]
	if reason == room.ByDiscs {
		discs[0], discs[1] = b.game.Position().Score()
	}
	return &event.Result{Winner: winner, BlackDiscs: discs[0], WhiteDiscs: discs[1], Reason: reason}
}

// agreesWithRuling reports whether the room has ended, by itself or by the ruling that stands.
func (b *board) agreesWithRuling() bool {
	winner, stands := map[string]room.Seat{"black": room.Host, "white": room.Guest, "draw": room.NoSeat, "neither": room.NoSeat}[b.ruling]
	return b.result != nil && (b.result.Reason != room.Ruled || stands && b.result.Winner == winner)
}

func (e *evening) record(data []byte, serving any) {
	before := e.stored
	e.stored = event.Event{}
	if err := json.Unmarshal(data, &e.stored); err != nil || e.stored.Version != before.Version+1 {
		e.failf("version %d is followed by %s: %v", before.Version, data, err)
	}
	o, _ := serving.(*order)
	if o == nil {
		o = &order{}
	}
	rounds := e.stored.Snapshot().Rounds
	switch len(rounds) - len(before.Rounds) {
	case 0:
	case 1:
		e.recordRound(o, rounds[len(rounds)-1])
	default:
		e.failf("%d rounds became %d", len(before.Rounds), len(rounds))
	}
	if e.stored.Entered > before.Entered && len(rounds) > 0 {
		e.tally["latecomer"]++
	}
	if edit, _ := o.command.(event.Edit); edit.Withdrawn != nil {
		e.tally["withdrawal"]++
	}
	for _, b := range e.boards {
		game := e.stored.Rounds[b.round-1][b.number-1]
		if game.Ruled == e.stored.Version {
			if b.ruling != "" && before.Rounds[b.round-1][b.number-1].Live {
				e.tally["ruling overtaken before its room answered"]++
			}
			e.recordRuling(o, b)
		}
		if !game.Live && !b.agreesWithRuling() {
			e.failf("board %d of round %d is no longer visited, but its room has %+v and the ruling is %q", b.number, b.round, b.result, b.ruling)
		}
		_, byItsPlayer := serving.(*call)
		result := rounds[b.round-1][b.number-1].Result
		if result != nil {
			result.Plies = 0
		}
		if result != nil && !b.entered && b.ruling == "" && !byItsPlayer {
			e.tally["result found by a later request"]++
		}
		// A board's result may be on its way. Once it is in, only a ruling changes it.
		if (result != nil || b.entered) && !reflect.DeepEqual(result, b.due()) || b.pair != [2]event.PlayerID{game.Black, game.White} {
			e.failf("board %d of round %d is %+v, but %+v is due", b.number, b.round, game, b.due())
		}
		b.entered = result != nil
	}
}

// recordRound fails unless the round is whole and legal at the moment that it is stored.
func (e *evening) recordRound(o *order, views []event.GameView) {
	round := len(e.stored.Rounds)
	if o.command != (event.Start{Round: round}) || slices.ContainsFunc(e.boards, func(b *board) bool { return !b.entered }) {
		e.failf("round %d was started by %v, or before its time", round, o)
	}
	for i, game := range e.stored.Rounds[round-1] {
		pair := [2]event.PlayerID{game.Black, game.White}
		if game.White == 0 {
			if slices.Contains(e.byes, game.Black) {
				e.failf("%v has a second bye", game.Black)
			}
			e.byes = append(e.byes, game.Black)
			e.tally["bye"]++
			continue
		}
		if slices.ContainsFunc(e.boards, func(b *board) bool { return b.pair == pair || b.pair == [2]event.PlayerID{pair[1], pair[0]} }) {
			e.failf("%v meet again", pair)
		}
		b := &board{table: e.openTable(views[i].Room, 1), round: round, number: i + 1, pair: pair}
		e.boards = append(e.boards, b)
		for seat, c := range b.clients {
			if e.stored.RoleOf(c.id).You != pair[seat].String() {
				e.failf("%q sits in the place of %v", c.id, pair[seat])
			}
		}
	}
	e.release()
}

func (e *evening) recordRuling(o *order, b *board) {
	rule, _ := o.command.(event.Rule)
	if o.landed++; rule.Round != b.round || rule.Board != b.number {
		e.failf("%v ruled on board %d of round %d", o, b.number, b.round)
	}
	if e.tally["ruling"]++; b.entered && !rule.Clear {
		e.tally["correction"]++
	}
	b.ruling, b.ruledBy, b.entered = rule.Winner, o, false
	e.release()
}

// checkAcknowledged holds a reply to what is stored at that moment.
func (e *evening) checkAcknowledged(o *order, isRepeat bool, view director.View) {
	switch command := o.command.(type) {
	case event.Start:
		if len(view.Event.Rounds) < command.Round {
			e.failf("%v was acknowledged, but there is no such round", o)
		}
	case event.Rule:
		if o.landed == 0 && !command.Clear {
			e.failf("%v was acknowledged, and lost", o)
		}
		if isRepeat && !slices.ContainsFunc(e.boards, func(b *board) bool { return b.ruledBy == o }) {
			e.tally["ruling repeated after a later one"]++
		}
	case nil:
		if view.You == "" || o.moved != "" && view.You != o.moved {
			e.failf("%v was acknowledged as %q", o, view.You)
		}
		for _, b := range e.inPlay() {
			for seat, c := range b.clients {
				if e.stored.RoleOf(o.key).You == b.pair[seat].String() && c.id != o.key {
					e.failf("%v was acknowledged, but has no seat at the board", o)
				}
			}
		}
	}
}

// audit checks the end of the evening: every result counted once, every game kept, and everybody told.
func (e *evening) audit() {
	final := insist(e.world, func(ctx context.Context) (director.View, error) { return e.director.Get(ctx, e.code, who("")) }).Event
	kept := insist(e.world, func(ctx context.Context) (games []event.Played, err error) {
		_, games, err = e.director.Games(ctx, e.code)
		return games, err
	})
	points := map[string]float64{}
	for _, id := range e.byes {
		points[id.String()]++
	}
	for _, b := range e.boards {
		b.audit()
		due := b.due()
		if b.entered != (due != nil) || b.entered != (b.result != nil) {
			e.failf("board %d of round %d has %+v, and %+v is due", b.number, b.round, b.result, due)
		}
		if due == nil { // A late order has reopened it.
			continue
		}
		points[b.pair[0].String()] += map[string]float64{"black": 1, "draw": 0.5}[due.Winner]
		points[b.pair[1].String()] += map[string]float64{"white": 1, "draw": 0.5}[due.Winner]
		if b.moves != "" {
			if len(kept) == 0 || kept[0].Moves != b.moves || kept[0].Room != b.code {
				e.failf("board %d of round %d was not kept as %s", b.number, b.round, b.moves)
				return
			}
			kept = kept[1:]
		}
	}
	for _, standing := range final.Players {
		if standing.Points != points[standing.ID] {
			e.failf("%+v should have %v points", standing, points[standing.ID])
		}
	}
	for _, o := range e.orders {
		if o.landed > 1 {
			e.failf("%v landed %d times", o, o.landed)
		}
	}
	for _, f := range e.followers {
		if !reflect.DeepEqual(f.seen(), final) || len(kept) > 0 {
			e.failf("a follower has %+v, not %+v, or these games were never played: %+v", f.seen(), final, kept)
		}
	}
}
