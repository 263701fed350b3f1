import doctest
import json
import pickle
from xml.etree import ElementTree

import chess
import chess.variant
import pandas as pd
import pyarrow as pa
import pytest

import tactica

FEN = "5r1k/p6p/1p1p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK w - - 0 31"
MOVES = "Nf7+ Rxf7 Rg8#"
BEFORE_SETUP = "5r1k/pp5p/3p3q/4p1N1/3p1nR1/3P4/PPP4P/6RK b - - 0 30"
GUARD = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1"


def test_the_record_is_the_commands(cli):
    records, _ = cli("tag", "--fen", BEFORE_SETUP, "--moves", f"b6 {MOVES}", "--setup-move")
    assert [tactica.tag(BEFORE_SETUP, f"b6 {MOVES}", setup_move=True).to_dict()] == records


def test_attributes():
    record = tactica.tag(FEN, MOVES, id="06k0H")
    assert (record.id, record.fen, record.setup) == ("06k0H", FEN, None)
    assert (record.moves, record.san) == (["g5f7", "f8f7", "g4g8"], MOVES.split())
    assert (record.headline, record.continuation) == (["mate"], [])
    assert {"clearance", "mateIn2"} <= set(record.themes)
    mate = record.motifs[0]
    assert (mate.motif, mate.ply, mate.squares["king"]) == ("mate", 2, ["h8"])
    assert "Rg8#" in mate.text
    with pytest.raises(AttributeError, match="read-only"):
        record.fen = ""


def test_a_line_is_told_move_by_move():
    record = tactica.tag(GUARD, "g5 Nh5 Rxd5")
    assert "g5" in record.summary
    assert [step.ply for step in record.steps if step.ply % 2 == 0] == [0, 2]
    assert tactica.Variation(kind="try", ply=0, moves=["d1d5", "f6d5"]) in record.steps[0].variations


def test_every_message_is_in_the_catalogue():
    record = tactica.tag(FEN, MOVES)
    told = [message for part in [*record.motifs, *record.steps] for message in part.messages]
    catalogue = tactica.catalogue()
    for message in [*record.summary_messages, *told]:
        assert all(f"{{{blank}}}" in catalogue[message.id] for blank in message.args)


def test_the_story_can_be_left_out():
    [record] = tactica.tag_many([FEN], [MOVES], explain=False)
    assert (record.summary, record.summary_messages, record.steps) == (None, [], [])
    assert record.motifs == tactica.tag(FEN, MOVES).motifs


def test_a_score_gives_its_theme():
    assert "crushing" in tactica.tag(GUARD, "g5 Nh5 Rxd5", cp=700).themes


def test_python_chess_objects_read_as_their_text():
    moves = [chess.Move.from_uci(move) for move in ("g5f7", "f8f7", "g4g8")]
    assert tactica.tag(chess.Board(FEN), moves) == tactica.tag(FEN, MOVES.split()) == tactica.tag(FEN, MOVES)
    assert tactica.tag(FEN, moves[0]).san == ["Nf7+"]


def test_a_chess960_board_castles():
    board = chess.Board("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1", chess960=True)
    assert tactica.tag(board, [board.parse_san("O-O-O")]).san == ["O-O-O#"]


def test_a_variant_is_refused():
    with pytest.raises(ValueError, match="atomic"):
        tactica.tag(chess.variant.AtomicBoard(), "e4")


@pytest.mark.parametrize(("fen", "moves"), [("8/8/8/8 w", "e4"), (FEN, "Nf7+ Kh7"), (FEN, "Sf7"), (FEN, "")])
def test_bad_input_raises_the_commands_message(cli, fen, moves):
    [record], _ = cli("tag", "--fen", fen, "--moves", moves)
    with pytest.raises(ValueError, match=r"\w") as raised:
        tactica.tag(fen, moves)
    assert str(raised.value) == record["error"]


@pytest.mark.parametrize(("fen", "moves"), [(7, MOVES), (FEN, 7), (FEN, [None]), (FEN, b"Nf7+")])
def test_wrong_types_are_named(fen, moves):
    with pytest.raises(TypeError, match=r"is a .*, not"):
        tactica.tag(fen, moves)


def test_a_record_pickles_with_its_diagram():
    record = tactica.tag(FEN, MOVES)
    copy = pickle.loads(pickle.dumps(record))
    assert (copy, copy.motifs, copy.svg()) == (record, record.motifs, record.svg())
    assert pickle.loads(pickle.dumps(record.motifs)) == record.motifs


def test_jupyter_gets_a_diagram_of_the_headline():
    picture = ElementTree.fromstring(tactica.tag(GUARD, "g5 Nh5 Rxd5")._repr_svg_())
    assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert "distraction" in "".join(picture.itertext()).lower()


def test_many_lines_keep_their_order_on_any_number_of_threads():
    fens, moves = [FEN, GUARD] * 400, [MOVES, "g5 Nh5 Rxd5"] * 400
    records = tactica.tag_many(iter(fens), iter(moves), threads=3)
    assert records == tactica.tag_many(fens, moves, threads=1)
    assert records[-2:] == [tactica.tag(FEN, MOVES, id="798"), tactica.tag(GUARD, "g5 Nh5 Rxd5", id="799")]
    assert tactica.tag_many([], []) == []


