"""What annotating a game returns, and what is counted from it."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from tactica._records import HabitKey, Record, record_of
from tactica._story import Message, read_messages

Side = Literal["white", "black"]


@dataclass(frozen=True, kw_only=True)
class AnnotatedMove:
    """One move of a game, beside the best one.

    Attributes:
        ply: Its index in the game, from 0.
        color: The side that made it.
        played: The move in UCI notation.
        played_san: The same in SAN.
        fen: The position after it.
        verdict: Its grade, by the winning chances that it gives up.
        best: The best move in UCI notation, which is the one played unless another scores more.
        best_san: The same in SAN.
        scores: The mover's scores with the ``best`` move and as ``played``.
        eval: White's score after it.
        chances: The same as winning chances, from -1 to 1.
        phase: The phase in which it was made.
        unsure: Whether the searches disagree. The verdict is then the mildest that they allow.
        glyph: Its mark, if it is an error or was hard to find.
        hard: Why it was hard to find, if it was.
        clock: The seconds that were left after it, if the game has clocks.
        spent: The seconds that it took, if the clocks tell.
        short_of_time: Whether it was made with little time left.
        reason: What is wrong with it, such as ``"losesMaterial"`` or ``"positional"``.
        habit: How a mistake or a blunder came about, if the board shows that.
        repeats: The ply of an earlier error, if this one only allows or misses the same tactic again.
        summary: What a coach would say of it, if it has a glyph.
        summary_messages: The same as messages.
        line: The move's own line, if it was hard to find.
        refutation: The opponent's line after an error, unless that ends the game.
        better: The line of the best move, in place of an error.
    """

    ply: int
    color: Side
    played: str
    played_san: str
    fen: str
    verdict: Literal["best", "good", "inaccuracy", "mistake", "blunder"]
    best: str
    best_san: str
    scores: dict[str, dict[str, int]]
    eval: dict[str, int]
    chances: float
    phase: Literal["opening", "middlegame", "endgame"]
    unsure: bool = False
    glyph: Literal["!", "?!", "?", "??"] | None = None
    hard: Literal["onlyMove", "sacrifice"] | None = None
    clock: float | None = None
    spent: float | None = None
    short_of_time: bool = False
    reason: str | None = None
    habit: HabitKey | None = None
    repeats: int | None = None
    summary: str | None = None
    summary_messages: list[Message] = field(default_factory=list, repr=False)
    line: Record | None = None
    refutation: Record | None = None
    better: Record | None = None


@dataclass(frozen=True, kw_only=True)
class AnnotatedGame:
    """A game with a verdict on each move, and how it was decided.

    Attributes:
        id: Where the game starts, as ``name:line``.
        fen: Its first position.
        result: Its result, as PGN has it.
        accuracy: From 0 to 100 by Lichess's formula, for each side that has moved.
        phases: The ply at which the ``middlegame`` and the ``endgame`` begin, if the game has them.
        summary: How it was decided, in two or three sentences.
        summary_messages: The same as messages.
        moves: Its moves, in order.
        source: Its tags.
        side: The side of the ``player``, if one was named.
        time: When it was played, in seconds since 1970, if its tags say.
        turning_point: The ply of the error that decided it, if one did.
    """

    id: str
    fen: str = field(repr=False)
    result: Literal["1-0", "0-1", "1/2-1/2", "*"]
    accuracy: dict[Side, float]
    phases: dict[str, int] = field(repr=False)
    summary: str
    summary_messages: list[Message] = field(repr=False)
    moves: list[AnnotatedMove] = field(repr=False)
    source: dict[str, str] = field(repr=False)
    side: Side | None = None
    time: int | None = field(default=None, repr=False)
    turning_point: int | None = None
    _text: str = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """A new dictionary of the game, as the command line writes it with ``--to jsonl``."""
        keys: dict[str, Any] = json.loads(self._text)
        return keys


@dataclass(frozen=True, kw_only=True)
class Habit:
    """One way in which a player's errors come about.

    Each split gives its parts a ``count`` of such errors and the ``moves`` that were played.

    Attributes:
        habit: Its key.
        name: Its name for people.
        count: How many errors came of it.
        cost: The expected points that they gave away, a win being 1.
        phases: The split into ``opening``, ``middlegame`` and ``endgame``.
        colors: The split into ``white`` and ``black``.
        text: The differences that chance does not explain. It may be empty.
        messages: The same as messages.
        clock: The split into ``short`` and ``ample`` time, if any game has clocks.
        periods: The split into ``earlier`` and ``later`` games, if enough have a date.
        trend: Whether it is changing, if the games are enough to tell.
    """

    habit: HabitKey
    name: str
    count: int
    cost: float
    phases: dict[str, dict[str, int]]
    colors: dict[str, dict[str, int]]
    text: str
    messages: list[Message] = field(repr=False)
    clock: dict[str, dict[str, int]] | None = None
    periods: dict[str, dict[str, int]] | None = None
    trend: Literal["better", "worse", "steady"] | None = None


@dataclass(frozen=True, kw_only=True)
class Habits:
    """How one player's errors come about.

    Attributes:
        games: The games that were counted.
        moves: The player's moves in them.
        errors: The mistakes and blunders among those. One that only repeats another is not counted.
        summary: What holds of all the habits.
        summary_messages: The same as messages.
        habits: Those that came up, the greatest count first.
    """

    games: int
    moves: int
    errors: int
    summary: str
    summary_messages: list[Message] = field(repr=False)
    habits: list[Habit]


def read_game(text: str) -> AnnotatedGame:
    keys = _told(json.loads(text), "summary_messages")
    return AnnotatedGame(**{**keys, "moves": [_move(move) for move in keys["moves"]]}, _text=text)


def read_habits(text: str) -> Habits:
    keys = _told(json.loads(text), "summary_messages")
    return Habits(**{**keys, "habits": [Habit(**_told(habit, "messages")) for habit in keys["habits"]]})


def _move(keys: dict[str, Any]) -> AnnotatedMove:
    lines: dict[str, Any] = {
        name: record_of(keys[name]) for name in ("line", "refutation", "better") if name in keys
    }
    return AnnotatedMove(**(_told(keys, "summary_messages") | lines))


def _told(keys: dict[str, Any], messages: str) -> dict[str, Any]:
    return {**keys, messages: read_messages(keys.get(messages, []))}
