package train

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
	"reversi/engine/internal/trained"
)

// Run is one training of one board size.
type Run struct {
	Geometry *bitboard.Geometry
	// Dir keeps the checkpoints. A run finds them there and goes on from where it stopped.
	Dir  string
	Seed uint64
	// From, if set, is a folder of trained files. The run starts from those, with the plan's last generations.
	From string
	// Scale multiplies the number of games.
	Scale float64
	// Generations stops the plan early if it is above zero.
	Generations int
	// Threads play games side by side. The result does not depend on it.
	Threads  int
	Progress func(format string, args ...any)
}

const (
	gamesPerBatch = 5000
	// One game in heldOutEvery is kept from the fit.
	heldOutEvery = 50
	// ProbCut's errors are fitted on at most so many held-out boards.
	mostSpreadBoards = 1200
)

// Train follows the size's plan, and writes the two files that package trained embeds into out.
func (r Run) Train(ctx context.Context, out string) error {
	r.Dir = filepath.Join(r.Dir, fmt.Sprintf("size%d-seed%d-scale%g", r.Geometry.Size, r.Seed, r.Scale))
	plan := plans[r.Geometry.Size]
	if r.Generations > 0 {
		plan = plan[:min(r.Generations, len(plan))]
	}
	weightsName, spreadName := trained.FileNames(r.Geometry.Size)
	var weights, spread []byte
	profile := search.NewProfile(eval.NewModel(eval.NewWeights(r.Geometry)), nil)
	if r.From != "" {
		var weightsErr, spreadErr, err error
		weights, weightsErr = os.ReadFile(filepath.Join(r.From, weightsName))
		spread, spreadErr = os.ReadFile(filepath.Join(r.From, spreadName))
		profile, err = trained.Decode(r.Geometry, weights, spread)
		if err := cmp.Or(weightsErr, spreadErr, err); err != nil {
			return fmt.Errorf("starting from %s: %w", r.From, err)
		}
		// Checkpoints of one start must not pass for another's.
		r.Dir = fmt.Sprintf("%s-from%08x", r.Dir, crc32.ChecksumIEEE(weights))
	}
	if err := errors.Join(os.MkdirAll(r.Dir, 0o755), os.MkdirAll(out, 0o755)); err != nil {
		return err
	}
	for number := r.firstGeneration(); number < len(plan); number++ {
		err := r.play(ctx, number, profile)
		if err != nil {
			return err
		}
		if weights, err = r.checkpoint(ctx, number, weightsName, func() ([]byte, error) { return r.fitWeights(ctx, number, weights) }); err != nil {
			return err
		}
		if spread, err = r.checkpoint(ctx, number, spreadName, func() ([]byte, error) { return r.fitSpread(ctx, number, weights) }); err != nil {
			return err
		}
		if profile, err = trained.Decode(r.Geometry, weights, spread); err != nil {
			return fmt.Errorf("generation %d in %s: %w", number+1, r.Dir, err)
		}
	}
	return errors.Join(writeWhole(filepath.Join(out, weightsName), weights), writeWhole(filepath.Join(out, spreadName), spread))
}

func (r Run) firstGeneration() int {
	if r.From == "" {
		return 0
	}
	return len(plans[r.Geometry.Size]) - refining
}

func (r Run) path(number int, name string) string {
	return filepath.Join(r.Dir, fmt.Sprintf("generation%d-%s", number+1, name))
}

// checkpoint returns a file's contents, making the file first if it is not there.
func (r Run) checkpoint(ctx context.Context, number int, name string, create func() ([]byte, error)) ([]byte, error) {
	data, err := os.ReadFile(r.path(number, name))
	if !errors.Is(err, fs.ErrNotExist) {
		return data, err
	}
	data, err = create()
	if err := errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	return data, writeWhole(r.path(number, name), data)
}

