package api

import (
	"cmp"
	"encoding/json"
	"net/http"

	"reversi/functions/internal/event"
	"reversi/functions/internal/player"
	"reversi/functions/internal/rest"
)

func (s *Server) eventRoutes(routes *rest.Router) {
	routes.Handle("POST /events", s.keyed(s.createEvent))
	routes.Handle("GET /events", s.keyed(s.listEvents))
	routes.Handle("GET /events/{code}", s.public(s.getEvent))
	routes.Handle("DELETE /events/{code}", s.keyed(s.forgetEvent))
	routes.Handle("GET /events/{code}/boards", s.public(s.getBoards))
	routes.Handle("GET /events/{code}/games", s.getEventGames)
	routes.Handle("GET /events/{code}/export", s.exportEvent)
	routes.Handle("POST /events/{code}/join", s.keyed(s.joinEvent))
	routes.Handle("POST /events/{code}/players/{id}/seat", s.keyed(s.eventSeatToken))
	routes.Handle("POST /events/{code}/rounds", s.keyed(direct[event.Start](s)))
	routes.Handle("POST /events/{code}/results", s.keyed(direct[event.Rule](s)))
	routes.Handle("POST /events/{code}/players", s.keyed(direct[event.Add](s)))
	routes.Handle("POST /events/{code}/players/{id}", s.keyed(s.editPlayer))
	routes.Handle("POST /events/{code}/settings", s.keyed(direct[event.Amend](s)))
	routes.Handle("POST /events/{code}/finish", s.keyed(direct[event.Finish](s)))
}

// decodeWithID reads a body that may also hold a requestId.
func decodeWithID(r *http.Request, into any) (requestID string, err error) {
	var body json.RawMessage
	if err := rest.Decode(r, &body); err != nil || body == nil {
		return "", err
	}
	var id struct {
		RequestID string `json:"requestId"`
	}
	if err := cmp.Or(rest.Unmarshal(body, into), rest.Unmarshal(body, &id)); err != nil {
		return "", err
	}
	return id.RequestID, checkRequestID(id.RequestID)
}

// direct serves a route whose body is a command.
func direct[C event.Command](s *Server) func(*http.Request, player.Caller) (any, error) {
	return func(r *http.Request, caller player.Caller) (any, error) {
		var command C
		requestID, err := decodeWithID(r, &command)
		if err != nil {
			return nil, err
		}
		return s.events.Do(r.Context(), r.PathValue("code"), caller, requestID, command)
	}
}

func (s *Server) editPlayer(r *http.Request, caller player.Caller) (any, error) {
	edit := event.Edit{Player: r.PathValue("id")}
	requestID, err := decodeWithID(r, &edit)
	if err := cmp.Or(err, need("name", edit.Name != nil || edit.Withdrawn != nil)); err != nil {
		return nil, err
	}
	return s.events.Do(r.Context(), r.PathValue("code"), caller, requestID, edit)
}

func (s *Server) createEvent(r *http.Request, caller player.Caller) (any, error) {
	var settings event.Settings
	requestID, err := decodeWithID(r, &settings)
	if err != nil {
		return nil, err
	}
	return s.events.Create(r.Context(), caller, requestID, settings)
}

func (s *Server) listEvents(r *http.Request, caller player.Caller) (any, error) {
	return s.events.List(r.Context(), caller, r.URL.Query().Get("cursor"))
}

func (s *Server) getEvent(r *http.Request, visitor player.Caller) (any, error) {
	return s.events.Get(r.Context(), r.PathValue("code"), visitor)
}

func (s *Server) forgetEvent(r *http.Request, caller player.Caller) (any, error) {
	return struct{}{}, s.events.Forget(r.Context(), r.PathValue("code"), caller)
}

func (s *Server) getBoards(r *http.Request, visitor player.Caller) (any, error) {
	return s.events.Boards(r.Context(), r.PathValue("code"), visitor)
}

func (s *Server) getEventGames(r *http.Request) (any, error) {
	_, games, err := s.events.Games(r.Context(), r.PathValue("code"))
	return map[string]any{"games": games}, err
}

func (s *Server) exportEvent(r *http.Request) (any, error) {
	e, games, err := s.events.Games(r.Context(), r.PathValue("code"))
	if err != nil {
		return nil, err
	}
	pgn, badPGN := e.PGN(games)
	csv, badCSV := e.CSV(r.URL.Query())
	return map[string]string{"pgn": pgn, "csv": csv}, cmp.Or(badPGN, badCSV)
}

func (s *Server) joinEvent(r *http.Request, caller player.Caller) (any, error) {
	var arrival event.Arrival
	if err := rest.Decode(r, &arrival); err != nil {
		return nil, err
	}
	return s.events.Join(r.Context(), r.PathValue("code"), caller, arrival)
}

func (s *Server) eventSeatToken(r *http.Request, caller player.Caller) (any, error) {
	token, err := s.events.SeatToken(r.Context(), r.PathValue("code"), caller, r.PathValue("id"))
	return map[string]string{"seatToken": token}, err
}
