from pathlib import Path
from typing import TypeAlias

_Row: TypeAlias = tuple[str, str | None]
_Engine: TypeAlias = tuple[str, int | None, list[tuple[str, str]], float | None]

__all__ = ["EngineError", "__version__", "catalogue", "diagram", "review", "tag"]

__version__: str

class EngineError(ValueError): ...

def tag(
    lines: list[tuple[str, str, str, int | None]],
    setup_move: bool,
    play_out: bool,
    explain: bool,
    engine: _Engine | None,
    threads: int | None,
) -> list[_Row]: ...
def review(
    name: str,
    pgn: bytes | Path,
    encoding: str | None,
    player: str | None,
    explain: bool,
    engine: _Engine | None,
    threads: int | None,
) -> tuple[list[_Row], int]: ...
def catalogue() -> str: ...
def diagram(record: str) -> str: ...
