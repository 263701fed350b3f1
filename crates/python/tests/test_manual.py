import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
EXAMPLES = {
    f"{page.stem}-{number}": example
    for page in sorted(ROOT.glob("docs/*.md"))
    for number, example in enumerate(
        re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL), start=1
    )
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_in_the_manual_holds(name, request, tmp_path, monkeypatch):
    example = EXAMPLES[name]
    assert "assert" in example
    if "stockfish" in example:
        request.getfixturevalue("stockfish")
    monkeypatch.chdir(shutil.copytree(ROOT / "crates/cli/tests/cli/samples", tmp_path / "samples"))
    exec(example, {})
