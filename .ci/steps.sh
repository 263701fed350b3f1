# What the scripts in this folder share. They source it from the root of the checkout.
# A run ends with the time of each step, and fails if any step did. The logs stay in target/ci.

target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
logs=$target/ci
rm -rf "$logs"
mkdir -p "$logs"
touch "$logs/times"

# What .ci/build writes and the repository keeps.
built=(crates/cli/app crates/render/assets/report.{js,css} npm/src/{record,vocabulary}.ts)

# need NAME COMMAND...: a step that the later ones depend on. Its output comes whole, as two steps may run at once.
need() {
    local name=$1 result=ok TIMEFORMAT="%0R %0U %0S" wall user system
    shift
    echo "--- $name: $*"
    { time "$@" </dev/null >"$logs/$name.log" 2>&1 || result=FAILED; } 2>"$logs/$name.time"
    read -r wall user system < <(tail -n 1 "$logs/$name.time")
    printf '=== %-16s %5d s, %5d s of CPU  %s\n' "$name" "$wall" $((user + system)) $result |
        tee -a "$logs/times" | cat "$logs/$name.log" -
    [ $result = ok ]
}

# step NAME COMMAND...: the others go on if it fails, so that one run shows every fault.
step() { need "$@" || true; }

# together FUNCTION FUNCTION: most steps use one core, so two lists of them run side by side.
together() {
    # In a process group of its own, the first can be ended with all that it started.
    set -m
    "$1" &
    background=$!
    set +m
    "$2"
    wait "$background"
    background=
}

finish() {
    local status=$?
    [ -z "${background:-}" ] || kill -- "-$background" 2>/dev/null || true
    if [ -d "$logs/committed" ]; then
        rm -rf "${built[@]}"
        # With new times, so that Cargo embeds them again.
        cp -r "$logs/committed/." .
    fi
    echo
    cat "$logs/times"
    printf '=== %-16s %5d s\n' "in all" $SECONDS
    if grep -q FAILED "$logs/times"; then status=1; fi
    exit "$status"
}
trap finish EXIT
trap 'exit 130' INT TERM

install_programs() {
    local missing=()
    command -v stockfish >/dev/null || [ -x /usr/games/stockfish ] || missing+=(stockfish)
    command -v zstd >/dev/null || missing+=(zstd)
    command -v "${CHROMIUM:-chromium}" >/dev/null || missing+=(chromium fonts-dejavu-core)
    command -v "${FIREFOX:-firefox-esr}" >/dev/null || command -v firefox >/dev/null || missing+=(firefox-esr)
    if [ ${#missing[@]} -gt 0 ]; then
        need apt-update apt-get update -qq
        need apt-install env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    fi
}

# The committed files may be older than their source. Fresh ones stand in for them until the run ends.
build_for_this_run() {
    mkdir "$logs/copying"
    cp -r --parents "${built[@]}" "$logs/copying"
    mv "$logs/copying" "$logs/committed"
    need build bash .ci/build
}

# The binary embeds the app and the report's page, so it is built after them. Tests use a copy, which Cargo leaves alone.
build_binary() {
    need binary cargo build --locked --bin tactica
    export TACTICA=$logs/tactica
    cp "$target/debug/tactica" "$TACTICA"
}

test_web() {
    for folder in npm web; do
        step $folder-eslint npm --prefix $folder run lint
        step $folder-tsc npm --prefix $folder run check
    done
    step npm-tests npm --prefix npm test
    step web-unit-tests npm --prefix web run test:unit
    step browsers npm --prefix web run test:browser
}
