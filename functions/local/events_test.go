package main

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"
	"time"

	"reversi/engine/notation"
	"reversi/functions/internal/player"
	"reversi/functions/internal/store"
	"reversi/functions/internal/store/storetest"
)

const smallEvent = `{"name":"Club night","size":6}`

func TestAnUntidyEvening(t *testing.T) {
	storetest.Each(t, func(t *testing.T, table store.Store) {
		v, log := visitWith(t, table)
		e := v.startEvening(`{"name":"Friday \"club\"","size":6,"system":"round-robin"}`, "Ada", "=1+1", "ada")
		phone, _ := e.players["p1"].followEvent(e.code, false)
		v.want(v.ok("GET /events/"+strings.ToLower(e.code), "").at("event.status", "event.totalRounds", "event.nextRound", "you"), "open 3 1 <nil>")

		board := e.startRound(1)[0]
		v.want(phone.until("event.status", "playing").at("you", "organiser", "event.rounds.0.1.result.reason"), "p1 <nil> bye")
		v.want(v.withNewKey().ok("POST "+board.path+"/join", "").at("you", "room.event.round", "room.status"), "spectator 1 playing")
		v.want(board.black.ok("GET /rooms", "").at("rooms.0.room.code"), board.code)
		v.want(board.black.ok("GET /events", "").at("events.0.room", "events.0.name"), board.code+` Friday "club"`)
		v.want(e.organiser.send("POST "+e.path+"/rounds", `{"round":2}`).at("error.code", "error.facts.games"), "round_in_progress 1")
		board.playOut(6)
		v.want(phone.until("event.nextRound", "2").at("event.rounds.0.0.result.reason"), "discs")

		e.join("Dee")
		boards := e.startRound(2)
		boards[0].white.ok("POST "+boards[0].path+"/resign", "")
		e.direct("/results", `{"round":2,"board":2,"winner":"white"}`)
		v.want(v.ok("GET "+boards[1].path, "").at("room.result"), "map[reason:ruled winner:white]")
		for i := range e.startRound(3) {
			e.direct("/results", fmt.Sprintf(`{"round":3,"board":%d,"winner":"draw"}`, i+1))
		}
		v.want(e.direct("/finish", "").at("event.status", "event.totalRounds"), "finished 3")
		last := e.direct("/results", `{"round":1,"board":1,"blackDiscs":20,"whiteDiscs":14}`)
		v.want(last.at("event.rounds.0.0.result.blackDiscs", "event.rounds.0.0.result.reason"), "22 ruled")
		v.want(last.table(), "Ada 2.5, ada (2) 1.5, =1+1 1.5, Dee 0.5")
		v.want(v.withNewKey().send("POST "+e.path+"/join", `{"name":"Eve"}`).at("error.code"), "event_over")

		export := v.ok("GET "+e.path+"/export", "")
		records, err := notation.Read(strings.NewReader(export.at("pgn")))
		v.want(err, nil)
		v.want([]any{len(records), records[0].Event, records[0].Game.Transcript()}, []any{1, `Friday "club"`, v.ok("GET "+e.path+"/games", "").at("games.0.moves")})
		v.want(strings.Contains(export.at("pgn"), "[Round \"1.1\"]\n[Ruling \"22-14\"]"), true)
		rows, err := csv.NewReader(strings.NewReader(export.at("csv"))).ReadAll()
		v.want([]any{err, len(rows), len(rows[0]), strings.Contains(export.at("csv"), ",'=1+1,"), strings.Contains(export.at("csv"), ",=")}, "[<nil> 5 21 true false]")
		v.want(rows[0][9], "Round 1 opponent")
		french := v.ok("GET "+e.path+"/export?rank=Rang&roundDiscs=Pions+ronde+%23&bye=%3Dexempt", "").at("csv")
		for _, cells := range []string{"Rang,Name,", ",Pions ronde 3\r\n", ",'=exempt,"} {
			v.want([]any{cells, strings.Contains(french, cells)}, []any{cells, true})
		}
		v.want(v.send("GET "+e.path+"/export?bye="+strings.Repeat("x", 41), "").at("error.code"), "bad_request")

		seen := last.raw + export.raw + e.organiser.ok("GET "+e.path+"/boards", "").raw + e.organiser.ok("GET /events", "").raw + log.String()
		for _, device := range []visitor{e.organiser, e.players["p1"], e.players["p4"]} {
			key, _ := player.ParseKey(device.key)
			v.want(strings.Contains(seen, device.key) || strings.Contains(seen, string(key.ID())), false)
		}
		v.want(strings.Contains(log.String(), e.code), false)
	})
}

