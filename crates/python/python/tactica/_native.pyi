from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

_Answer: TypeAlias = tuple[list[tuple[str, str | None]], list[str], list[str]]
_Engine: TypeAlias = tuple[str, int | None, list[str], float | None]
_Call: TypeAlias = tuple[str | None, bool, _Engine | None, int | None, str]
_Input: TypeAlias = tuple[str, bytes] | Path
_Sheet: TypeAlias = tuple[str | None, int, tuple[int | None, int | None] | None, int]

__all__ = [
    "EngineError",
    "__version__",
    "annotate",
    "catalogue",
    "choose",
    "diagram",
    "estimate_rating",
    "habits",
    "homework",
    "judge",
    "puzzles",
    "review",
    "tag",
    "threats",
    "weaknesses",
]

__version__: str

class EngineError(ValueError): ...

def tag(
    lines: list[tuple[str, str, str, int | None]],
    setup_move: bool,
    play_out: bool,
    only: list[str],
    call: _Call,
) -> _Answer: ...
def review(games: Mapping[str, object], keys: list[str], allowed: bool, call: _Call) -> _Answer: ...
def annotate(games: Mapping[str, object], output: Path | None, call: _Call) -> _Answer: ...
def habits(games: list[str]) -> str: ...
def puzzles(games: Mapping[str, object], keys: list[str], call: _Call) -> _Answer: ...
def estimate_rating(record: str) -> int: ...
def weaknesses(moments: list[str]) -> list[tuple[str, int, int, float, float]]: ...
def choose(lines: _Input, stored: bool, asked: Mapping[str, object], call: _Call) -> _Answer: ...
def homework(
    review: _Input, puzzles: _Input | None, sheet: _Sheet, output: Path | None, call: _Call
) -> _Answer: ...
def judge(id: str, fen: str, moves: str, setup_move: bool, call: _Call) -> _Answer: ...
def threats(id: str, fen: str, moves: str, call: _Call) -> _Answer: ...
def catalogue() -> str: ...
def diagram(record: str) -> str: ...
