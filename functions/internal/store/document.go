package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"reversi/functions/internal/fault"
	"reversi/functions/internal/logs"
)

// ErrNewerFormat keeps an older release from overwriting fields that it does not know.
var ErrNewerFormat = fault.New(fault.Conflict, "newer_format", "This was saved by a newer release of Reversi, which the server must be updated to.")

// Documents reads and writes the items of one kind as values of T.
type Documents[T any] struct {
	Store Store
	// Format must rise with any change to T's JSON, a new field included.
	Format int
}

// Document is a value and the revision that it was read at.
type Document[T any] struct {
	Key      Key
	Revision int64
	Expires  time.Time
	// Value is nil if the item is missing or has expired.
	Value *T
}

// Load reads a document. One that is missing can be given a value and saved.
func (d Documents[T]) Load(ctx context.Context, key Key, now time.Time) (Document[T], error) {
	item, err := d.Store.Get(ctx, key)
	if errors.Is(err, ErrNotFound) {
		return Document[T]{Key: key}, nil
	}
	if err != nil {
		return Document[T]{}, err
	}
	return d.decode(item, now)
}

// Save writes a document, or returns ErrConflict if it has changed since Load.
func (d Documents[T]) Save(ctx context.Context, doc Document[T], expires time.Time) error {
	data, err := json.Marshal(doc.Value)
	if err != nil {
		return err
	}
	return d.Store.Put(ctx, Item{Key: doc.Key, Revision: doc.Revision + 1, Format: d.Format, Expires: expires, Data: data})
}

// List returns the unexpired documents under a prefix, in key order. One that
// cannot be read is logged and left where it is, so that it hides no others.
func (d Documents[T]) List(ctx context.Context, partition, prefix string, now time.Time) ([]Document[T], error) {
	items, err := d.Store.List(ctx, partition, prefix)
	if err != nil {
		return nil, err
	}
	docs := make([]Document[T], 0, len(items))
	for _, item := range items {
		if doc, err := d.decode(item, now); err != nil {
			logs.Warn(ctx, "cannot list an item", err)
		} else if doc.Value != nil {
			docs = append(docs, doc)
		}
	}
	return docs, nil
}

// Values is List for a caller that will not write them back.
func (d Documents[T]) Values(ctx context.Context, partition, prefix string, now time.Time) ([]T, error) {
	docs, err := d.List(ctx, partition, prefix, now)
	values := make([]T, len(docs))
	for i, doc := range docs {
		values[i] = *doc.Value
	}
	return values, err
}

func (d Documents[T]) decode(item Item, now time.Time) (Document[T], error) {
	doc := Document[T]{Key: item.Key, Revision: item.Revision, Expires: item.Expires}
	if item.Expired(now) {
		return doc, nil
	}
	if item.Format > d.Format {
		return doc, ErrNewerFormat
	}
	doc.Value = new(T)
	if err := json.Unmarshal(item.Data, doc.Value); err != nil {
		return doc, fmt.Errorf("decoding a stored %T: %w", doc.Value, err)
	}
	return doc, nil
}
