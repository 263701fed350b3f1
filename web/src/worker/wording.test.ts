import { readGames, tagFile } from "tactica";
import { expect, test } from "vitest";
import { messageOf } from "../ui/words";
import { inAppWords, lean } from "./wording";

const FEN = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";

async function asGames(contents: string | Uint8Array, name: string) {
  const said: string[] = [];
  const { failures } = await readGames(contents, { name, onWarning: (warning) => said.push(warning) });
  return [...said, ...failures.map(({ message }) => message)];
}

async function asPuzzles(contents: string | Uint8Array, name: string) {
  const said: string[] = [];
  for await (const record of tagFile(contents, { name })) if ("error" in record) said.push(record.message);
  return said;
}

test.each([
  [asGames, `FEN,Moves\n${FEN},Ra8#\n`, "a.csv", /add it in Training/],
  [asGames, "1. e4 e5 2. Sf3", "a.pgn", /K, Q, R, B and N/],
  [asGames, new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10]), "a.png", /something that is not text/],
  [asGames, new Uint8Array([0x31, 0, 0x2e, 0]), "a.pgn", /save it as UTF-8/],
  [asPuzzles, "name,age\nMorphy,47\n", "a.csv", /heading FEN/],
  [asPuzzles, `FEN,Moves\n${FEN},\n`, "a.csv", /give each position its moves/],
  [asPuzzles, "BZh91AY&SY", "a.csv.bz2", /unpack it first$/],
])("a refusal names no flag and no command, and prints no bytes: %#", async (read, contents, name, advice) => {
  const said = (await read(contents, name).catch((error) => [messageOf(error)])).map(inAppWords);
  expect(said.join("\n")).toMatch(advice);
  expect(said.filter((text) => /--|tactica|\ufffd/.test(text))).toEqual([]);
});

test("a note loses its flag, and goes if that was all of it", () => {
  expect(lean({ note: "the solver is mated; if it is so, say --no-setup-move" })).toEqual({
    note: "the solver is mated",
  });
  expect(lean({ note: "it is surer with --engine stockfish", messages: [1] })).toEqual({ messages: [] });
});
