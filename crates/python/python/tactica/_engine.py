"""How to run a UCI engine."""

import os
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TypeAlias


@dataclass(frozen=True)
class Engine:
    """The settings of a UCI engine. Each call that is given them runs one process a thread, and ends them.

    Args:
        path: The program. A bare name is looked for on the search path, then in ``/usr/games``.
            ``"builtin"`` is Tactica's own search, which has no options and starts no process.
            ``"none"`` has a review do without even that.
        nodes: The nodes for each search. The default depends on the call and its ``effort``.
        options: UCI options, such as ``{"Hash": 64}``.
        timeout: The seconds that one answer may take. The default is 10, and 1 for every 20,000 nodes.
    """

    path: str | os.PathLike[str]
    _: KW_ONLY
    nodes: int | None = None
    options: Mapping[str, str | int | bool] = field(default_factory=dict)
    timeout: float | None = None

    def __post_init__(self) -> None:
        if self.nodes is not None and not 1 <= self.nodes < 2**63:
            raise ValueError(f"nodes must be a positive whole number of 63 bits at most, not {self.nodes}")
        if self.timeout is not None and not self.timeout > 0:
            raise ValueError(f"timeout must be positive, not {self.timeout}")


EngineOrPath: TypeAlias = Engine | str | os.PathLike[str]


def settings(engine: EngineOrPath | None) -> tuple[str, int | None, list[str], float | None] | None:
    """An engine or its path, as the native module takes it."""
    if engine is None:
        return None
    if not isinstance(engine, Engine):
        engine = Engine(engine)
    options = [f"{name}={value}" for name, value in engine.options.items()]
    return os.fspath(engine.path), engine.nodes, options, engine.timeout
