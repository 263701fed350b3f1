import pickle
import signal
import threading
import time

import pytest

import tactica

GUARD = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1"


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
