"""Tagging lines."""

from collections.abc import Iterable
from typing import Literal, SupportsFloat, overload

from tactica import _native
from tactica._call import Effort, check, explains, failure, rows_of
from tactica._engine import EngineOrPath, settings
from tactica._inputs import Moves, Position, centipawns, column, fen_text, moves_text
from tactica._records import Failure, Record


def tag(
    fen: Position,
    moves: Moves = None,
    setup_move: bool = False,
    *,
    play_out: bool = False,
    only: str | Iterable[str] | None = None,
    explain: bool | None = None,
    cp: int | None = None,
    effort: Effort = "normal",
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    id: str = "line",
) -> Record:
    """Names the tactics in one line.

    Args:
        fen: A FEN or a ``chess.Board``.
        moves: A string of moves in SAN or UCI, or an iterable of such strings or of ``chess.Move``.
            With an engine they may be left out.
        setup_move: Whether the first move is the opponent's, as in Lichess's puzzles.
        play_out: Whether to continue a line that stops before its payoff.
        only: The keys of the themes to look for, which saves the time of the others. ``"lichess"``
            stands for all that Lichess has.
        explain: Whether to find the summary and the steps. They take time, and change no label. The
            default is yes, unless the effort is quick.
        cp: The solver's advantage in centipawns, for the themes that need a score.
        effort: ``"quick"`` says only what a whole, checked solution shows, so it goes with neither
            ``explain``, ``play_out`` nor ``engine``. ``"deep"`` spends up to about a second on the line.
        engine: A UCI engine, or its path.
        letters: The language of the piece letters, such as ``"de"``. The default is English.
        id: The record's id.

    Raises:
        ValueError: The position or a move is bad, or the engine failed.

    >>> tag("6k1/5ppp/8/8/8/8/8/3R2K1 w - -", "Rd8#")
    <Record mate: Rd8#>
    """
    line = (id, fen_text(fen), moves_text(moves), centipawns(cp))
    call = (letters, explains(explain, effort), settings(engine), 1, effort)
    [(text, error)] = rows_of(_native.tag([line], bool(setup_move), bool(play_out), _keys(only), call))
    if error is not None:
        raise ValueError(error)
    return Record(text)


@overload
def tag_many(
    fens: Iterable[Position],
    moves: Iterable[Moves] | None = ...,
    setup_move: bool = ...,
    *,
    ids: Iterable[object] | None = ...,
    cp: Iterable[SupportsFloat | None] | None = ...,
    play_out: bool = ...,
    only: str | Iterable[str] | None = ...,
    explain: bool | None = ...,
    effort: Effort = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    threads: int | None = ...,
    errors: Literal["raise"] = ...,
) -> list[Record]: ...
@overload
def tag_many(
    fens: Iterable[Position],
    moves: Iterable[Moves] | None = ...,
    setup_move: bool = ...,
    *,
    ids: Iterable[object] | None = ...,
    cp: Iterable[SupportsFloat | None] | None = ...,
    play_out: bool = ...,
    only: str | Iterable[str] | None = ...,
    explain: bool | None = ...,
    effort: Effort = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    threads: int | None = ...,
    errors: Literal["keep"],
) -> list[Record | Failure]: ...
def tag_many(
    fens: Iterable[Position],
    moves: Iterable[Moves] | None = None,
    setup_move: bool = False,
    *,
    ids: Iterable[object] | None = None,
    cp: Iterable[SupportsFloat | None] | None = None,
    play_out: bool = False,
    only: str | Iterable[str] | None = None,
    explain: bool | None = None,
    effort: Effort = "normal",
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    threads: int | None = None,
    errors: Literal["raise", "keep"] = "raise",
) -> list[Record] | list[Record | Failure]:
    """Tags many lines on all cores, without the GIL, and gives their records in order.

    ``fens``, ``moves``, ``ids`` and ``cp`` are iterables or data frame columns of one length, with values
    as for :func:`tag`. The ids default to the row numbers, from 0.

    Args:
        threads: How many threads work. The result is the same.
        errors: ``"raise"`` raises for the first bad line. ``"keep"`` puts a :class:`Failure` in its place.

    Raises:
        ValueError: A line is bad. The message starts with its id.
    """
    check(threads, errors)
    positions = column("fens", fens, fen_text)
    count = len(positions)
    names = column("ids", range(count) if ids is None else ids, str, count)
    texts = [""] * count if moves is None else column("moves", moves, moves_text, count)
    scores = [None] * count if cp is None else column("cp", cp, centipawns, count)
    lines = list(zip(names, positions, texts, scores, strict=True))
    call = (letters, explains(explain, effort), settings(engine), threads, effort)
    rows = rows_of(_native.tag(lines, bool(setup_move), bool(play_out), _keys(only), call))
    return [
        Record(text) if error is None else failure(text, f"{name}: {error}", errors)
        for name, (text, error) in zip(names, rows, strict=True)
    ]


def _keys(only: str | Iterable[str] | None) -> list[str]:
    if only is None:
        return []
    keys = only.split(",") if isinstance(only, str) else list(only)
    if not keys:
        raise ValueError("only names no theme; leave it out to get them all")
    return keys
