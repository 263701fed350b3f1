"""Choosing lines from files or records, and setting homework."""

import json
import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TypeAlias

from tactica import _native
from tactica._call import Answer, Effort, InputWarning, check_counts, explains, opened
from tactica._engine import EngineOrPath, settings
from tactica._inputs import key_list
from tactica._records import Moment, Record

Lines: TypeAlias = str | os.PathLike[str] | Iterable[Record]
Ratings: TypeAlias = tuple[int | None, int | None]
Errors: TypeAlias = Literal["raise", "warn"]


def choose(
    lines: Lines,
    *,
    theme: str | Iterable[str] = (),
    headline: str | Iterable[str] = (),
    without: str | Iterable[str] = (),
    rating: Ratings | None = None,
    clean: bool = False,
    flawed: bool = False,
    like: str | Record | None = None,
    changed: bool | Literal["lichess", "all"] = False,
    sort: str | None = None,
    seed: int = 0,
    limit: int | None = None,
    stored: bool = False,
    play_out: bool = False,
    explain: bool | None = None,
    effort: Effort = "normal",
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
) -> list[Record]:
    """The lines that pass every test, from a file of any size. Only those that could pass are tagged.

    Args:
        lines: The path of a file in any format that the command reads, or records, which keep their labels.
        theme: A line must have all these themes.
        headline: Its headline must be one of these motifs.
        without: It may have none of these themes.
        rating: The least and the greatest ``Rating``; either may be ``None``. A missing one is estimated.
        clean: Only textbook examples, in which one motif does all the work.
        flawed: Only lines that are unsound, because a defence holds or a move throws the game away.
        like: An id, a FEN followed by its moves, or a record. Gives lines with its idea, nearest first.
        changed: Only lines whose labels differ from their ``Themes``, in Lichess's keys or in ``"all"``.
        sort: ``"rating"``, ``"length"``, ``"popularity"`` or ``"random"``; ``"-rating"`` is hardest first.
        seed: Decides a random order.
        limit: The most lines to give.
        stored: Whether the file is JSON Lines that Tactica wrote, whose labels are to be kept.
        errors: ``"raise"`` raises for the first bad line. ``"warn"`` gives an :class:`InputWarning` for each.

    The other arguments are those of :func:`tag_many`.

    Raises:
        ValueError: A line is bad, or the choice makes no sense.
        OSError: The file cannot be opened.

    >>> from tactica import tag
    >>> choose([tag("6k1/5ppp/8/8/8/8/8/3R2K1 w - -", "Rd8#")], headline=["mate", "fork"], clean=True)
    [<Record mate: Rd8#>]
    """
    _check(errors, rating, seed, limit=limit, threads=threads)
    source = _source("records", lines)
    stored = bool(stored) or not isinstance(source, Path)
    if stored and (play_out or effort != "normal" or engine is not None):
        raise ValueError("stored records are not tagged again, so play_out, effort and engine do not apply")
    asked = {
        "theme": key_list(theme),
        "headline": key_list(headline),
        "without": key_list(without),
        "rating": rating and tuple(rating),
        "clean": bool(clean),
        "flawed": bool(flawed),
        "like": " ".join([like.fen, *like.moves, *like.continuation]) if isinstance(like, Record) else like,
        "changed": "lichess" if changed is True else changed or None,
        "sort": sort,
        "seed": seed,
        "limit": limit,
        "play_out": bool(play_out),
    }
    call = (letters, explains(explain, effort), settings(engine), threads, effort)
    return _records(_native.choose(source, stored, asked, call), errors)


def homework(
    review: Lines,
    puzzles: Lines | None = None,
    *,
    output: str | os.PathLike[str] | None = None,
    title: str | None = None,
    limit: int = 12,
    rating: Ratings | None = None,
    seed: int = 0,
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    threads: int | None = None,
    errors: Errors = "raise",
) -> list[Record]:
    """A player's own errors, and puzzles on their weaknesses at their level, the easiest first.

    Each of their own has an ``exercise``. Their blunders are set if the review has ``allowed=True``.

    Args:
        review: The moments that :func:`review` gave for one player, or the path of their JSON Lines.
        puzzles: The path of a file of puzzles, or records. Without any, only the player's errors are set.
        output: A file to write the worksheet to, in the format of its extension. ``.html`` prints.
        title: The worksheet's title. The default names the player.
        limit: How many exercises to set, up to 60.
        rating: The least and the greatest rating of a puzzle. The default is the nearest to the player's.
        seed: Another number draws other exercises.
        engine: What checks each error before it is set. The default is the built-in search.
        errors: As for :func:`choose`.

    Raises:
        ValueError: A line is bad, or the review shows nothing to practise.
        OSError: A file cannot be opened or written.
    """
    _check(errors, rating, seed, limit=limit, threads=threads)
    answer = _native.homework(
        _source("review", review),
        None if puzzles is None else _source("puzzles", puzzles),
        (title, limit, rating and (rating[0], rating[1]), seed),
        None if output is None else Path(output),
        (letters, True, settings(engine), threads, "normal"),
    )
    return _records(answer, errors)


def _check(errors: str, rating: Ratings | None, seed: int, **counts: int | None) -> None:
    if errors not in ("raise", "warn"):
        raise ValueError(f'errors must be "raise" or "warn", not {errors!r}')
    if rating is not None and (len(rating) != 2 or any(not 0 <= (end or 0) < 2**16 for end in rating)):
        raise ValueError(f"rating must be a pair such as (1200, 1600) or (2000, None), not {rating!r}")
    if not 0 <= seed < 2**64:
        raise ValueError(f"seed must be from 0 to 2**64 - 1, not {seed}")
    check_counts(**counts)


def _source(name: str, lines: Lines) -> Path | tuple[str, bytes]:
    if isinstance(lines, str | os.PathLike):
        return opened(lines)
    return f"{name}.jsonl", "".join(map(_row, lines)).encode()


def _row(record: Record) -> str:
    if not isinstance(record, Record):
        raise TypeError(f"lines are a path or records, not {type(record).__name__}")
    return json.dumps(record.to_dict()) + "\n"


def _records(answer: Answer, errors: str) -> list[Record]:
    rows, messages, failures = answer
    if failures and errors == "raise":
        raise ValueError(failures[0])
    for message in failures + messages:
        warnings.warn(message, InputWarning, stacklevel=3)
    return [(Moment if "outcome" in json.loads(text) else Record)(text) for text, bad in rows if bad is None]
