package director

import (
	"context"
	"fmt"

	"reversi/functions/internal/event"
	"reversi/functions/internal/player"
	"reversi/functions/internal/room"
	"reversi/functions/internal/store"
)

// transcript is a game's moves, beside its event, so that one query fetches the whole evening.
type transcript struct {
	event.Transcript
	// RoomVersion keeps a late copy from replacing that of a game which was reopened and ended again.
	RoomVersion int64 `json:"roomVersion"`
}

const (
	transcriptFormat = 1
	transcriptPrefix = "game#"
)

// keep comes before the result is entered, since nothing visits the room after that.
func (d *Director) keep(ctx context.Context, e *event.Event, r *room.Room) error {
	if r.Moves == "" && r.Epoch == 0 {
		return nil
	}
	key := store.Key{Partition: partition(e.Code), Sort: fmt.Sprintf("%s%02d#%02d", transcriptPrefix, r.Event.Round, r.Event.Board)}
	return store.Retry(ctx, func() error {
		doc, err := d.transcripts.Load(ctx, key, d.now())
		if err != nil || doc.Value != nil && doc.Value.RoomVersion >= r.Version {
			return err
		}
		doc.Value = &transcript{event.TranscriptOf(r), r.Version}
		return d.transcripts.Save(ctx, doc, e.Expires())
	})
}

// Games returns the event, and each of its finished games that has moves, in order of round and board.
func (d *Director) Games(ctx context.Context, code string) (*event.Event, []event.Played, error) {
	e, err := d.read(ctx, code, player.Caller{})
	if err != nil {
		return nil, nil, err
	}
	kept, err := d.transcripts.Values(ctx, partition(e.Code), transcriptPrefix, d.now())
	var transcripts []event.Transcript
	for _, t := range kept {
		if t.Moves != "" {
			transcripts = append(transcripts, t.Transcript)
		}
	}
	return e, e.Games(transcripts), err
}