func TestAFlagFallsWithNobodyAtTheBoard(t *testing.T) {
	table := storetest.NewMemory()
	later := func(by time.Duration) visitor {
		v, _ := visitAhead(t, table, by)
		return v
	}
	v := later(0)
	e := v.startEvening(`{"name":"Blitz","size":10,"clock":{"initialSeconds":600}}`, "Ada", "Bob")
	board, game := e.startRound(1)[0], newGame(10)
	for range 2 {
		_, err := board.playNext(game)
		v.want(err, nil)
	}
	v = later(11 * time.Minute)
	v.want(v.ok("GET "+e.path, "").at("event.status", "event.rounds.0.0.result"), "finished map[blackDiscs:0 plies:2 reason:timeout whiteDiscs:100 winner:white]")
	pgn := v.ok("GET "+e.path+"/export", "").at("pgn")
	records, err := notation.Read(strings.NewReader(pgn))
	v.want([]any{err, records[0].Result, strings.Contains(pgn, `[Termination "timeout"]`)}, "[<nil> 0-100 true]")
	v = later(364 * 24 * time.Hour)
	v.want(v.ok("GET "+e.path+"/games", "").at("games.0.moves"), v.ok("GET "+board.path, "").at("room.moves"))
	v = later(366 * 24 * time.Hour)
	e.organiser.url = v.url
	v.want([]any{v.send("GET "+e.path, "").at("error.code"), e.organiser.ok("GET /events", "").at("events")}, "[event_not_found []]")
}

func TestASeatPassesToAnotherPhoneInMidGame(t *testing.T) {
	v, _ := visit(t)
	e := v.startEvening(smallEvent, "Ada", "Bob")
	board, game := e.startRound(1)[0], newGame(6)
	dead := board.black
	id := dead.ok("GET "+e.path, "").at("you")
	oldSocket, _ := dead.follow(board.code)
	token := fmt.Sprintf(`{"seatToken":%q}`, e.direct("/players/"+id+"/seat", "").at("seatToken"))
	v.want(board.white.send("POST "+e.path+"/join", token).at("error.code"), "already_playing")

	board.black = e.players[e.join("Ada")] // She tries joining again first.
	v.want(board.black.ok("POST "+e.path+"/join", token).at("you"), id)
	v.want(len(board.black.ok("POST "+e.path+"/join", token).list("event.players")), 2)
	oldSocket.until("error.code", "not_subscribed")
	v.want(dead.send("POST "+board.path+"/resign", "").at("error.code"), "not_a_player")
	v.want(dead.send("POST "+e.path+"/join", token).at("error.code"), "bad_seat_token")
	_, err := board.playNext(game)
	v.want(err, nil)

	e.direct("/players/"+id, `{"name":"Adelaide"}`)
	v.want(board.black.ok("POST "+board.path+"/join", `{"name":"Rude"}`).at("room.players.black.name"), "Adelaide")
}

