from pathlib import Path
from typing import TypeAlias

_Answer: TypeAlias = tuple[list[tuple[str, str | None]], list[str]]
_Engine: TypeAlias = tuple[str, int | None, list[str], float | None]
_Call: TypeAlias = tuple[str | None, bool, _Engine | None, int | None]

__all__ = ["EngineError", "__version__", "catalogue", "diagram", "review", "tag"]

__version__: str

class EngineError(ValueError): ...

def tag(
    lines: list[tuple[str, str, str, int | None]], setup_move: bool, play_out: bool, call: _Call
) -> _Answer: ...
def review(pgn: bytes | Path, encoding: str | None, player: str | None, call: _Call) -> _Answer: ...
def catalogue() -> str: ...
def diagram(record: str) -> str: ...
