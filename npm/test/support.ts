import { spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { UciPort } from "tactica";

/** White wins a bishop with g5 Nh5 Rxd5. */
export const DISTRACTION = "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1";

/** Black must see to the back rank. */
export const BACK_RANK = "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - - 0 1";

/** Morphy's game at the opera, and one on line 6 in which he is said to miss 2... Qh4#. */
export const GAMES = `[White "Morphy, Paul"]
[Black "Duke"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0

[White "</script><b>Player"]
[Black "paul morphy"]

1. f3 { [%eval -0.5] } e5 { [%eval -0.7] } 2. g4 { [%eval #-1] } d5 { [%eval -1.9] } (2... Qh4#) *
`;

export const TACTICA = process.env.TACTICA ?? fileURLToPath(new URL("../../target/debug/tactica", import.meta.url));

export const STOCKFISH = existsSync("/usr/games/stockfish") ? "/usr/games/stockfish" : "stockfish";

/** Runs `use` in a new folder that holds `files`. */
export function inFolder<T>(files: Record<string, string | Uint8Array>, use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "tactica-"));
  try {
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The records that the command writes. */
export function command(args: string[], files: Record<string, string | Uint8Array> = {}): Record<string, unknown>[] {
  const run = inFolder(files, (cwd) =>
    spawnSync(TACTICA, [...args, "--to", "jsonl"], { cwd, encoding: "utf8", maxBuffer: 2 ** 28 }),
  );
  if (run.status !== 0 && run.status !== 1) throw run.error ?? new Error(run.stderr);
  const lines = run.stdout.split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line) as Record<string, unknown>);
}

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

/** The program Stockfish, behind messages. */
export function stockfish(): UciPort & { end(): void } {
  const child = spawn(STOCKFISH);
  const lines = createInterface(child.stdout);
  return {
    postMessage: (text) => child.stdin.write(`${text}\n`),
    addEventListener(type, listener) {
      if (type === "error") child.on("error", listener);
      else
        lines.on("line", (data) => {
          listener({ data });
        });
    },
    end: () => child.kill(),
  };
}
