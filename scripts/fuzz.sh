#!/usr/bin/env bash
# Fuzzes each reader for $1 seconds, starting from real samples.
set -euo pipefail

sample() { mkdir -p "fuzz/corpus/$1" && cat >"fuzz/corpus/$1/sample${2:-}"; }
cargo run --quiet --package spider-cli -- deal --game spiderette --seed 1 --json | sample positions
printf 'Wasp, 4 suits\n1: ? (4D) 7D 2C\n2. ? 8D\n-\n? 9C\n? QD\n? 3C\n? ? ? ? ? ? ? ? ? ? AC\nstock ? ? KC\nfinished S H\n' | sample positions 2
echo '3-2:1, deal 1-7' | sample moves
sample links <crates/spider-core/tests/data/code-v1.txt
sample saves <crates/spider-web/tests/data/storage-v1.json
sample imports <crates/spider-web/tests/data/export-v1.txt
sample saves 2 <crates/spider-web/tests/data/storage-v2.json
sample imports 2 <crates/spider-web/tests/data/export-v2.txt
# A part of a release's history: the value of a JavaScript expression in `history`.
part() { node -p "const history = require('./crates/spider-web/tests/data/history-v$1.json'); $2"; }
for version in 1 2 3; do
  part $version 'JSON.stringify(history.storage)' | sample saves "-history-$version"
  part $version 'history.file.replace(/^(fact .*)....$/gm, "$1")' | sample imports "-history-$version"
done
part 3 'history.journal.map((entry) => entry.join(" ")).join("\n")' | sample ledger
printf 'ledger:AB 3.AGAMECAAA\nledger:BB 3.BGAMEADABBAAAUBAAU\n' | sample ledger 2
tail -n 1 crates/spider-web/tests/data/links.txt | sample links 2
printf 'newGame scarab&2&1&true\nplay 3-2\nplay deal\nundo\nredo\nrestart\nsetOptions spiderette&4&&&hard\nnewGame &2&&&&20500\n' | sample messages

for target in $(cargo fuzz list); do
  echo "== $target"
  # The code has no unsafe, so it needs no sanitizer, and without one stable Rust will do.
  cargo fuzz run --sanitizer none "$target" -- -max_total_time="$1" -verbosity=0 -print_final_stats=1
done
