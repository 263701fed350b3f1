import assert from "node:assert/strict";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { readGames, review, tagFile, weaknesses, type Contents, type Progress, type ReviewOptions } from "tactica";
import { all, DISTRACTION, GAMES } from "./support.js";

const SHEET = `Id;FEN;Moves\r\nRéti;${DISTRACTION};g5 Nh5 Rxd5\r\n`;

async function reviewed(options: ReviewOptions) {
  return (await all(review(GAMES, { engine: "none", ...options }))).filter((it) => "game" in it);
}

test("a file is read in each format, and as people save it", async () => {
  const files: [Contents, string?][] = [
    [SHEET],
    [Buffer.from(`\ufeff${SHEET}`, "utf16le")],
    [Buffer.from(SHEET, "latin1"), "latin1"],
    [new Uint8Array(gzipSync(SHEET)).buffer],
    [JSON.stringify([{ id: "Réti", fen: DISTRACTION, moves: "g5 Nh5 Rxd5" }])],
    [`[PuzzleId "Réti"]\n[FEN "${DISTRACTION}"]\n\n1. g5 Nh5 2. Rxd5 *`],
    [`${DISTRACTION.slice(0, -4)} id "Réti"; pv g5 Nh5 Rxd5;`],
  ];
  for (const [contents, encoding] of files) {
    const records = await all(tagFile(contents, { encoding }));
    assert.deepEqual(
      records.map((it) => [it.id, "error" in it ? it.error : it.headline]),
      [["Réti", ["distraction"]]],
    );
  }
});

test("a bad record has its file, line and cause, and nothing else is lost", async () => {
  const [, bad, last] = await all(tagFile(`${SHEET}b;${DISTRACTION};Qh5\nc;${DISTRACTION};g5\n`, { name: "a.csv" }));
  assert.ok(bad && "error" in bad);
  assert.deepEqual([bad.id, bad.file, bad.line, bad.message], ["b", "a.csv", 3, `a.csv:3: ${bad.error}`]);
  assert.match(bad.error, /Qh5/);
  assert.ok(last && "san" in last);
});

test("a file of which nothing can be read is refused by name", async () => {
  const zstd = new Uint8Array([0x28, 0xb5, 0x2f, 0xfd, 0]);
  await assert.rejects(all(tagFile(zstd, { name: "a.zst" })), { name: "InputError", message: /^a.zst: .*zstd/ });
  await assert.rejects(readGames(SHEET, { name: "a.csv" }), { name: "InputError", message: /^a.csv: .*not games/ });
  await assert.rejects(readGames(new Uint8Array(2 ** 28 + 1)), /limit of 256 MiB/);
  await assert.rejects(all(review('[White "Player"]\n\n1. e4 *\n\n'.repeat(100_001))), /limit of 100000 games/);
});

test("games come with their players, their faults and their warnings", async () => {
  const warnings: string[] = [];
  const file = `${GAMES}\n[White "Duke"]\n\n1. e5 *\n\n[White "Duke"]\n\n1. e4 -- 2. d4 *\n`;
  const { games, players, failures } = await readGames(file, { name: "a.pgn", onWarning: (it) => warnings.push(it) });
  assert.deepEqual(
    games.map(({ id, san }) => [id, san.at(-1)]),
    [
      ["a.pgn:1", "Rd8#"],
      ["a.pgn:6", "d5"],
      ["a.pgn:15", "e4"],
    ],
  );
  assert.deepEqual(players.slice(0, 2), [
    { name: "Duke", games: 2 },
    { name: "Morphy, Paul", games: 2 },
  ]);
  assert.deepEqual(
    failures.map(({ id, line }) => [id, line]),
    [["a.pgn:11", 13]],
  );
  assert.match(warnings.join(), /^a.pgn:15: ply 2 is a null move/);
  assert.deepEqual((await all(review(file, { name: "a.pgn", engine: "none" })))[2], failures[0]);
});

test("a player's missed mate is a weakness, and so is the opponent's allowing it", async () => {
  for (const [player, side, missed] of [
    ["Morphy", "black", 1],
    ["</script><b>Player", "white", 0],
  ] as const) {
    const games = await reviewed({ player, allowed: true, skip: ["input:1"] });
    assert.deepEqual(
      games.map((it) => [it.game.id, it.side]),
      [["input:6", side]],
    );
    const found = await weaknesses(games.flatMap((it) => it.moments));
    assert.deepEqual(
      found.map((it) => [it.motif, it.missed, it.allowed]),
      [["mate", missed, 1 - missed]],
    );
  }
  await assert.rejects(reviewed({ player: "Nobody" }), /neither White nor Black in 2 games/);
  await assert.rejects(reviewed({ allowed: true }), /name the player/);
});

test("progress rises within a game, and ends at the total", async () => {
  const heard: Progress[] = [];
  await reviewed({ engine: "builtin", nodes: 1000, onProgress: (it) => heard.push(it) });
  assert.ok(heard.every(({ done }, index) => done >= (heard[index - 1]?.done ?? 0)));
  assert.ok(heard.some(({ done }) => done > 0 && done < 1));
  assert.deepEqual(heard.at(-1), { done: 2, total: 2 });
});

test("a signal from another task stops a long review", async () => {
  const stop = new AbortController();
  const onProgress = () =>
    setTimeout(() => {
      stop.abort();
    });
  await assert.rejects(all(review(`${GAMES}\n`.repeat(500), { signal: stop.signal, onProgress })), {
    name: "AbortError",
  });
});
