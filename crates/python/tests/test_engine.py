import pickle
import signal
import threading
import time

import pytest

import tactica

GUARD = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1"

# Takes a tenth of a second to find the ladder's mate.
SLOW_ENGINE = """#!/bin/sh
while read -r word rest; do case $word in
uci) echo uciok;;
isready) echo readyok;;
go) sleep 0.1; echo "info depth 1 score mate 1 pv b7b8"; echo "bestmove b7b8";;
esac; done
"""


def test_other_threads_run_meanwhile_and_ctrl_c_stops_the_work(fake_engine, tmp_path):
    def searches():
        log = tmp_path / "commands"
        return log.read_text().count("go nodes") if log.exists() else 0

    def interrupt():
        while not searches():
            time.sleep(0.01)
        signal.raise_signal(signal.SIGINT)

    engine = tactica.Engine(fake_engine("hangs"), timeout=1)
    # A job in the background of a shell starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        tactica.tag_many([GUARD] * 20, ["g5"] * 20, engine=engine, threads=1)
    assert searches() < 20


def test_a_call_that_was_interrupted_goes_on(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    slow = tmp_path / "slow"
    slow.write_text(SLOW_ENGINE)
    slow.chmod(0o755)

    def interrupt():
        while not list(tmp_path.rglob("*.resume")):
            time.sleep(0.01)
        signal.raise_signal(signal.SIGINT)

    def tag():
        fens = [f"5k2/1QR5/8/8/8/8/8/3K4 w - - 0 {move}" for move in range(1, 61)]
        return tactica.tag_many(fens, [""] * len(fens), engine=slow, threads=1)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.warns(UserWarning, match="the same call goes on"), pytest.raises(KeyboardInterrupt):
        tag()
    with pytest.warns(tactica.InputWarning, match="of a job that was stopped"):
        assert len(tag()) == 60
    assert not list(tmp_path.rglob("*.resume"))


def test_an_engine_that_cannot_start_raises(tmp_path, fake_engine):
    with pytest.raises(tactica.EngineError, match="cannot start the engine") as raised:
        tactica.tag(GUARD, "g5", engine=tmp_path / "absent")
    assert pickle.loads(pickle.dumps(raised.value)).args == raised.value.args
    with pytest.raises(tactica.EngineError, match="no such option"):
        tactica.tag(GUARD, "g5", engine=tactica.Engine(fake_engine("sound"), options={"Hahs": 1}))


def test_an_engine_that_dies_costs_one_record(fake_engine):
    fens = [GUARD, "6k1/5ppp/8/8/8/8/8/3R2K1 w - -"]
    failed, mate = tactica.tag_many(fens, ["g5", "Rd8#"], engine=fake_engine("dies"), errors="keep")
    assert failed == tactica.Failure("0", 'the engine stopped before it said "bestmove"')
    assert mate.headline == ["mate"]


def test_stockfish_finds_a_line_as_it_does_for_the_command(stockfish, cli):
    fen = "8/8/6q1/8/8/4NQ2/4K1pk/8 b - - 5 67"
    record = tactica.tag(fen, engine=stockfish)
    assert [record.to_dict()] == cli("tag", "--fen", fen, "--engine", "stockfish")[0]
    assert record.san[0] == "g1=N+"
    assert any(finding.motif == "underPromotion" and finding.scores for finding in record.motifs)


def test_a_diagram_shows_what_only_the_engine_saw(stockfish):
    record = tactica.tag("8/8/4K3/3p4/2kP4/8/8/8 w - - 0 1", "Ke5", engine=stockfish)
    assert record.headline == ["zugzwang"]
    assert "zugzwang" in pickle.loads(pickle.dumps(record)).svg().lower()


def test_stockfish_finds_a_miss(stockfish):
    [moment] = tactica.review("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 *", engine=stockfish)
    assert (moment.outcome, moment.san, moment.basis) == ("missed", ["Qxf7#"], "engine")
