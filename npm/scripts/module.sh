#!/usr/bin/env bash
# Builds crates/wasm into npm/src/native. The bytes do not depend on where the checkout or Cargo's home is.
set -euo pipefail
cd "$(dirname "$0")/../.."

# One exact compiler, so that the committed module can be checked. It is conda-forge's, with the wasm target.
rust=1.96.0
bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
tools="${XDG_CACHE_HOME:-$HOME/.cache}/tactica"

if [ ! -x "$tools/rust-$rust/bin/rustc" ]; then
    command -v micromamba >/dev/null || { echo "This needs micromamba, to install Rust $rust for WebAssembly." >&2; exit 1; }
    micromamba create --yes --quiet --prefix "$tools/rust-$rust" --override-channels --channel conda-forge \
        "rust=$rust" "rust-std-wasm32-unknown-unknown=$rust"
fi
if [ ! -x "$tools/wasm-bindgen-$bindgen/bin/wasm-bindgen" ]; then
    # Unoptimised, it saves more time in the build than it loses in the run.
    CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug --root "$tools/wasm-bindgen-$bindgen" \
        --bin wasm-bindgen "wasm-bindgen-cli@$bindgen"
fi
PATH="$tools/rust-$rust/bin:$tools/wasm-bindgen-$bindgen/bin:$PATH"

# Messages of panics hold the paths of sources. A registry's folder is named after its host, and the last match counts.
cargo fetch --locked --target wasm32-unknown-unknown
flags=("--remap-path-prefix=$(pwd -P)=.")
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=("--remap-path-prefix=$registry=crates.io")
done
# The network's loops are what SIMD is for. Node 20 has it, as do the browsers of 2023.
flags+=("-Ctarget-feature=+simd128")
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") CARGO_INCREMENTAL=0 \
    cargo build --locked --package tactica-wasm --profile wasm --target wasm32-unknown-unknown --target-dir target/module

wasm-bindgen target/module/wasm32-unknown-unknown/wasm/tactica_wasm.wasm --out-dir npm/src/native --out-name tactica \
    --target web --omit-default-module-path --remove-name-section --remove-producers-section
