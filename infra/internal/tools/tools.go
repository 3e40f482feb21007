// Package tools installs the programs that the checks need, each from one source.
package tools

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"golang.org/x/mod/semver"
)

// A Tool returns the path of its program, which it installs first if need be.
type Tool func(context.Context) (string, error)

// Go's tools stay out of go.mod, so that they cannot move the versions that the product is built with.
var (
	GolangciLint = fromGo("github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2")
	Gotestsum    = fromGo("gotest.tools/gotestsum@v1.13.0")
	Apidiff      = fromGo("golang.org/x/exp/cmd/apidiff@v0.0.0-20261211212107-2c960c75c82f")
	emulator     = fromGo("github.com/aws/aws-lambda-runtime-interface-emulator/cmd/aws-lambda-rie@v0.0.0-20261030222936-bef5c4ba774d")

	Python = pinned("python", "python=3.11 cfn-lint==1.47.1 aws-sam-translator==1.108.0 ruff==0.16.9 mypy==2.3.0", conda)

	Shellcheck = fromDebian("shellcheck", "REVERSI_SHELLCHECK", "shellcheck")
	Firefox    = fromDebian("firefox-esr", "REVERSI_FIREFOX", "firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
	WebKit     = fromDebian("webkit2gtk-driver", "REVERSI_WEBKIT", "WebKitWebDriver")
	Xvfb       = fromDebian("xvfb", "REVERSI_XVFB", "Xvfb")
	Chromium   = fromDebian("chromium", "REVERSI_CHROMIUM", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
		"/Applications/Chromium.app/Contents/MacOS/Chromium", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
	// HeadlessShell is Chromium without its windows, profiles and services.
	HeadlessShell = fromDebian("chromium-headless-shell", "REVERSI_HEADLESS_SHELL", "chromium-headless-shell")
)

// Emulator is AWS's Lambda Runtime Interface Emulator.
func Emulator(ctx context.Context) (string, error) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return "", fmt.Errorf("the functions are built for linux/amd64 and cannot run on %s/%s", runtime.GOOS, runtime.GOARCH)
	}
	return emulator(ctx)
}

// pinned is a program that install puts in prefix/bin, in a cache outside the checkout.
func pinned(program, pins string, install func(ctx context.Context, pins, prefix string) error) Tool {
	var installing sync.Mutex
	return func(ctx context.Context) (string, error) {
		installing.Lock()
		defer installing.Unlock()
		home, _ := os.UserCacheDir() // Without one, the cache is the checkout's .cache.
		cache := cmp.Or(os.Getenv("REVERSI_TOOLS"), filepath.Join(cmp.Or(home, ".cache"), "reversi-tools"))
		// The pins name the directory, so that a changed pin installs anew.
		prefix, err := filepath.Abs(fmt.Sprintf("%s/%s@%.4x", cache, program, sha256.Sum256([]byte(pins))))
		if err != nil {
			return "", err
		}
		// An interrupted install leaves no marker, and is done again.
		path, marker := filepath.Join(prefix, "bin", program), filepath.Join(prefix, ".complete")
		if _, err := os.Stat(marker); err == nil {
			return path, nil
		}
		if err := install(ctx, pins, prefix); err != nil {
			return "", fmt.Errorf("cannot install %s: %w", pins, err)
		}
		return path, os.WriteFile(marker, nil, 0o644)
	}
}

func fromGo(pkg string) Tool {
	program, _, _ := strings.Cut(path.Base(pkg), "@")
	return pinned(program, pkg, func(ctx context.Context, _, prefix string) error {
		return run(ctx, "env", "GOBIN="+filepath.Join(prefix, "bin"), "CGO_ENABLED=0", "go", "install", pkg)
	})
}

func conda(ctx context.Context, pins, prefix string) error {
	program, err := lookPath("micromamba", "mamba", "conda")
	if err = errors.Join(err, os.RemoveAll(prefix)); err != nil {
		return err
	}
	return run(ctx, program, append(strings.Fields("create --yes --override-channels --channel conda-forge "+pins), "--prefix", prefix)...)
}

