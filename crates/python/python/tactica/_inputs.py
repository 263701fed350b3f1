"""python-chess objects and data frame columns into plain values, without importing either library."""

import math
from collections.abc import Callable, Iterable
from typing import Any, Protocol, SupportsFloat, TypeAlias, TypeVar

T = TypeVar("T")


class Board(Protocol):
    """A ``chess.Board``."""

    def fen(self) -> str: ...


class Move(Protocol):
    """A ``chess.Move``."""

    def uci(self) -> str: ...


Position: TypeAlias = str | Board
Moves: TypeAlias = str | Move | Iterable[str | Move] | None


def _is_missing(value: object) -> bool:
    """Whether a value is an empty cell: ``None``, NaN or ``pandas.NA``."""
    return (
        value is None or (isinstance(value, float) and math.isnan(value)) or type(value).__name__ == "NAType"
    )


def fen_text(position: Position) -> str:
    """The FEN of a position. An empty cell gives an empty one, which is that row's error."""
    if isinstance(position, str):
        return position
    if _is_missing(position):
        return ""
    if not callable(getattr(position, "fen", None)):
        raise TypeError(f"a position is a FEN or a chess.Board, not {type(position).__name__}")
    variant = getattr(position, "uci_variant", "chess")
    if variant != "chess":
        raise ValueError(f'the board is of the variant "{variant}", and only chess and Chess960 are read')
    return position.fen()


def moves_text(moves: Moves) -> str:
    """The moves of a line as one string."""
    if isinstance(moves, str):
        return moves
    if _is_missing(moves):
        return ""
    return " ".join(map(_move_text, moves)) if isinstance(moves, Iterable) else _move_text(moves)


def _move_text(move: Any) -> str:
    if isinstance(move, str):
        return move
    if not callable(getattr(move, "uci", None)):
        raise TypeError(f"a move is a string or a chess.Move, not {type(move).__name__}")
    return str(move.uci())


def centipawns(cp: SupportsFloat | None) -> int | None:
    """An advantage as a whole number. A column with gaps holds its whole numbers as floats."""
    if cp is None or _is_missing(cp) or math.isnan(number := float(cp)):
        return None
    if not number.is_integer() or abs(number) >= 2**31:
        raise ValueError(f"cp must be a whole number of centipawns, not {cp!r}")
    return int(number)


def column(
    name: str, values: Iterable[Any], convert: Callable[[Any], T], length: int | None = None
) -> list[T]:
    """The values of an iterable, or of a pandas, Polars or Arrow column.

    Each is converted as it comes, because a generator may yield one board again and again.
    """
    if isinstance(values, str | bytes):
        raise TypeError(f"{name} must hold a value for each line, and is one string; for one line use tag()")
    to_list = getattr(values, "to_pylist", None) or getattr(values, "to_list", None)
    cells = [convert(value) for value in (to_list() if to_list else values)]
    if length is not None and len(cells) != length:
        raise ValueError(f"{name} has {len(cells)} values for {length} positions")
    return cells


def key_list(keys: str | Iterable[str]) -> list[str]:
    """One key or several, as a list."""
    return [keys] if isinstance(keys, str) else list(keys)
