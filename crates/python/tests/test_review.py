import gzip
import json
import pickle

import pytest

import tactica


def test_a_file_gives_the_commands_records(cli, games, tmp_path):
    path = tmp_path / "games.pgn.gz"
    path.write_bytes(gzip.compress("".join(games * 300).encode()))
    records, _ = cli("review", path, "--engine", "none")
    assert len(records) == 900
    results = tactica.review(path, engine="none", errors="keep", threads=3)
    assert [result.to_dict() for result in results] == records


def test_a_missed_mate_is_found_with_no_engine_named():
    game = '[White "Player"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5 0-1'
    [moment] = tactica.review(game, player="Player")
    assert (moment.outcome, moment.san, moment.basis) == ("missed", ["Qxf7#"], "engine")
    assert tactica.review(game, player="Player", engine="none") == []


def test_moments_have_attributes_a_diagram_and_pickle(games):
    found, missed = pickle.loads(pickle.dumps(tactica.review(games[0] + games[2], engine="none")))
    assert (found.player, found.outcome, found.played_san) == ("Légal", "found", "Bxf7+")
    assert (found.basis, found.scores, found.source["Black"]) == ("play", None, "Saint Brie")
    assert (missed.outcome, missed.headline, missed.scores["best"]) == ("missed", ["mate"], {"mate": 1})
    assert (missed.game, missed.ply, missed.color, missed.played) == ("pgn:6", 3, "black", "d7d5")
    assert "Qh4#" in missed._repr_svg_()


def test_a_bad_game_raises_the_commands_message(cli, games, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("".join(games), encoding="utf-8")
    with pytest.raises(ValueError, match=r"games\.pgn:9: .*Ke3") as raised:
        tactica.review(path)
    assert str(raised.value) in cli("review", path)[1]


def test_one_player(games):
    [moment] = tactica.review(games[0] + games[2], player="saint brie", engine="none")
    assert moment.outcome == "missed"
    assert tactica.review(games[0], player="Saint Brie", engine="none") == []
    with pytest.raises(ValueError, match="neither White nor Black"):
        tactica.review(games[0], player="Philidor")


def test_bytes_in_another_encoding(games):
    assert tactica.review(games[0].encode("latin1"), encoding="latin1") == tactica.review(games[0])
    with pytest.raises(ValueError, match="not a known encoding"):
        tactica.review(b"", encoding="runes")


def test_no_games_and_no_file(tmp_path):
    assert tactica.review("") == []
    with pytest.raises(FileNotFoundError, match=r"absent\.pgn"):
        tactica.review(tmp_path / "absent.pgn")


def test_the_commands_warnings_are_raised_at_the_call(cli, tmp_path):
    path = tmp_path / "games.pgn"
    path.write_bytes('[White "Légal"]\n\n1. e4 e5 2. Nf3 -- 3. Nxe5 *\n'.encode("latin1"))
    with pytest.warns(tactica.InputWarning) as caught:
        tactica.review(path)
    printed = [line for line in cli("review", path)[1].splitlines() if line.startswith("warning: ")]
    assert [f"warning: {warning.message}" for warning in caught] == printed
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_games_in_json_and_in_other_letters():
    mate = "1. f3 e5 2. g4 Qh4# 0-1"
    archive = json.dumps({"games": [{"pgn": mate}]})
    for [moment] in (tactica.review(archive), tactica.review(mate.replace("Q", "D"), letters="de")):
        assert moment.san == ["Qh4#"]


def test_a_name_that_fits_several_players_lists_them():
    game = '[White "Polgar, Judit"]\n[Black "Polgar, Susan"]\n\n1. f3 e5 2. g4 Qh4# 0-1'
    assert [moment.player for moment in tactica.review(game, player="susan")] == ["Polgar, Susan"]
    with pytest.raises(ValueError, match=r"Polgar, Judit.*Polgar, Susan"):
        tactica.review(game, player="Polgar")
