import pickle

import pytest

import tactica

LOSSES = (
    '[White "Rival"]\n[Black "Pupil"]\n[Date "2024.05.01"]\n[TimeControl "600"]\n\n'
    "1. e4 e5 2. Bc4 Nc6 {[%clk 0:00:30]} 3. Qh5 Nf6 {[%clk 0:00:25]} 4. Qxf7# 1-0\n\n"
    '[White "Rival"]\n[Black "Pupil"]\n[Date "2024.05.02"]\n\n1. e4 e5 2. Nf3 Qh4 1-0\n'
)


def test_a_file_gives_the_commands_games(cli, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(LOSSES)
    games = tactica.annotate(path, player="Pupil")
    assert [game.to_dict() for game in games] == cli("annotate", path, "--player", "Pupil")[0]
    assert pickle.loads(pickle.dumps(games)) == games


def test_a_game_and_its_moves_have_attributes():
    [game] = tactica.annotate(LOSSES, player="Pupil", until="2024-05-01")
    assert (game.side, game.result, game.turning_point) == ("black", "1-0", 5)
    assert game.accuracy["white"] > game.accuracy["black"]
    error = game.moves[5]
    assert (error.glyph, error.reason, error.habit) == ("??", "allowsMate", "ignoredThreat")
    assert (error.refutation.san, error.better.moves[0]) == (["Qxf7#"], error.best)
    assert (error.spent, error.short_of_time, game.moves[0].summary) == (5, True, None)
    told = game.summary_messages + error.summary_messages
    assert told
    assert all(message.id in tactica.catalogue() for message in told)


def test_a_file_is_written_in_the_format_of_its_name(tmp_path):
    tactica.annotate(LOSSES, output=tmp_path / "a.pgn")
    assert "Nf6 $4" in " ".join((tmp_path / "a.pgn").read_text().split())
    with pytest.raises(ValueError, match="text, JSON Lines, PGN or HTML"):
        tactica.annotate(LOSSES, output=tmp_path / "a.csv")


def test_a_bad_game_raises_or_keeps_its_place():
    games = LOSSES.replace("1. e4", "1. Qb4", 1)
    with pytest.raises(ValueError, match=r"pgn:6: .*Qb4"):
        tactica.annotate(games)
    bad, good = tactica.annotate(games, errors="keep")
    assert isinstance(bad, tactica.Failure)
    assert good.turning_point == 3
    with pytest.raises(ValueError, match="needs a search"):
        tactica.annotate(LOSSES, engine="none")


def test_habits_are_one_players():
    found = tactica.habits(tactica.annotate(LOSSES, player="Pupil"))
    assert (found.games, found.moves, found.errors) == (2, 5, 2)
    assert {habit.habit: habit.clock["short"]["count"] for habit in found.habits} == {
        "enPrise": 0,
        "ignoredThreat": 1,
    }
    assert all(habit.trend is None for habit in found.habits)
    with pytest.raises(ValueError, match="one player's"):
        tactica.habits(tactica.annotate(LOSSES))
    with pytest.raises(TypeError, match="annotated games, not Moment"):
        tactica.habits(tactica.review(LOSSES))


def test_blunders_become_exercises():
    moments = tactica.review(LOSSES, player="Pupil", allowed=True)
    with pytest.warns(tactica.InputWarning, match="2 exercises"):
        asked = {it.exercise.kind: it.exercise for it in tactica.homework(moments, engine="builtin")}
    assert asked["refute"].prompt == "You played Qh4 here. What is wrong with it?"
    assert {"g7g6", "d8e7"} <= set(asked["avoid"].accepted)
    assert asked["avoid"].refutation == ["g8f6", "h5f7"]
    assert moments[0].exercise is None
