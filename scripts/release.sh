#!/usr/bin/env bash
# Builds the site of a commit, once, and prints its folder. Benchmarks and the upgrade tests compare with it.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh

commit=$(git rev-parse --verify --quiet "$1^{commit}") || fail "this checkout has no commit \"$1\""
site=$CACHE/releases/$commit
if [ ! -d "$site" ]; then
  note "building the site of $1, once"
  tree=$(mktemp -d)
  trap 'rm -rf "$tree"' EXIT
  git archive "$commit" | tar -x -C "$tree"
  env -u CARGO_TARGET_DIR "$tree/x" site >&2
  mkdir -p "$CACHE/releases"
  cp -r "$tree/dist" "$site.part" && mv "$site.part" "$site"
fi
echo "$site"