def test_a_generator_may_yield_one_board_again():
    def positions():
        board = chess.Board()
        yield board
        board.push_san("e4")
        yield board

    assert [record.san for record in tactica.tag_many(positions(), ["e4", "e5"])] == [["e4"], ["e5"]]


@pytest.mark.parametrize(
    "frame", [pd.DataFrame, lambda cells: pd.DataFrame(cells).convert_dtypes(), pa.table]
)
def test_columns_with_gaps(frame):
    table = frame(
        {"id": [7, 8, 9], "fen": [FEN, None, FEN], "moves": [MOVES, MOVES, None], "cp": [1, None, 2]}
    )
    good, *bad = tactica.tag_many(
        table["fen"], table["moves"], ids=table["id"], cp=table["cp"], errors="keep"
    )
    assert good == tactica.tag(FEN, MOVES, id="7", cp=1)
    assert [(type(result), result.id) for result in bad] == [(tactica.Failure, "8"), (tactica.Failure, "9")]


def test_a_bad_line_among_many_is_named():
    with pytest.raises(ValueError, match=r'^1: ply 1 \(White to move\): "Qb9"'):
        tactica.tag_many([FEN, FEN], [MOVES, "Qb9"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"moves": []}, "moves has 0 values for 1 positions"),
        ({"threads": 0}, "at least 1"),
        ({"errors": "ignore"}, "errors must be"),
        ({"cp": [0.5]}, "whole number"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(ValueError, match=message):
        tactica.tag_many([FEN], **{"moves": [MOVES], **arguments})


def test_one_string_is_not_many():
    with pytest.raises(TypeError, match=r"use tag\(\)"):
        tactica.tag_many(FEN, MOVES)


@pytest.mark.parametrize(
    "module",
    [tactica, tactica._tagging, tactica._games, tactica._story, tactica._choosing, tactica._coaching],
)
def test_the_examples_in_docstrings(module):
    results = doctest.testmod(module)
    assert results.attempted > 0
    assert results.failed == 0


def test_a_diagram_is_drawn_from_the_record_and_not_by_tagging_again():
    record = tactica.tag(GUARD, "g5 Nh5 Rxd5")
    assert record.motifs[0].marks["guard"] == ["f6"]
    assert ["g5", "f6"] in record.motifs[0].arrows
    stored = record.to_dict()
    stored["motifs"][0].update(text="As it was stored.", arrows=[["a1", "a8"]])
    svg = tactica.Record(json.dumps(stored)).svg()
    assert "As it was stored." in svg
    assert svg.count("<polyline") == 1
    stored["motifs"][0]["ply"] = 9
    with pytest.raises(ValueError, match="beyond its moves"):
        tactica.Record(json.dumps(stored)).svg()


def test_piece_letters_of_another_language():
    english = tactica.tag(GUARD, "g5 Nh5 Rxd5")
    assert tactica.tag(GUARD, "g5 Sh5 Txd5", letters="de") == english
    assert tactica.tag_many([GUARD], ["g5 Ch5 Txd5"], ids=["line"], letters="fr") == [english]
    with pytest.raises(ValueError, match="de"):
        tactica.tag(GUARD, "g5", letters="xx")


def test_only_some_themes():
    assert list(tactica.tag(GUARD, "g5 Nh5 Rxd5", only="lichess").themes) == ["short", "endgame"]
    [record] = tactica.tag_many([GUARD], ["g5 Nh5 Rxd5"], only=["distraction", "fork"])
    assert list(record.themes) == ["distraction"]
    with pytest.raises(ValueError, match="did you mean"):
        tactica.tag(GUARD, "g5", only="frok")
    with pytest.raises(ValueError, match="names no theme"):
        tactica.tag(GUARD, "g5", only=[])


def test_quick_effort_tells_no_story_and_refuses_what_cites_unplayed_moves() -> None:
    line = ("8/4q1N1/3k1p2/7P/6P1/6K1/8/8 w - - 0 1", "Nf5+ Kd7 Nxe7")
    quick, deep = (tactica.tag(*line, effort="quick"), tactica.tag(*line, effort="deep"))
    assert quick.headline == deep.headline == ["fork"]
    assert deep.summary
    assert not quick.summary
    with pytest.raises(ValueError, match="explaining cites unplayed moves"):
        tactica.tag(*line, effort="quick", explain=True)
    with pytest.raises(ValueError, match="--play-out cites unplayed moves"):
        tactica.tag_many([line[0]], [line[1]], effort="quick", play_out=True)
    with pytest.raises(ValueError, match="--engine cites unplayed moves"):
        tactica.tag(*line, effort="quick", engine="builtin")
    with pytest.raises(ValueError, match="choose quick, normal or deep"):
        tactica.tag(*line, effort="hard")  # type: ignore[arg-type]


def test_the_calls_that_weigh_moves_take_an_effort() -> None:
    assert tactica.judge("6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - -", "Rb2", effort="quick").verdict == "blunder"
    assert tactica.review("1. f3 e5 2. g4 d5 *", effort="quick")[0].outcome == "missed"
