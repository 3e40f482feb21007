package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"golang.org/x/mod/sumdb/dirhash"

	"reversi/infra/internal/tools"
)

// steps are in starting order. Each build is redone before anything embeds it, and
// the browser tests, which wait more than they compute, run beside the Go steps.
var steps = []step{
	{"wasm", "the engine's source builds the committed engine/device/dist", "", reproduces("engine/device/dist", wasm)},
	{"go-format", "gofmt", "", command("gofmt", "-d engine functions infra site/embed.go")},
	{"go-tidy", "go mod tidy -diff", "", command("go", "mod tidy -diff")},
	{"bundle", "the site's source builds the committed site/dist", "wasm", reproduces("site/dist", npm("build"))},
	{"browser", "the site in real browsers", "bundle", browser},
	{"go-test", "the engine's and the tools' Go tests, template tests among them", "bundle", goTest},
	{"go-race", "the server's Go tests, and the engine's threads, with the race detector", "bundle", goRace},
	{"simulation", "1,000 games in rooms and events under faults, which the race detector would make too slow", "", simulation},
	{"go-lint", "golangci-lint, with go vet's analyzers", "bundle", using(tools.GolangciLint, "run ./...")},
	{"go-api", "every package keeps the API of release 90f8f05", "bundle", keepsAPI("infra/check/testdata/api")},
	{"rehearsal", "the smoke test, through each function under the Lambda emulator", "bundle", rehearsal},
	{"site-lint", "Biome", "", npm("lint")},
	{"site-types", "the TypeScript compiler", "", npm("typecheck")},
	{"site-unit", "the site's unit tests", "bundle", npm("test:unit")},
	{"template", "cfn-lint and the SAM transform, with each option", "", using(tools.Python, "infra/template/lint.py template.yaml")},
	{"python", "ruff and mypy", "", using(tools.Python,
		"-m ruff check --no-cache --line-length 120 infra",
		"-m ruff format --no-cache --line-length 120 --diff infra",
		"-m mypy --strict --disable-error-code import-untyped --cache-dir /dev/null infra")},
	{"shell", "shellcheck", "", using(tools.Shellcheck, ".ci/run")},
}

func command(program, args string) func(*job) error {
	return func(j *job) error { return j.command(program, args).Run() }
}

// using runs a tool once with each line of arguments.
func using(tool tools.Tool, lines ...string) func(*job) error {
	return func(j *job) error {
		program, err := tool(j.ctx)
		if j.lacks("the step", err) {
			return nil
		}
		for _, args := range lines {
			err = errors.Join(err, j.command(program, args).Run())
		}
		return err
	}
}

var nodeModules = sync.OnceValue(func() error { return tools.NodeModules(context.Background()) })

func lacksNode(j *job) bool {
	return j.lacks("the step, which needs npm and Node 20.19, 22.12 or later", tools.Node(j.ctx))
}

// npm skips on a machine without Node. With Node, a failing `npm ci` is a failure: the lock file may be at fault.
func npm(script string) func(*job) error {
	return func(j *job) error {
		if lacksNode(j) {
			return nil
		}
		if err := nodeModules(); err != nil {
			return err
		}
		return j.command("npm", "--prefix=site run --silent "+script).Run()
	}
}

// reproduces fails if build adds, removes or alters a file under dir.
func reproduces(dir string, build func(*job) error) func(*job) error {
	return func(j *job) error {
		before, _ := dirhash.HashDir(dir, "", dirhash.Hash1) // A missing directory is merely stale.
		if err := build(j); err != nil {
			return err
		}
		after, err := dirhash.HashDir(dir, "", dirhash.Hash1)
		if err == nil && after != before {
			return fmt.Errorf("%s was stale and has been rebuilt; commit it", dir)
		}
		return err
	}
}

func wasm(j *job) error {
	// No other step compiles the files that are for WebAssembly alone.
	vet := j.command("env", "GOOS=js GOARCH=wasm go vet -tags device ./engine/cmd/wasm")
	return errors.Join(j.command("go", "run ./engine/cmd/wasm").Run(), vet.Run())
}

func browser(j *job) error {
	if lacksNode(j) { // Before three browsers are installed for nothing.
		return nil
	}
	j.lacks("the layout's fonts", tools.Fonts(j.ctx))
	if _, err := tools.Chromium(j.ctx); j.lacks("the step", err) {
		return nil
	}
	if _, err := tools.HeadlessShell(j.ctx); err != nil {
		fmt.Fprintln(&j.out, "The tests take longer in the whole browser:", err)
	}
	for _, other := range []tools.Tool{tools.Firefox, tools.WebKit, tools.Xvfb} {
		_, err := other(j.ctx)
		j.lacks("a browser", err)
	}
	return npm("test:browser")(j)
}

// goTest leaves out the race detector, which makes a search ten times as slow and has nothing to see in one thread.
func goTest(j *job) error { return runTests(j, "./engine/... ./infra/... ./site") }

// engineThreads picks the engine's tests in which goroutines share memory.
const engineThreads = "-run=Threads|AResumedRun|ThroughTheServer ./engine/internal/search ./engine/internal/train ./engine/internal/gtp"

func goRace(j *job) error {
	if j.lacks("the race detector, which needs a C compiler", tools.CCompiler(j.ctx)) {
		return runTests(j, "./functions/...")
	}
	return errors.Join(
		runTests(j, "-race ./functions/...", "CGO_ENABLED=1"),
		runChosenTests(j, "-race "+engineThreads, "CGO_ENABLED=1"))
}

func simulation(j *job) error {
	return runChosenTests(j, "-run=TestFaultSimulation ./functions/internal/simulation")
}

// testFlags turn vet off: go-lint runs its analyzers, which would go through the AWS SDK a second time.
const testFlags = "-count=1 -vet=off -timeout=20m "

func runTests(j *job, args string, env ...string) error {
	gotestsum, err := tools.Gotestsum(j.ctx)
	if err != nil {
		return err
	}
	cmd := j.command(gotestsum, "--format=pkgname --format-hide-empty-pkg -- "+testFlags+args)
	cmd.Env = append(os.Environ(), env...)
	return cmd.Run()
}

// runChosenTests fails if -run matches nothing in one of the packages.
func runChosenTests(j *job, args string, env ...string) error {
	cmd := j.command("go", "test "+testFlags+args)
	cmd.Env = append(os.Environ(), env...)
	err := cmd.Run()
	if bytes.Contains(j.out.Bytes(), []byte("no tests to run")) {
		return errors.New("a test of this step has been renamed or removed")
	}
	return err
}

func rehearsal(j *job) error {
	if _, err := tools.Emulator(j.ctx); j.lacks("the step", err) {
		return nil
	}
	return j.command("go", "run ./infra/rehearsal").Run()
}
