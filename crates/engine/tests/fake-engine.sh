#!/bin/sh
# A scripted engine that knows 1.e4 and 1.d4. Run it through a link: the link's name says how it misbehaves,
# and its folder gets a log of the commands and of the process ids.
folder=$(dirname "$0")
fault=$(basename "$0")
echo $$ >>"$folder/pids"

hang() {
    sleep 600 &
    echo $! >>"$folder/pids"
    wait
}

while read -r command; do
    printf '%s\n' "$command" >>"$folder/commands"
    case $fault:$command in
    mute:uci) hang ;;
    *:uci)
        echo "Fake 1.0, which greets before it is asked"
        echo "id name Fake 1.0"
        echo "option name Hash type spin default 16 min 1 max 1024"
        echo "option name SyzygyPath type string default <empty>"
        if [ "$fault" != plain ]; then
            echo "option name MultiPV type spin default 1 min 1 max 9"
            echo "option name UCI_Chess960 type check default false"
        fi
        echo uciok
        ;;
    *:isready) echo readyok ;;
    hangs:go*) hang ;;
    dies:go*) exit 1 ;;
    explains:go*)
        echo "info string ERROR: no network file"
        printf 'giving\033up\n' >&2
        exit 1
        ;;
    crashes:go*) kill -s TERM $$ ;;
    objects:go*) printf 'info string hello\ninfo string invalid position\nbestmove 0000\n' ;;
    babbles:go*) yes "info string thinking" ;;
    floods:go*) yes | tr -d '\n' ;;
    illegal:go*) printf 'info score cp 0 pv e2e5\nbestmove e2e5\n' ;;
    resigns:go*) echo "bestmove (none)" ;;
    scoreless:go*) printf '\377\376 info score\nbestmove e2e4\n' ;;
    *:go*)
        if [ -e "$folder/crash" ]; then
            rm "$folder/crash"
            exit 1
        fi
        printf 'info depth 1 multipv 1 score cp 31 wdl 50 940 10 pv e2e4 e7e5\r\n'
        printf 'info depth 1 multipv 2 score cp 25 pv d2d4\r\nbestmove e2e4 ponder e7e5\r\n'
        ;;
    esac
done
