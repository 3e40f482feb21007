package director

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"reversi/functions/internal/event"
	"reversi/functions/internal/logs"
	"reversi/functions/internal/player"
	"reversi/functions/internal/push"
)

// maxPush is under API Gateway's 128 KB.
const maxPush = 120 << 10

// greet sends the event to one follower, with the boards if they are its business.
func (d *Director) greet(ctx context.Context, e *event.Event, f follower) error {
	if !f.Boards {
		d.send(ctx, e, d.view(e, ""), []follower{f})
		return nil
	}
	view, err := d.watch(ctx, e, "", f.Connection)
	if err == nil {
		d.send(ctx, e, view, []follower{f})
	}
	return err
}

// broadcast cannot fail: the change is stored, and a heartbeat repairs a lost push.
func (d *Director) broadcast(ctx context.Context, e *event.Event) {
	if followers, err := d.followersOf(ctx, e); err != nil {
		logs.Warn(ctx, "cannot list an event's sockets", err)
	} else if len(followers) > 0 {
		d.send(ctx, e, d.view(e, ""), followers)
	}
}

// send gives each follower the view with their own role, and drops those that are gone.
func (d *Director) send(ctx context.Context, e *event.Event, view View, followers []follower) {
	connections, keys := make([]string, len(followers)), map[string]player.ID{}
	for i, f := range followers {
		connections[i], keys[f.Connection] = f.Connection, f.Key
	}
	// The view is large and the same for all, so it is encoded once and spliced in.
	shared, err := json.Marshal(view)
	if err != nil {
		logs.Warn(ctx, "cannot encode an event", err)
		return
	}
	gone := push.ToAll(ctx, d.sender, connections, func(connection string) ([]byte, error) {
		if len(shared) > maxPush {
			return json.Marshal(map[string]any{"type": "event_changed", "version": e.Version})
		}
		own, err := json.Marshal(struct {
			Type string `json:"type"`
			event.Role
		}{"event", e.RoleOf(keys[connection])})
		return slices.Concat(bytes.TrimSuffix(own, []byte("}")), []byte(","), shared[1:]), err
	})
	for _, connection := range gone {
		if err := d.store.Delete(ctx, followerKey(e.Code, connection)); err != nil {
			logs.Warn(ctx, "cannot drop a closed socket", err)
		}
	}
}
