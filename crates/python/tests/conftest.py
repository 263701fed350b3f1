"""The tests run against the installed module, and compare it with the built command."""

import json
import os
import subprocess
from pathlib import Path

import pytest

import tactica

ROOT = Path(__file__).parents[3]


@pytest.fixture
def cli():
    """Runs the command, and gives its records and its standard error."""
    binary = os.environ.get("TACTICA", ROOT / "target/debug/tactica")

    def run(*args):
        done = subprocess.run([binary, *args, "--to", "jsonl", "--explain"], capture_output=True, text=True)
        assert done.returncode in (0, 1), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    return run


@pytest.fixture
def stockfish():
    engine = tactica.Engine("stockfish")
    try:
        tactica.tag_many([], engine=engine)
    except tactica.EngineError as error:
        if "CI" in os.environ:
            raise
        pytest.skip(str(error))
    return engine


@pytest.fixture
def fake_engine(tmp_path):
    """Links the scripted engine under the name of a fault."""

    def link(fault):
        (tmp_path / fault).symlink_to(ROOT / "crates/engine/tests/fake-engine.sh")
        return tmp_path / fault

    return link


@pytest.fixture
def games():
    """A mate that was played, a game with no legal move on line 9, and a mate that was missed."""
    return (
        '[White "Légal"]\n[Black "Saint Brie"]\n\n'
        "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0\n\n",
        '[White "Saint Brie"]\n[Black "Légal"]\n\n1. Ke3 *\n\n',
        '[White "Légal"]\n[Black "Saint Brie"]\n\n'
        "1. f3 e5 {[%eval -0.7]} 2. g4 {[%eval #-1]} d5 {[%eval -1.9]} (2... Qh4#) *\n\n",
    )
