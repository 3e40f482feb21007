package saved

import (
	"context"
	"errors"
	"slices"

	"reversi/functions/internal/paging"
	"reversi/functions/internal/player"
	"reversi/functions/internal/store"
)

// Deletion tells the player's other devices to drop their copy of a game.
type Deletion struct {
	ID        string `json:"id"`
	DeletedAt int64  `json:"deletedAt"`
}

const (
	deletionsFormat = 1
	maxDeletions    = 200
	// copyPageSize keeps one call to Copy well inside a function's timeout.
	copyPageSize = 50
)

func deletionsKey(owner player.ID) store.Key {
	return store.Key{Partition: owner.Partition(), Sort: "deleted"}
}

// Listing is a page of a player's games.
type Listing struct {
	Games   []Game     `json:"games"`
	Next    string     `json:"next,omitempty"`
	Deleted []Deletion `json:"deleted"`
}

// List returns a page of games, last changed first.
func (s *Games) List(ctx context.Context, owner player.ID, cursor string, limit int) (Listing, error) {
	games, err := s.all(ctx, owner)
	if err != nil {
		return Listing{}, err
	}
	listing := Listing{Deleted: []Deletion{}}
	if listing.Games, listing.Next, err = paging.Page(games, cursor, limit); err != nil {
		return Listing{}, err
	}
	doc, err := s.deletions.Load(ctx, deletionsKey(owner), s.now())
	if err == nil && doc.Value != nil {
		listing.Deleted = slices.DeleteFunc(*doc.Value, func(deleted Deletion) bool {
			savedAgain := func(game Game) bool { return game.ID == deleted.ID }
			return slices.ContainsFunc(games, savedAgain)
		})
	}
	return listing, err
}

func (s *Games) all(ctx context.Context, owner player.ID) ([]Game, error) {
	games, err := s.games.Values(ctx, owner.Partition(), gamePrefix, s.now())
	paging.Sort(games)
	return games, err
}

// Delete removes a game, if there is one.
func (s *Games) Delete(ctx context.Context, owner player.ID, id string) error {
	if _, err := s.store.Get(ctx, gameKey(owner, id)); errors.Is(err, store.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	// The note comes first: a repeated request would not find the game, and so not write it.
	err := store.Retry(ctx, func() error {
		doc, err := s.deletions.Load(ctx, deletionsKey(owner), s.now())
		if err != nil {
			return err
		}
		deletions := []Deletion{{ID: id, DeletedAt: s.now().UnixMilli()}}
		if doc.Value != nil {
			deletions = append(deletions, slices.DeleteFunc(*doc.Value, func(d Deletion) bool { return d.ID == id })...)
		}
		doc.Value = new(deletions[:min(len(deletions), maxDeletions)])
		return s.deletions.Save(ctx, doc, s.now().Add(Retention))
	})
	if err != nil {
		return err
	}
	return s.store.Delete(ctx, gameKey(owner, id))
}

// Copy gives to a page of from's games, by the rules of Put, but for those that to
// has deleted since they last changed. It returns how many were left out because to is at the cap.
func (s *Games) Copy(ctx context.Context, from, to player.ID, cursor string) (left int, next string, err error) {
	games, err := s.all(ctx, from)
	if err != nil {
		return 0, "", err
	}
	page, next, err := paging.Page(games, cursor, copyPageSize)
	if err != nil {
		return 0, "", err
	}
	deletions, err := s.deletions.Load(ctx, deletionsKey(to), s.now())
	if err != nil {
		return 0, "", err
	}
	create := func(ctx context.Context, owner player.ID, doc store.Document[Game]) error {
		deletedSince := func(d Deletion) bool { return d.ID == doc.Value.ID && d.DeletedAt >= doc.Value.UpdatedAt }
		if deletions.Value != nil && slices.ContainsFunc(*deletions.Value, deletedSince) {
			return nil
		}
		if left > 0 { // Each refusal would count all the games again.
			return errFull
		}
		return s.create(ctx, owner, doc)
	}
	for _, game := range page {
		if _, err := s.put(ctx, to, game, 0, create); errors.Is(err, errFull) {
			left++
		} else if err != nil {
			return 0, "", err
		}
	}
	return left, next, nil
}
