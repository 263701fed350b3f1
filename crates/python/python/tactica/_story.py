"""A line told move by move, and the messages behind each text."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from tactica import _native


@dataclass(frozen=True, kw_only=True)
class Message:
    """A sentence in a form that can be translated.

    Attributes:
        id: Its key in :func:`catalogue`.
        args: What fills each blank of the template: moves as ``san``, ``men``, a ``gain`` or a ``score``.
    """

    id: str
    args: dict[str, dict[str, Any]]


@dataclass(frozen=True, kw_only=True)
class Variation:
    """Moves off the line, cut where their point is plain.

    Attributes:
        kind: The question that it answers. A threat and a danger follow a pass at ``ply - 1``.
        ply: The index that its first move would have had.
        moves: Its moves in UCI notation.
    """

    kind: Literal["threat", "defence", "try", "danger"]
    ply: int
    moves: list[str]


@dataclass(frozen=True, kw_only=True)
class Step:
    """One move of the line: what it does, and the variations that show why.

    Attributes:
        ply: The move: an index into the record's moves, followed by its continuation.
        text: What a coach would say of it.
        messages: The same as messages.
        motif: The key of the finding that tells what the move does, if one does.
        variations: At most three.
    """

    ply: int
    text: str
    messages: list[Message]
    motif: str | None
    variations: list[Variation]


def catalogue() -> dict[str, str]:
    """The English template of every :class:`Message`, by its id. Blanks are in braces.

    >>> catalogue()["story.Checks"]
    '{move} gives check.'
    """
    templates: dict[str, str] = json.loads(_native.catalogue())
    return templates


def read_messages(entries: list[dict[str, Any]]) -> list[Message]:
    return [Message(id=entry["id"], args=entry["args"]) for entry in entries]


def read_step(entry: dict[str, Any]) -> Step:
    return Step(
        ply=entry["ply"],
        text=entry["text"],
        messages=read_messages(entry["messages"]),
        motif=entry.get("motif"),
        variations=[
            Variation(kind=shown["kind"], ply=shown["ply"], moves=shown["moves"])
            for shown in entry.get("variations", [])
        ],
    )
