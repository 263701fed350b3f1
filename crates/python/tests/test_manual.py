import re
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[3] / "docs/python.md"
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_in_the_manual_holds(example, request):
    assert "assert" in example
    if "stockfish" in example:
        request.getfixturevalue("stockfish")
    exec(example, {})
