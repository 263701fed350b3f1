import datetime
import pickle

import pytest

import tactica

FORK = '[FEN "1q2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1"]\n\n1... Qa8 2. a3 *\n\n'
MATED = '[White "Me"]\n[Date "{}"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n'


def test_puzzles_are_the_commands_and_have_a_rating(cli, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(FORK * 2, encoding="utf-8")
    [puzzle] = pickle.loads(pickle.dumps(tactica.puzzles(path)))
    assert [puzzle.to_dict()] == cli("puzzles", path)[0]
    assert (puzzle.headline, puzzle.rating) == (["fork"], puzzle.estimate_rating())


def test_a_review_is_narrowed_and_weighed():
    games = MATED.format("2024.05.01") + MATED.format("2023.05.01")
    assert tactica.review(games, player="Me") == []
    moments = tactica.review(games, player="Me", allowed=True, themes="mate", engine="none")
    assert [(moment.allowed_by, moment.course) for moment in moments] == [("Me", "played")] * 2
    assert moments[0].account_messages[-1].id in tactica.catalogue()
    mates = tactica.Weakness(theme="mate", missed=0, allowed=2, cost=0.0, weight=0.3)
    assert tactica.weaknesses(moments) == [mates]
    for narrowed in (tactica.review(games, last=1), tactica.review(games, since=datetime.date(2024, 1, 1))):
        assert [moment.source["Date"] for moment in narrowed] == ["2024.05.01"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"last": 0}, "at least 1"),
        ({"since": "May"}, "no date"),
        ({"themes": ["frok"]}, "fork"),
        ({"allowed": True}, "name the player"),
    ],
)
def test_bad_narrowing_is_refused(bad, cause):
    with pytest.raises(ValueError, match=cause):
        tactica.review(FORK, **bad)
