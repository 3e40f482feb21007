package tools

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAToolIsInstalledOncePerPinAndAgainAfterAFailure(t *testing.T) {
	t.Setenv("REVERSI_TOOLS", t.TempDir())
	diskFull, runs := errors.New("disk full"), 0
	for i, c := range []struct {
		pin  string
		err  error
		runs int
	}{{"tool==1", diskFull, 1}, {"tool==1", nil, 2}, {"tool==1", nil, 2}, {"tool==2", nil, 3}} {
		_, err := pinned("tool", c.pin, func(_ context.Context, _, prefix string) error {
			runs++
			return errors.Join(os.MkdirAll(prefix, 0o755), c.err)
		})(t.Context())
		if !errors.Is(err, c.err) || runs != c.runs {
			t.Fatalf("call %d: error %v after %d installs, want %v after %d", i+1, err, runs, c.err, c.runs)
		}
	}
}

func TestAMissingBrowserNamesItsVariable(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, chosen := range []string{"", "/no/such/browser"} {
		t.Setenv("REVERSI_WEBKIT", chosen)
		if _, err := WebKit(t.Context()); err == nil || !strings.Contains(err.Error(), "REVERSI_WEBKIT") {
			t.Errorf("REVERSI_WEBKIT=%q: error = %v", chosen, err)
		}
	}
}

func TestNodeMustBeOneThatViteRunsOn(t *testing.T) {
	for version, fits := range map[string]bool{
		"v18.20.4": false, "v20.9.0": false, "v20.19.0": true, "v21.7.3": false, "v22.11.0": false, "v22.12.0": true, "v24.0.0": true,
	} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		for _, program := range []string{"node", "npm"} {
			if err := os.WriteFile(filepath.Join(dir, program), []byte("#!/bin/sh\necho "+version), 0o755); err != nil {
				t.Fatal(err)
			}
		}
		if err := Node(t.Context()); (err == nil) != fits || !fits && !strings.Contains(err.Error(), version) {
			t.Errorf("%s: error = %v", version, err)
		}
	}
}
