"""The Dask example, on a cluster of local processes that listens on loopback alone."""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from distributed import LocalCluster

EXAMPLE = Path(__file__).parents[3] / "examples/review_shards.py"


def run(*args):
    return subprocess.run([sys.executable, EXAMPLE, *args], capture_output=True, text=True, timeout=600)


def records(path):
    decode = {"motifs": json.loads, "scores": json.loads, "source": dict}
    return [
        {key: decode[key](cell) if key in decode else cell for key, cell in row.items() if cell is not None}
        for row in pq.read_table(path).to_pylist()
    ]


@pytest.fixture
def shards(games, tmp_path):
    texts = {"a.pgn.gz": games[0] * 3 + games[2], "b.pgn.gz": "".join(games), "quiet.pgn.gz": "1. e4 e5 *\n"}
    for name, text in texts.items():
        (tmp_path / name).write_bytes(gzip.compress(text.encode()))
    return [tmp_path / name for name in texts]


def test_each_shard_has_the_commands_moments_and_a_rerun_skips_it(cli, shards, tmp_path):
    out = tmp_path / "moments"
    first = run(*shards, "--out", out, "--workers", "2", "--engine", "none")
    assert first.returncode == 1, first.stderr
    assert "b.pgn.gz: 2 moments, 1 errors" in first.stdout
    files = sorted(out.iterdir())
    assert [file.name for file in files] == [f"{shard.name}.parquet" for shard in shards]
    columns = pq.read_schema(files[0]).names
    for shard, file in zip(shards, files, strict=True):
        expected, _ = cli("review", shard, "--engine", "none")
        assert records(file) == [{key: row[key] for key in columns if key in row} for row in expected]
    assert pq.read_table(out).num_rows == 7

    whole, written = records(files[0]), files[1].stat().st_mtime_ns
    files[0].unlink()
    second = run(*shards, "--out", out, "--workers", "1", "--engine", "none")
    assert second.returncode == 0, second.stderr
    assert "2 of 3 shards are done already" in second.stdout
    assert (records(files[0]), files[1].stat().st_mtime_ns) == (whole, written)


def test_a_failed_shard_leaves_no_file_and_stops_no_other(shards, tmp_path):
    out = tmp_path / "moments"
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        done = run(tmp_path / "absent.pgn", shards[0], "--out", out, "--scheduler", cluster.scheduler_address)
    assert done.returncode == 1
    assert "absent.pgn: failed" in done.stderr
    assert [file.name for file in out.iterdir()] == ["a.pgn.gz.parquet"]


def test_shards_of_one_name_are_refused(tmp_path):
    done = run(tmp_path / "may/1.pgn", tmp_path / "june/1.pgn", "--out", tmp_path / "moments")
    assert done.returncode == 2
    assert "same name" in done.stderr