func TestRolesFollowLinkedDevicesAndASignOut(t *testing.T) {
	v, _ := visit(t)
	e := v.startEvening(smallEvent, "Ada")
	laptop, phone, fresh := e.organiser, v.withNewKey(), v.withNewKey()
	laptop.ok("POST "+e.path+"/join", `{"name":"Teacher"}`)
	board := e.startRound(1)[0]
	phone.ok("POST /players/merge", `{"from":"`+laptop.key+`"}`)
	v.want(phone.ok("GET /events", "").at("events.0.organiser", "events.0.you", "events.0.room"), "true p2 "+board.code)
	v.want(phone.ok("GET "+board.path, "").at("you") != "spectator", true)
	token := laptop.ok("POST "+e.path+"/players/p1/seat", "").at("seatToken")
	v.want(e.players["p1"].ok("POST /players/merge", `{"from":"`+e.players[e.join("Bob")].key+`"}`).at("bothEvents"), "["+e.code+"]")

	phone.ok("DELETE "+e.path, "")
	v.want(phone.ok("GET /events", "").at("events"), "[]")
	phone.ok("POST /players/sign-out", `{"to":"`+fresh.key+`"}`)
	v.want(laptop.send("POST "+e.path+"/settings", `{"name":"Mine"}`).at("error.code"), "not_organiser")
	v.want(laptop.send("POST "+board.path+"/resign", "").at("error.code"), "not_a_player")
	v.want(laptop.send("POST "+e.path+"/join", `{"seatToken":"`+token+`"}`).at("error.code"), "bad_seat_token")
	v.want(fresh.ok("POST "+e.path+"/settings", `{"name":"Ours"}`).at("organiser", "you"), "true p2")
	v.want(fresh.ok("POST "+board.path+"/resign", "").at("room.event.name"), "Ours")
}

func TestAProjectorSeesEveryBoardOnOneSocket(t *testing.T) {
	v, _ := visit(t)
	e := v.startEvening(`{"name":"Even","size":8,"evenStart":true}`, "A", "B", "C", "D")
	boards := e.startRound(1)
	projector, first := v.followEvent(e.code, true)
	for first.at("type") != "event" { // Each room greets its new watcher too.
		first, _ = projector.next()
	}
	v.want([]any{len(first.list("boards")), strings.Count(first.at("boards.0.start"), "-"), first.at("boards.0.start") == first.at("boards.1.start")}, "[2 52 true]")
	for _, board := range boards {
		board.black.ok("POST "+board.path+"/resign", "")
		v.want(projector.until("room.status", "finished").at("room.code", "you"), board.code+" spectator")
	}
	projector.until("event.nextRound", "2")

	var screens []clientSocket
	for range 7 {
		screen, _ := v.followEvent(e.code, true)
		screens = append(screens, screen)
	}
	_, refusal := v.followEvent(e.code, true)
	v.want(refusal.at("error.code", "error.facts.limit"), "too_many_followers 8")
	_, own := e.organiser.followEvent(e.code, true)
	v.want(own.at("organiser"), true)
	screens[0].say(`{"action":"ping","event":"00000000"}`)
	screens[0].until("error.code", "not_subscribed")
}

func TestASocketFromBeforeJoiningLearnsItsRoleAndWhatItMissed(t *testing.T) {
	v, _ := visit(t)
	e, device := v.startEvening(smallEvent), v.withNewKey()
	socket, first := device.followEvent(e.code, false)
	v.want(first.at("you"), "<nil>")
	device.ok("POST "+e.path+"/join", `{"name":"Ada"}`)
	socket.until("you", "p1")
	socket.say(fmt.Sprintf(`{"action":"ping","event":%q,"version":1}`, e.code))
	v.want(socket.until("type", "event").table(), "Ada 0")
}

