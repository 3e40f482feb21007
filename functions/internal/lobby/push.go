package lobby

import (
	"context"
	"encoding/json"

	"reversi/functions/internal/logs"
	"reversi/functions/internal/push"
	"reversi/functions/internal/room"
)

// dismiss asks sockets to subscribe again, which shows whose keys they have now.
// One that misses this hears the same at its next heartbeat.
func (l *Lobby) dismiss(ctx context.Context, sockets []room.Socket) {
	for _, socket := range sockets {
		push.Reply(ctx, l.sender, socket.ID, push.Refusal(ErrNotSubscribed))
	}
}

func (l *Lobby) broadcast(ctx context.Context, r *room.Room) { l.send(ctx, r, r.Sockets) }

// send pushes the room to sockets, all at once, and drops those that are gone.
// It cannot fail: the change is stored, and a heartbeat repairs a lost push.
func (l *Lobby) send(ctx context.Context, r *room.Room, sockets []room.Socket) {
	connections, seats := make([]string, len(sockets)), map[string]room.Seat{}
	for i, socket := range sockets {
		connections[i], seats[socket.ID] = socket.ID, socket.Seat
	}
	messages := map[room.Seat][]byte{}
	gone := push.ToAll(ctx, l.sender, connections, func(connection string) (_ []byte, err error) {
		seat := seats[connection]
		if messages[seat] == nil {
			messages[seat], err = json.Marshal(struct {
				Type string `json:"type"`
				View
			}{"room", l.view(r, seat)})
		}
		return messages[seat], err
	})
	if len(gone) > 0 {
		if err := l.unsubscribe(ctx, r.Code, gone...); err != nil {
			logs.Warn(ctx, "cannot drop a closed socket", err)
		}
	}
}
