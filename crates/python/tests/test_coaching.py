import pickle

import pytest

import tactica

BACK_RANK = "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1"


@pytest.mark.parametrize("engine", [None, tactica.Engine("builtin", nodes=5000)])
def test_a_move_that_allows_mate_is_a_blunder(engine):
    judged = tactica.judge(BACK_RANK, "Rb2", engine=engine)
    assert (judged.verdict, judged.reason, judged.refutation.san) == ("blunder", "allowsMate", ["Rd8#"])
    assert judged.to_dict()["scores"]["played"] == {"mated": 1}
    assert {message.id for message in judged.summary_messages} <= set(tactica.catalogue())
    assert pickle.loads(pickle.dumps(judged)) == judged
    assert judged.refutation.svg().startswith("<svg")


def test_threats_name_the_men_in_danger():
    found = tactica.threats("4k3/8/2n5/1B1P4/8/8/8/4K3 b - -")
    assert [(man.square, man.by, man.to) for man in found.black.pinned] == [("c6", "b5", "e8")]
    assert [man.square for man in found.black.hanging] == ["c6"]


def test_a_bad_move_or_option_raises():
    with pytest.raises(ValueError, match="Rb9"):
        tactica.judge(BACK_RANK, "Rb9")
    with pytest.raises(tactica.EngineError, match="no options"):
        tactica.threats(BACK_RANK, engine=tactica.Engine("builtin", options={"Hash": 1}))


def test_the_built_in_engine_finds_a_line():
    assert tactica.tag(BACK_RANK.replace(" b ", " w "), engine="builtin").san == ["Rd8#"]
