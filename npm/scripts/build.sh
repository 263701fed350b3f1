#!/usr/bin/env bash
# Builds the package into npm/dist. TACTICA names a binary of this checkout, in place of building one.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/module.sh
[ -d node_modules ] || npm ci --no-audit --no-fund
${TACTICA:-cargo run --quiet --locked --package tactica-cli --} schema | npx tsx scripts/types.ts
npx tsx scripts/vocabulary.ts

rm -rf dist
npx tsc -p tsconfig.build.json
cp -r src/native dist/
npx tsx scripts/notices.ts >dist/NOTICES.txt
cp ../LICENSE .
