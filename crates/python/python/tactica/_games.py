"""Annotating and reviewing games, and making puzzles from them."""

import datetime
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TypeAlias, overload

from tactica import _native
from tactica._annotated import AnnotatedGame, Habits, read_game, read_habits
from tactica._call import Effort, check, check_counts, failure, opened, rows_of
from tactica._engine import EngineOrPath, settings
from tactica._inputs import key_list
from tactica._records import Failure, Moment, Puzzle, Weakness

Pgn: TypeAlias = str | bytes | os.PathLike[str]
Date: TypeAlias = datetime.date | str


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
    effort: Effort = ...,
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
    effort: Effort = ...,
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
    effort: Effort = "normal",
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
        effort: ``"quick"`` is a quarter of the default nodes, and ``"deep"`` four times as many.
        engine: A UCI engine, or its path. The default is the built-in search. With ``"none"``, only games
            that carry scores can show a miss.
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
    check(threads, errors)
    games = _games(pgn_text, encoding, player, last, since, until)
    call = (letters, bool(explain), settings(engine), threads, effort)
    rows = rows_of(_native.review(games, key_list(themes), bool(allowed), call))
    return [Moment(text) if error is None else failure(text, error, errors) for text, error in rows]


@overload
def annotate(
    pgn_text: Pgn,
    *,
    player: str | None = ...,
    last: int | None = ...,
    since: Date | None = ...,
    until: Date | None = ...,
    output: str | os.PathLike[str] | None = ...,
    effort: Effort = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    encoding: str | None = ...,
    threads: int | None = ...,
    errors: Literal["raise"] = ...,
) -> list[AnnotatedGame]: ...
@overload
def annotate(
    pgn_text: Pgn,
    *,
    player: str | None = ...,
    last: int | None = ...,
    since: Date | None = ...,
    until: Date | None = ...,
    output: str | os.PathLike[str] | None = ...,
    effort: Effort = ...,
    engine: EngineOrPath | None = ...,
    letters: str | None = ...,
    encoding: str | None = ...,
    threads: int | None = ...,
    errors: Literal["keep"],
) -> list[AnnotatedGame | Failure]: ...
def annotate(
    pgn_text: Pgn,
    *,
    player: str | None = None,
    last: int | None = None,
    since: Date | None = None,
    until: Date | None = None,
    output: str | os.PathLike[str] | None = None,
    effort: Effort = "normal",
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    errors: Literal["raise", "keep"] = "raise",
) -> list[AnnotatedGame] | list[AnnotatedGame | Failure]:
    """Gives each move of some games its verdict, each error its reason, and each game its turning point.

    The arguments and the errors are those of :func:`review`, but the ``engine`` cannot be ``"none"``.

    Args:
        player: Gives this player's games alone. Each then has the ``side`` that :func:`habits` needs.
        output: A file to write the games to as well, in the format of its extension: ``.pgn``, ``.html``,
            ``.jsonl`` or ``.txt``.

    >>> [game] = annotate("1. f3 e5 2. g4 Qh4# 0-1")
    >>> game.moves[game.turning_point].played_san
    'g4'
    """
    check(threads, errors)
    games = _games(pgn_text, encoding, player, last, since, until)
    call = (letters, True, settings(engine), threads, effort)
    path = None if output is None else Path(output)
    rows = rows_of(_native.annotate(games, path, call))
    return [read_game(text) if error is None else failure(text, error, errors) for text, error in rows]


def habits(games: Iterable[AnnotatedGame]) -> Habits:
    """How one player's errors come about, by phase, by colour, by the clock and over time.

    Args:
        games: What :func:`annotate` gave for that ``player``.

    Raises:
        ValueError: A game was annotated for no player.

    >>> habits(annotate('[Black "Me"] 1. e4 e5 2. Nf3 Qh4 3. Nxh4', player="Me")).habits[0].name
    'Moved a man to where it is taken'
    """
    return read_habits(_native.habits([_stored(game, AnnotatedGame, "annotated games") for game in games]))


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
    effort: Effort = ...,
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
    effort: Effort = ...,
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
    effort: Effort = "normal",
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    encoding: str | None = None,
    threads: int | None = None,
    errors: Literal["raise", "keep"] = "raise",
) -> list[Puzzle] | list[Puzzle | Failure]:
    """Makes puzzles with one good move at every step from games, each position once.

    The arguments and the errors are those of :func:`review`. The ``engine`` cannot be ``"none"``, since each
    move must be proved. With a ``player``, the puzzles are those that this player had on the board.

    >>> puzzles("1. f3 e5 2. g4 d5 *")
    [<Puzzle mate: Qh4#>]
    """
    check(threads, errors)
    games = _games(pgn_text, encoding, player, last, since, until)
    call = (letters, bool(explain), settings(engine), threads, effort)
    rows = rows_of(_native.puzzles(games, key_list(themes), call))
    return [Puzzle(text) if error is None else failure(text, error, errors) for text, error in rows]


def weaknesses(moments: Iterable[Moment]) -> list[Weakness]:
    """The motifs that one player missed or allowed, the greatest cost first.

    Args:
        moments: What :func:`review` gave for that ``player``, best with ``allowed=True``.

    >>> [weakness] = weaknesses(review('[White "Me"] 1. f3 e5 2. g4 Qh4#', player="Me", allowed=True))
    >>> weakness.theme, weakness.allowed
    ('mate', 1)
    """
    rows = _native.weaknesses([_stored(moment, Moment, "the moments of a review") for moment in moments])
    return [
        Weakness(theme=theme, missed=missed, allowed=allowed, cost=cost, weight=weight)
        for theme, missed, allowed, cost, weight in rows
    ]


def _games(
    pgn: Pgn,
    encoding: str | None,
    player: str | None,
    last: int | None,
    since: Date | None,
    until: Date | None,
) -> dict[str, object]:
    """Where the games are, and which of them are wanted, as the native module takes that."""
    check_counts(last=last)
    if isinstance(pgn, str):
        pgn, encoding = pgn.encode(), None
    start, end = (day.isoformat()[:10] if isinstance(day, datetime.date) else day for day in (since, until))
    source = ("pgn", pgn) if isinstance(pgn, bytes) else opened(pgn)
    return {
        "input": source,
        "encoding": encoding,
        "player": player,
        "last": last,
        "since": start,
        "until": end,
    }


def _stored(answer: object, kind: type[Moment | AnnotatedGame], wanted: str) -> str:
    if not isinstance(answer, kind):
        raise TypeError(f"expected {wanted}, not {type(answer).__name__}")
    return json.dumps(answer.to_dict())