// fromDebian is the program that a variable names, or else the machine's own under any of its names.
// The variable is then set, for the tests to find the same one.
func fromDebian(pkg, variable string, names ...string) Tool {
	return func(ctx context.Context) (string, error) {
		candidates := names
		if chosen := os.Getenv(variable); chosen != "" {
			candidates = []string{chosen}
		} else if _, err := lookPath(names...); err != nil {
			if err := apt(ctx, pkg); err != nil {
				return "", fmt.Errorf("install %s, or name it in %s: %w", names[0], variable, err)
			}
		}
		path, err := lookPath(candidates...)
		if err != nil {
			return "", fmt.Errorf("%s: %w", variable, err)
		}
		return path, os.Setenv(variable, path)
	}
}

// Fonts installs the fonts that the layout is tested in: two Latin ones, and any with Japanese.
func Fonts(ctx context.Context) error {
	has := func(pattern string) bool { return run(ctx, "fc-list", "--quiet", pattern) == nil }
	if has("DejaVu Sans") && has("Roboto") && has(":lang=ja") {
		return nil
	}
	return apt(ctx, "fontconfig fonts-dejavu-core fonts-roboto-unhinted fonts-ipaexfont-gothic")
}

// CCompiler installs one unless Go finds the machine's own. The race detector needs it.
func CCompiler(ctx context.Context) error {
	// Left to choose, Go turns cgo on if it finds a C compiler.
	cgo, _ := exec.CommandContext(ctx, "env", "CGO_ENABLED=", "go", "env", "CGO_ENABLED").Output()
	if strings.TrimSpace(string(cgo)) == "1" {
		return nil
	}
	return apt(ctx, "gcc libc6-dev")
}

var aptTurn sync.Mutex

func apt(ctx context.Context, packages string) error {
	aptTurn.Lock()
	defer aptTurn.Unlock()
	if _, err := lookPath("apt-get"); err != nil || os.Geteuid() != 0 {
		return fmt.Errorf("only root on Debian can run apt-get install %s", packages)
	}
	if err := run(ctx, "apt-get", "update"); err != nil {
		return err
	}
	const install = "DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 install --yes --no-install-recommends "
	return run(ctx, "env", strings.Fields(install+packages)...)
}

// Node says why the machine's Node cannot build the site, if it cannot. It installs none: Debian 12's is too old.
func Node(ctx context.Context) error {
	if _, err := lookPath("npm"); err != nil {
		return err
	}
	out, err := exec.CommandContext(ctx, "node", "--version").Output()
	if err != nil {
		return err
	}
	// This is Vite's range. npm only warns outside it, and the build then fails with no word of the cause.
	version := strings.TrimSpace(string(out))
	if semver.Compare(version, "v22.12") >= 0 || semver.Major(version) == "v20" && semver.Compare(version, "v20.19") >= 0 {
		return nil
	}
	return fmt.Errorf("this is Node %s", version)
}

// NodeModules installs the site's locked npm packages, unless they are there already.
func NodeModules(ctx context.Context) error {
	const marker = "site/node_modules/.installed-lock"
	lock, err := os.ReadFile("site/package-lock.json")
	if installed, _ := os.ReadFile(marker); err != nil || string(installed) == string(lock) {
		return err
	}
	if err := run(ctx, "npm", "--prefix=site", "ci", "--include=dev", "--no-audit", "--no-fund", "--prefer-offline"); err != nil {
		return err
	}
	return os.WriteFile(marker, lock, 0o644)
}

// run keeps an installer quiet unless it fails, and then reports its last words.
func run(ctx context.Context, program string, args ...string) error {
	if out, err := exec.CommandContext(ctx, program, args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out[max(0, len(out)-800):])
	}
	return nil
}

func lookPath(names ...string) (string, error) {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("no %s on PATH", strings.Join(names, " or "))
}
