#!/usr/bin/env bash
# Builds the package into npm/dist.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/module.sh
[ -d node_modules ] || npm ci --no-audit --no-fund
# From the root, `--bin` takes the features of the whole workspace, and so shares what the tests build.
(cd .. && cargo run --quiet --locked --bin tactica -- schema) | npx tsx scripts/types.ts
npx tsx scripts/vocabulary.ts

rm -rf dist
npx tsc -p tsconfig.build.json
cp -r src/native dist/
npx tsx scripts/notices.ts >dist/NOTICES.txt
cp ../LICENSE .
