"""Judging a move, and finding the threats in a position."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from tactica import _native
from tactica._call import Effort, rows_of
from tactica._engine import EngineOrPath, settings
from tactica._inputs import Moves, Position, fen_text, moves_text
from tactica._records import Record, record_of
from tactica._story import Message, read_messages


@dataclass(frozen=True, kw_only=True)
class _Answer:
    id: str
    fen: str
    note: str | None
    _text: str = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """A new dictionary of the answer, as the command line writes it with ``--to jsonl``."""
        keys: dict[str, Any] = json.loads(self._text)
        return keys


@dataclass(frozen=True, kw_only=True)
class Judgement(_Answer):
    """How good a move is, what punishes it, and what was better.

    Attributes:
        played: The move in UCI notation.
        played_san: The same in SAN.
        verdict: Its grade, by the winning chances that it gives up.
        unsure: Whether the searches disagree. The verdict is then the mildest that they allow.
        scores: The mover's scores with the ``best`` move and as ``played``.
        reason: What is wrong with it, such as ``"losesMaterial"`` or ``"positional"``.
        summary: What a coach would say of it.
        summary_messages: The same as messages.
        line: The move's own line, if nothing is wrong with it.
        refutation: The opponent's line, if something is.
        better: The line of the best move, if that is another.
    """

    played: str
    played_san: str
    verdict: Literal["best", "good", "inaccuracy", "mistake", "blunder"]
    unsure: bool
    scores: dict[str, dict[str, int]]
    reason: str | None
    summary: str
    summary_messages: list[Message] = field(repr=False)
    line: Record | None
    refutation: Record | None
    better: Record | None


@dataclass(frozen=True, kw_only=True)
class Threat:
    """A ``line`` that a side has if it is to move, and its ``gain`` in pawns. A mate is 1000."""

    gain: int
    score: dict[str, int]
    text: str
    messages: list[Message] = field(repr=False)
    line: Record


@dataclass(frozen=True, kw_only=True)
class Hanging:
    """A man that the move ``capture`` takes."""

    piece: str
    square: str
    capture: str
    text: str
    messages: list[Message] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Pinned:
    """A man that the piece on the square ``by`` pins to the man on the square ``to``."""

    piece: str
    square: str
    by: str
    to: str
    text: str
    messages: list[Message] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class SideThreats:
    """One side's threats, and its own men that are in danger.

    Attributes:
        in_check: Whether it is in check. It then cannot pass, so the other side has no threats.
        threats: What it wins by force if it is to move, the greatest gain first.
        hanging: Its men that the other side wins by taking.
        poisoned: Its men that hang by the count, but that it does not pay to take.
        pinned: Its men that shield their king or a better man.
    """

    in_check: bool
    threats: list[Threat]
    hanging: list[Hanging]
    poisoned: list[Hanging]
    pinned: list[Pinned]


@dataclass(frozen=True, kw_only=True)
class Threats(_Answer):
    """What each side threatens, and which men hang or are pinned."""

    white: SideThreats
    black: SideThreats


def judge(
    fen: Position,
    moves: Moves,
    setup_move: bool = False,
    *,
    effort: Effort = "normal",
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    id: str = "move",
) -> Judgement:
    """Says how good a move is, what punishes it, and what was better.

    The arguments are those of :func:`tag`. The first move is judged, or with ``setup_move`` the second.
    An ``effort`` of ``"quick"`` is a quarter of the default nodes, and ``"deep"`` four times as many.

    Raises:
        ValueError: The position or a move is bad, or the engine failed.

    >>> judge("6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - -", "Rb2").refutation
    <Record mate: Rd8#>
    """
    call = (letters, True, settings(engine), 1, effort)
    keys = _read(rows_of(_native.judge(id, fen_text(fen), moves_text(moves), bool(setup_move), call)))
    lines = {name: record_of(keys[name]) for name in ("line", "refutation", "better") if name in keys}
    return Judgement(
        unsure=keys.get("unsure", False),
        **_pick(keys, "id fen note _text played played_san verdict scores reason summary"),
        summary_messages=read_messages(keys["summary_messages"]),
        line=lines.get("line"),
        refutation=lines.get("refutation"),
        better=lines.get("better"),
    )


def threats(
    fen: Position,
    moves: Moves = None,
    *,
    effort: Effort = "normal",
    engine: EngineOrPath | None = None,
    letters: str | None = None,
    id: str = "position",
) -> Threats:
    """Says what each side threatens after any ``moves``, and which men hang or are pinned.

    Raises:
        ValueError: The position or a move is bad, or the engine failed.

    >>> threats("6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - -").white.threats[0].text
    'Rd8# is mate.'
    """
    call = (letters, True, settings(engine), 1, effort)
    keys = _read(rows_of(_native.threats(id, fen_text(fen), moves_text(moves), call)))
    return Threats(**_pick(keys, "id fen note _text"), white=_side(keys["white"]), black=_side(keys["black"]))


def _read(rows: list[tuple[str, str | None]]) -> dict[str, Any]:
    [(text, error)] = rows
    if error is not None:
        raise ValueError(error)
    return {**json.loads(text), "_text": text}


def _pick(keys: dict[str, Any], names: str) -> dict[str, Any]:
    return {name: keys.get(name) for name in names.split()}


def _told(keys: dict[str, Any], names: str) -> dict[str, Any]:
    return {**_pick(keys, names), "text": keys["text"], "messages": read_messages(keys["messages"])}


def _side(keys: dict[str, Any]) -> SideThreats:
    return SideThreats(
        in_check=keys["in_check"],
        threats=[Threat(**_told(it, "gain score"), line=record_of(it["line"])) for it in keys["threats"]],
        hanging=[Hanging(**_told(it, "piece square capture")) for it in keys["hanging"]],
        poisoned=[Hanging(**_told(it, "piece square capture")) for it in keys["poisoned"]],
        pinned=[Pinned(**_told(it, "piece square by to")) for it in keys["pinned"]],
    )