// writeWhole never leaves half a file, which a resumed run would trust.
func writeWhole(path string, data []byte) error {
	if err := os.WriteFile(path+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

func (r Run) random(number, stream int) *rand.Rand {
	return rand.New(rand.NewPCG(r.Seed, uint64(number)<<32+uint64(stream+1)))
}

func (r Run) games(number int) int {
	return max(heldOutEvery, int(float64(plans[r.Geometry.Size][number].games)*r.Scale))
}

func batchName(first int) string { return fmt.Sprintf("games%d.bin", first) }

func (r Run) play(ctx context.Context, number int, profile *search.Profile) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(r.Threads, 1))
	for first := 0; first < r.games(number); first += gamesPerBatch {
		count := min(gamesPerBatch, r.games(number)-first)
		group.Go(func() error {
			_, err := r.checkpoint(ctx, number, batchName(first), func() ([]byte, error) {
				games := playGames(ctx, r.Geometry, profile, plans[r.Geometry.Size][number], count, r.random(number, first))
				r.Progress("generation %d: games %d to %d of %d played", number+1, first+1, first+count, r.games(number))
				return encodeGames(games), nil
			})
			return err
		})
	}
	return group.Wait()
}

// readGames returns those of a generation's games that are held out, or those that are not.
func (r Run) readGames(number int, heldOut bool) (games []game, err error) {
	for first := 0; first < r.games(number); first += gamesPerBatch {
		path := r.path(number, batchName(first))
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		batch, err := decodeGames(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for i, turns := range batch {
			if (i%heldOutEvery == 0) == heldOut {
				games = append(games, turns)
			}
		}
	}
	return games, nil
}

// heldOut leaves out the boards that a search finishes rather than evaluates, which would flatter the errors.
func (r Run) heldOut(number int) ([]sample, error) {
	games, err := r.readGames(number, true)
	samples := samplesOf(nil, games, r.Geometry, plans[r.Geometry.Size][number].hindsight)
	return slices.DeleteFunc(samples, func(s sample) bool { return r.Geometry.Empty(s.board).Count() <= bitboard.FinishEmpties }), err
}

// fitWeights goes on from the last generation's file, if there is one.
func (r Run) fitWeights(ctx context.Context, number int, lastFile []byte) (_ []byte, err error) {
	plan, random := plans[r.Geometry.Size][number], r.random(number, -1)
	var weights *eval.Weights
	if lastFile == nil {
		weights = untrainedWeights(eval.LayoutOf(r.Geometry), random)
	} else if weights, err = eval.DecodeWeights(r.Geometry, lastFile); err != nil {
		return nil, err
	}
	heldOut, err := r.heldOut(number)
	if err != nil {
		return nil, err
	}
	var games []game
	for from := max(r.firstGeneration(), number+1-plan.window); from <= number; from++ {
		more, err := r.readGames(from, false)
		if err != nil {
			return nil, err
		}
		games = append(games, more...)
	}
	weights = fit(ctx, weights, games, plan, random)
	onSolved, onOthers := heldOutError(eval.NewModel(weights), heldOut)
	r.Progress("generation %d: fitted %d games; held-out error %.3f discs on solved boards, %.3f on earlier ones", number+1, len(games), onSolved, onOthers)
	var file bytes.Buffer
	err = weights.Encode(&file)
	return file.Bytes(), err
}

func (r Run) fitSpread(ctx context.Context, number int, weightsFile []byte) ([]byte, error) {
	weights, err := eval.DecodeWeights(r.Geometry, weightsFile)
	if err != nil {
		return nil, fmt.Errorf("generation %d in %s: %w", number+1, r.Dir, err)
	}
	samples, err := r.heldOut(number)
	if err != nil {
		return nil, err
	}
	r.random(number, -1).Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	// The searches go a little beyond those of the games, so their cost keeps in step.
	plan := plans[r.Geometry.Size][number]
	samples = samples[:min(len(samples), max(100, r.games(number)/20), mostSpreadBoards)]
	spread := fitSpread(ctx, eval.NewModel(weights), samples, plan.depth+4, min(max(plan.exact+5, 16), search.SpreadEmpties))
	data, err := json.MarshalIndent(spread, "", "  ")
	return append(data, '\n'), err
}
