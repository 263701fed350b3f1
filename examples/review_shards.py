"""Reviews PGN shards on Dask, and writes the moments of each to a Parquet file.

    python examples/review_shards.py shards/*.pgn.zst --out moments --engine none

A shard whose file is there already is skipped, so after a failure run the same command again. On a cluster,
every worker needs tactica and pyarrow, and must see the shards and the output folder at the same paths.

Exit status: 0 if all was read, 1 if a game or a shard was not, 2 if the job could not run.
"""

import argparse
import json
import sys
import uuid
from collections import Counter
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from distributed import Client, LocalCluster, as_completed

import tactica

# Fixed, so that a shard with no moments has the same columns as the rest.
SCHEMA = pa.schema(
    [
        *(
            (name, pa.string())
            for name in ("id", "game", "player", "color", "outcome", "played", "basis", "fen")
        ),
        ("ply", pa.int32()),
        *((name, pa.list_(pa.string())) for name in ("moves", "headline", "themes")),
        ("source", pa.map_(pa.string(), pa.string())),
        # Evidence differs in shape from motif to motif, so these two are JSON.
        ("motifs", pa.string()),
        ("scores", pa.string()),
        # A game that could not be read is a row with this and an id alone.
        ("error", pa.string()),
    ]
)

# Bounds the memory that rows take as Python objects.
ROWS_A_GROUP = 20_000


def row(result: tactica.Moment | tactica.Failure) -> dict[str, Any]:
    """A moment or an error in the columns of the schema."""
    record = result.to_dict()
    return record | {key: json.dumps(record[key]) for key in ("motifs", "scores") if key in record}


def review_shard(shard: Path, target: Path, engine: str | None) -> tuple[int, int]:
    """Writes one shard's file, and gives the number of its moments and of its errors."""
    # Dask runs a task on each core already.
    results = tactica.review(shard, explain=False, engine=engine, threads=1, errors="keep")
    # The file gets its name only when it is whole. Until then a leading dot hides it from Parquet readers.
    partial = target.with_name(f".{target.name}.{uuid.uuid4().hex}")
    try:
        with pq.ParquetWriter(partial, SCHEMA, compression="zstd") as writer:
            for start in range(0, len(results), ROWS_A_GROUP):
                rows = [row(result) for result in results[start : start + ROWS_A_GROUP]]
                writer.write_table(pa.Table.from_pylist(rows, SCHEMA))
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
    errors = sum(isinstance(result, tactica.Failure) for result in results)
    return len(results) - errors, errors


def review_shards(client: Client, targets: dict[Path, Path], engine: str | None) -> bool:
    """Reviews each shard into its target, and says whether all was read."""
    shards = {
        client.submit(review_shard, shard, target, engine, pure=False): shard
        for shard, target in targets.items()
    }
    is_complete = True
    for future in as_completed(shards):
        try:
            moments, errors = future.result()
        except Exception as error:  # One bad shard, or a lost worker, must not stop the others.
            print(f"{shards[future]}: failed: {error}", file=sys.stderr)
            is_complete = False
        else:
            print(f"{shards[future]}: {moments} moments, {errors} errors", flush=True)
            is_complete &= errors == 0
    return is_complete


def main() -> int:
    """Runs the command."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("shards", nargs="+", type=Path, help="PGN files, plain, .zst or .gz")
    parser.add_argument("--out", required=True, type=Path, help="the folder for the Parquet files")
    parser.add_argument(
        "--engine",
        help="a UCI engine that every worker has, such as stockfish, or none to go by the games' own scores "
        "and moves alone, which is far quicker (default: the built-in search)",
    )
    parser.add_argument("--scheduler", help="a Dask scheduler's address (default: a cluster on this machine)")
    parser.add_argument(
        "--workers", type=int, help="the size of the cluster on this machine (default: all cores)"
    )
    args = parser.parse_args()

    targets = {shard.absolute(): args.out.absolute() / f"{shard.name}.parquet" for shard in args.shards}
    for target, count in Counter(targets.values()).items():
        if count > 1:
            parser.error(f"{count} shards have the same name, and would all be written to {target}")
    pending = {shard: target for shard, target in targets.items() if not target.exists()}
    print(f"{len(targets) - len(pending)} of {len(targets)} shards are done already", flush=True)
    if not pending:
        return 0
    args.out.mkdir(parents=True, exist_ok=True)

    if args.scheduler:
        with Client(args.scheduler) as client:
            return 0 if review_shards(client, pending, args.engine) else 1
    local = LocalCluster(
        n_workers=args.workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )
    with local, Client(local) as client:
        return 0 if review_shards(client, pending, args.engine) else 1


if __name__ == "__main__":
    sys.exit(main())
