"""What the calls share: checks of their arguments, and their warnings and failures."""

import json
import warnings

from tactica._records import Failure


class InputWarning(UserWarning):
    """Something about the input that lost no line or game. The command prints the same words."""


def rows_of(answer: tuple[list[tuple[str, str | None]], list[str]]) -> list[tuple[str, str | None]]:
    """The rows of a native call. Its warnings are raised at the line that called the package."""
    rows, messages = answer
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
