"""Tagging lines, reviewing games and making puzzles."""

import datetime
import json
import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, SupportsFloat, TypeAlias, overload

from tactica import _native
from tactica._engine import Engine, settings
from tactica._inputs import Moves, Position, centipawns, column, fen_text, key_list, moves_text
from tactica._records import Failure, Moment, Puzzle, Record, Weakness

EngineOrPath: TypeAlias = Engine | str | os.PathLike[str]
Pgn: TypeAlias = str | bytes | os.PathLike[str]
Date: TypeAlias = datetime.date | str


class InputWarning(UserWarning):
    """Something about the input that lost no line or game. The command prints the same words."""


def tag(
    fen: Position,
    moves: Moves = None,
    setup_move: bool = False,
    *,
    play_out: bool = False,
    only: str | Iterable[str] | None = None,
    explain: bool = True,
    cp: int | None = None,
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
        explain: Whether to find the summary and the steps. They take time, and change no label.
        cp: The solver's advantage in centipawns, for the themes that need a score.
        engine: A UCI engine, or its path.
        letters: The language of the piece letters, such as ``"de"``. The default is English.
        id: The record's id.

    Raises:
        ValueError: The position or a move is bad, or the engine failed.

    >>> tag("6k1/5ppp/8/8/8/8/8/3R2K1 w - -", "Rd8#")
    <Record mate: Rd8#>
    """
    line = (id, fen_text(fen), moves_text(moves), centipawns(cp))
    call = (letters, bool(explain), settings(engine), 1)
    [(text, error)] = _rows(_native.tag([line], bool(setup_move), bool(play_out), _keys(only), call))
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
    explain: bool = ...,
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
    explain: bool = ...,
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
    explain: bool = True,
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
    _check(threads, errors)
    positions = column("fens", fens, fen_text)
    count = len(positions)
    names = column("ids", range(count) if ids is None else ids, str, count)
    texts = [""] * count if moves is None else column("moves", moves, moves_text, count)
    scores = [None] * count if cp is None else column("cp", cp, centipawns, count)
    lines = list(zip(names, positions, texts, scores, strict=True))
    call = (letters, bool(explain), settings(engine), threads)
    rows = _rows(_native.tag(lines, bool(setup_move), bool(play_out), _keys(only), call))
    return [
        Record(text) if error is None else _failure(text, f"{name}: {error}", errors)
        for name, (text, error) in zip(names, rows, strict=True)
    ]


@overload
def review(
    pgn_text: Pgn,
    *,
    player: str | None = ...,
    allowed: bool = ...,
    last: int | None = ...,
    since: Date | None = ...,
    until: Date | None = ...,
    themes: str | Iterable[str] = ...,
    explain: bool = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    encoding: str | None = ...,
    threads: int | None = ...,
    errors: Literal["raise"] = ...,
) -> list[Moment]: ...
@overload
def review(
    pgn_text: Pgn,
    *,
    player: str | None = ...,
    allowed: bool = ...,
    last: int | None = ...,
    since: Date | None = ...,
    until: Date | None = ...,
    themes: str | Iterable[str] = ...,
    explain: bool = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    encoding: str | None = ...,
    threads: int | None = ...,
    errors: Literal["keep"],
) -> list[Moment | Failure]: ...
def review(
    pgn_text: Pgn,
    *,
    player: str | None = None,
    allowed: bool = False,
    last: int | None = None,
    since: Date | None = None,
    until: Date | None = None,
    themes: str | Iterable[str] = (),
    explain: bool = True,
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    errors: Literal["raise", "keep"] = "raise",
) -> list[Moment] | list[Moment | Failure]:
    """Finds the tactics that were found and missed in games, on all cores and without the GIL.

    Args:
        pgn_text: Games in PGN, or in Lichess's or Chess.com's JSON: a string or bytes, or the ``Path`` of a
            file, plain, ``.zst`` or ``.gz``.
        player: Gives this player's moments alone.
        allowed: Gives the tactics that the player allowed too. They have ``allowed_by``.
        last: Reviews only so many of the latest games.
        since: Reviews only games from this date on. A string may be a month or a year: ``"2024-11"``.
        until: Reviews only games up to the end of this date.
        themes: Gives only the moments that have this theme, or all of these.
        explain: Whether each moment gets a summary and steps.
        engine: A UCI engine, or its path. Without one, only games with ``[%eval]`` can show a miss.
        letters: The language of the piece letters, such as ``"de"``. The default is English.
        encoding: The encoding of bytes or a file that is not UTF-8.
        threads: How many threads work. The result is the same.
        errors: ``"raise"`` raises for the first bad game. ``"keep"`` puts a :class:`Failure` in its place.

    Raises:
        ValueError: A game, a date or a theme is bad, or the player's name fits nobody or several.
        OSError: The file cannot be opened.

    >>> review("1. f3 e5 2. g4 Qh4# 0-1")
    [<Moment Black found mate: Qh4#>]
    """
    _check(threads, errors)
    source, encoding = _games(pgn_text, encoding)
    narrowing = _narrowing(last, since, until, themes)
    call = (letters, bool(explain), settings(engine), threads)
    rows = _rows(_native.review(source, encoding, player, call, narrowing, bool(allowed)))
    return [Moment(text) if error is None else _failure(text, error, errors) for text, error in rows]


@overload
def puzzles(
    pgn_text: Pgn,
    *,
    player: str | None = ...,
    last: int | None = ...,
    since: Date | None = ...,
    until: Date | None = ...,
    themes: str | Iterable[str] = ...,
    explain: bool = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    encoding: str | None = ...,
    threads: int | None = ...,
    errors: Literal["raise"] = ...,
) -> list[Puzzle]: ...
@overload
def puzzles(
    pgn_text: Pgn,
    *,
    player: str | None = ...,
    last: int | None = ...,
    since: Date | None = ...,
    until: Date | None = ...,
    themes: str | Iterable[str] = ...,
    explain: bool = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    encoding: str | None = ...,
    threads: int | None = ...,
    errors: Literal["keep"],
) -> list[Puzzle | Failure]: ...
def puzzles(
    pgn_text: Pgn,
    *,
    player: str | None = None,
    last: int | None = None,
    since: Date | None = None,
    until: Date | None = None,
    themes: str | Iterable[str] = (),
    explain: bool = True,
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    errors: Literal["raise", "keep"] = "raise",
) -> list[Puzzle] | list[Puzzle | Failure]:
    """Makes puzzles with one good move at every step from games, each position once.

    The arguments and the errors are those of :func:`review`. Without an ``engine``, only what the built-in
    search proves is kept. With a ``player``, the puzzles are those that this player had on the board.

    >>> puzzles("1. f3 e5 2. g4 d5 *")
    [<Puzzle mate: Qh4#>]
    """
    _check(threads, errors)
    source, encoding = _games(pgn_text, encoding)
    call = (letters, bool(explain), settings(engine), threads)
    rows = _rows(_native.puzzles(source, encoding, player, call, _narrowing(last, since, until, themes)))
    return [Puzzle(text) if error is None else _failure(text, error, errors) for text, error in rows]


def weaknesses(moments: Iterable[Moment]) -> list[Weakness]:
    """The motifs that one player missed or allowed, the greatest weight first.

    Args:
        moments: What :func:`review` gave for that ``player``, best with ``allowed=True``.

    >>> [weakness] = weaknesses(review('[White "Me"] 1. f3 e5 2. g4 Qh4#', player="Me", allowed=True))
    >>> weakness.theme, weakness.allowed
    ('mate', 1)
    """
    rows = _native.weaknesses([_moment_text(moment) for moment in moments])
    return [
        Weakness(theme=theme, missed=missed, allowed=allowed, cost=cost, weight=weight)
        for theme, missed, allowed, cost, weight in rows
    ]


def catalogue() -> dict[str, str]:
    """The English template of every :class:`Message`, by its id. Blanks are in braces.

    >>> catalogue()["story.Checks"]
    '{move} gives check.'
    """
    templates: dict[str, str] = json.loads(_native.catalogue())
    return templates


def _rows(answer: tuple[list[tuple[str, str | None]], list[str]]) -> list[tuple[str, str | None]]:
    """The rows of a native call. Its warnings are raised at the line that called this module."""
    rows, messages = answer
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=3)
    return rows


def _games(pgn: Pgn, encoding: str | None) -> tuple[bytes | Path, str | None]:
    """The games as bytes or a path, and their encoding."""
    if isinstance(pgn, str):
        return pgn.encode(), None
    return pgn if isinstance(pgn, bytes) else Path(pgn), encoding


def _narrowing(
    last: int | None, since: Date | None, until: Date | None, themes: str | Iterable[str]
) -> tuple[int | None, str | None, str | None, list[str]]:
    if last is not None and last < 1:
        raise ValueError(f"last must be at least 1, not {last}")
    start, end = (day.isoformat()[:10] if isinstance(day, datetime.date) else day for day in (since, until))
    return last, start, end, key_list(themes)


def _moment_text(moment: Moment) -> str:
    if not isinstance(moment, Moment):
        raise TypeError(f"expected the moments of a review, not {type(moment).__name__}")
    return json.dumps(moment.to_dict())


def _check(threads: int | None, errors: str) -> None:
    if threads is not None and threads < 1:
        raise ValueError(f"threads must be at least 1, not {threads}")
    if errors not in ("raise", "keep"):
        raise ValueError(f'errors must be "raise" or "keep", not {errors!r}')


def _failure(text: str, message: str, errors: str) -> Failure:
    if errors == "raise":
        raise ValueError(message)
    return Failure(**json.loads(text))


def _keys(only: str | Iterable[str] | None) -> list[str]:
    if only is None:
        return []
    keys = only.split(",") if isinstance(only, str) else list(only)
    if not keys:
        raise ValueError("only names no theme; leave it out to get them all")
    return keys
