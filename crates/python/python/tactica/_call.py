"""What the calls share: checks of their arguments, and their warnings and failures."""

import json
import os
import warnings
from pathlib import Path
from typing import Literal, TypeAlias

from tactica._records import Failure

Effort: TypeAlias = Literal["quick", "normal", "deep"]

# Each row with its error, then the warnings, then every error.
Answer: TypeAlias = tuple[list[tuple[str, str | None]], list[str], list[str]]


class InputWarning(UserWarning):
    """Something about the input that lost no line or game. The command prints the same words."""


def rows_of(answer: Answer) -> list[tuple[str, str | None]]:
    """The rows of a native call. Its warnings are raised at the line that called the package."""
    rows, messages, _ = answer
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel=3)
    return rows


def check(threads: int | None, errors: str) -> None:
    check_counts(threads=threads)
    if errors not in ("raise", "keep"):
        raise ValueError(f'errors must be "raise" or "keep", not {errors!r}')


def check_counts(**counts: int | None) -> None:
    for name, count in counts.items():
        if count is not None and count < 1:
            raise ValueError(f"{name} must be at least 1, not {count}")


def failure(text: str, message: str, errors: str) -> Failure:
    if errors == "raise":
        raise ValueError(message)
    return Failure(**json.loads(text))


def explains(explain: bool | None, effort: Effort) -> bool:
    """Stories are told by default, unless the effort leaves no search for them."""
    return effort != "quick" if explain is None else bool(explain)


def opened(name: str | os.PathLike[str]) -> Path:
    """Raises an OSError of the right kind if a file cannot be read. A named pipe can be opened only once."""
    path = Path(name)
    if path.is_file() or not path.exists():
        path.open("rb").close()
    return path
