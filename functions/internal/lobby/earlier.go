package lobby

import (
	"context"
	"errors"
	"fmt"

	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

const (
	earlierFormat = 1
	earlierPrefix = "game#"
)

// fileEarlier gives each earlier game an item of its own, before the room is saved without it.
// A finished game never changes, so an item that is there already is the same.
func (l *Lobby) fileEarlier(ctx context.Context, r *room.Room) error {
	return r.FileEarlier(func(number int, game room.Played) error {
		key := store.Key{Partition: roomKey(r.Code).Partition, Sort: fmt.Sprintf("%s%02d", earlierPrefix, number)}
		if err := l.earlier.Save(ctx, store.Document[room.Played]{Key: key, Value: &game}, r.Expires()); !errors.Is(err, store.ErrConflict) {
			return err
		}
		return nil
	})
}

func (l *Lobby) earlierGames(ctx context.Context, r *room.Room, seat room.Seat) ([]room.PlayedView, error) {
	filed := make([]room.Played, r.Filed.Games)
	if len(filed) > r.DeletedGames(seat) {
		stored, err := l.earlier.Values(ctx, roomKey(r.Code).Partition, earlierPrefix, l.now())
		if err != nil {
			return nil, err
		}
		// There may be one more, from a rematch whose room was never saved.
		if len(stored) < len(filed) {
			return nil, fmt.Errorf("only %d of a room's %d earlier games can be read", len(stored), len(filed))
		}
		copy(filed, stored)
	}
	return r.EarlierGames(seat, filed), nil
}
