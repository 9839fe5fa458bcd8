#!/usr/bin/env bash
# Every task of the project. It installs what is missing, into a per-user cache.
set -euo pipefail
cd "$(dirname "$0")"
source scripts/setup.sh

usage() {
  cat <<'END'
./x play [--port N]   build the game and serve it on loopback
./x test              format, lint and type checks, Rust tests, browser tests
./x test-shipping     slow tests: installs from git, bundlers, WebKit, Firefox, and tabs of earlier releases
./x build             the site in dist/, the tool at target/release/spider
./x site              the site alone
./x package           the npm tarball, a zip of the site and the WordPress plugin, in packages/
./x leaderboard       build the game and serve the example of a daily leaderboard; takes --port N and --file FILE
./x wordpress         test the plugin in a real WordPress
./x bench [NAME...]   benchmarks: opening, input, endurance, scale, review, wasm, solver, relatives, hints,
                      win-rates; --against COMMIT measures the page of that commit beside this one
./x monkey [COUNT]    that many random histories of saves, and random inputs; SEED picks the run
./x fuzz [SECONDS]    fuzz each reader for that long
./x translated        record that the translations follow the English as it now is
./x format            format all code
./x pictures          redraw the icons and screenshots
END
}

site() {
  need_web_tools
  # By name alone, since Cargo hashes the wrapper's path into the modules, which would differ from one checkout to the next.
  PATH=$PWD/scripts:$PATH RUSTC_WORKSPACE_WRAPPER=rustc-for-browser trunk --log error --skip-version-check build --release $TRUNK_NETWORK
}

build() {
  site
  cargo build --quiet --release --package spider-cli
}

step() { printf '\n== %s\n' "$1"; }

command=${1:-help}
# The tests are of the site as it comes, without an owner's site.toml.
case $command in test | test-shipping | monkey | bench | wordpress) export SPIDER_SITE= ;; esac
[ $# -gt 0 ] && shift
case $command in
  play) site; exec scripts/run serve dist "$@" ;;
  site) site ;;
  build) build ;;
  package) site; scripts/run package ;;
  leaderboard) site; exec examples/leaderboard/start "$@" ;;
  wordpress) site; scripts/run package; need_chromium; need_wordpress; playwright test --config wordpress/tests "$@" ;;
  test)
    step "Build"
    build
    scripts/run package
    step "Format, lint and types"
    cargo fmt --all --check
    rustfmt --edition 2024 --check fuzz/fuzz_targets/*.rs
    cargo clippy --quiet --workspace --all-targets --all-features -- --deny warnings
    biome ci --colors=off --error-on-warnings
    tsc --project www
    tsc --project scripts
    step "Rust tests"
    cargo test --quiet --workspace
    step "Browser tests"
    want_headless_shell
    need_chromium
    want_fonts
    playwright test --project=game "$@"
    ;;
  test-shipping) build; scripts/run package; want_headless_shell; need_chromium; want_other_browsers; playwright test --project=shipping "$@" ;;
  bench) build; need_chromium; scripts/run bench "$@" ;;
  monkey)
    build
    HISTORIES=${1:-20000} cargo test --quiet --release --package spider-web --test session histories
    need_chromium
    MONKEY_STEPS=${1:-20000} playwright test monkey
    ;;
  fuzz) need_rust; need_node; need_cargo_fuzz; scripts/fuzz.sh "${1:-60}" ;;
  format) need_rust; need_node; cargo fmt --all; rustfmt --edition 2024 fuzz/fuzz_targets/*.rs; biome check --write ;;
  translated) need_node; scripts/run translated ;;
  pictures) build; need_chromium; scripts/run pictures ;;
  help | -h | --help) usage ;;
  *) usage >&2 && fail "there is no task \"$command\"" ;;
esac