func TestBadRequestsToAnEventAreNamed(t *testing.T) {
	v, _ := visit(t)
	e := v.startEvening(smallEvent, "Ada")
	v.want(e.organiser.send("POST "+e.path+"/rounds", `{"round":1}`).at("error.code"), "too_few_players")
	e.join("Bob")
	e.join("Cy")
	board, before := e.startRound(1)[0], v.ok("GET "+e.path, "").at("event")
	for _, c := range []struct {
		by                visitor
		route, body, want string
	}{
		{v, "POST /events", smallEvent, "401 bad_key"},
		{e.organiser, "POST /events", ``, "400 bad_size"},
		{e.organiser, "POST /events", `{"size":8,"name":" "}`, "400 name_needed"},
		{e.organiser, "POST /events", `{"size":8,"name":"a\nb"}`, "400 bad_name"},
		{e.organiser, "POST /events", `{"size":8,"name":"a","system":"knockout"}`, "400 bad_system"},
		{e.organiser, "POST /events", `{"size":8,"name":"a","rounds":-1}`, "400 bad_rounds"},
		{e.organiser, "POST /events", `{"size":8,"name":"a","rounds":"3"}`, "400 bad_json"},
		{e.organiser, "POST /events", `{"size":8,"name":"a","brightwell":101}`, "400 bad_brightwell"},
		{e.organiser, "POST /events", `{"size":8,"name":"a","clock":{}}`, "400 bad_clock"},
		{e.organiser, "POST /events", `{"size":8,"name":"a","handicap":5}`, "400 bad_handicap"},
		{e.organiser, "POST /events", `{"size":8,"name":"a","requestId":"?"}`, "400 bad_id"},
		{e.organiser, "POST /events", `null`, "400 bad_json"},
		{v, "GET /events/nonsense!", ``, "404 event_not_found"},
		{v, "GET /events/00000000/export", ``, "404 event_not_found"},
		{v.withNewKey(), "POST " + e.path + "/join", `{}`, "400 name_needed"},
		{v.withNewKey(), "POST " + e.path + "/join", `{"seatToken":"x"}`, "403 bad_seat_token"},
		{board.black, "POST " + e.path + "/rounds", `{"round":1}`, "403 not_organiser"},
		{board.black, "POST " + e.path + "/results", `{"round":1,"board":1,"winner":"black"}`, "403 not_organiser"},
		{e.players["p1"], "POST " + e.path + "/players/p2", `{"withdrawn":true}`, "403 not_organiser"},
		{e.players["p1"], "POST " + e.path + "/players/p2/seat", ``, "403 not_organiser"},
		{e.organiser, "POST " + e.path + "/rounds", `{}`, "400 bad_request"},
		{e.organiser, "POST " + e.path + "/rounds", `{"round":3}`, "409 wrong_round"},
		{e.organiser, "POST " + e.path + "/finish", ``, "409 round_in_progress"},
		{e.organiser, "POST " + e.path + "/settings", `{"system":"swiss"}`, "409 event_started"},
		{e.organiser, "POST " + e.path + "/results", `{"round":1,"board":2,"winner":"white"}`, "404 board_not_found"},
		{e.organiser, "POST " + e.path + "/results", `{"round":1,"board":1}`, "400 bad_result"},
		{e.organiser, "POST " + e.path + "/players/p9", `{"name":"X"}`, "404 player_not_found"},
		{e.organiser, "POST " + e.path + "/players/p1", `{}`, "400 bad_request"},
		{board.black, "POST " + board.path + "/abort", ``, "409 event_game"},
		{board.black, "POST " + board.path + "/offer", `{"kind":"rematch"}`, "409 event_game"},
	} {
		if r := c.by.send(c.route, c.body); fmt.Sprint(r.status, " ", r.at("error.code")) != c.want {
			t.Errorf("%s %s: got %d %s, want %s", c.route, c.body, r.status, r.raw, c.want)
		}
	}
	v.want(v.ok("GET "+e.path, "").at("event"), before)
}

func TestRacingRequestsMakeOneEventAndOneRound(t *testing.T) {
	v, _ := visitWith(t, storetest.NewMemory())
	const settings = `{"name":"Race","size":6,"requestId":"once"}`
	e := v.startEvening(settings)
	v.want(e.organiser.ok("POST /events", settings).at("event.code"), e.code)
	post := func(by visitor, route, body string) reply {
		r, _ := by.try("POST "+e.path+route, body)
		return r
	}
	v.want(storetest.Race(func(int) bool { return post(v.withNewKey(), "/join", `{"name":"Sam"}`).status == 200 }), storetest.Racers)
	v.want(storetest.Race(func(int) bool {
		return post(e.organiser, "/players", `{"name":"Sam","requestId":"add"}`).at("added") == "p51"
	}), storetest.Racers)
	v.want(storetest.Race(func(int) bool { return post(e.organiser, "/rounds", `{"round":1}`).status == 200 }), storetest.Racers)
	r := v.ok("GET "+e.path+"/boards", "")
	v.want([]any{r.at("event.version", "event.system"), len(r.list("event.rounds")), len(r.list("boards")), strings.Contains(r.table(), "Sam (51)")}, "[53 swiss 1 25 true]")
}
