import { expect, test } from "vitest";
import { factsOf } from "./tags";

test.each([
  [{ Date: "2024.11.??", TimeControl: "180+2", Opening: "Vienna Game" }, ["2024-11", "3+2", "Vienna Game"]],
  [{ ECOUrl: "https://www.chess.com/openings/Queens-Gambit-Declined-3.e3-Nf6" }, ["Queens Gambit Declined"]],
  [{ ECOUrl: "https://www.chess.com/openings/Giuoco-Piano-Game...6.c3-O-O" }, ["Giuoco Piano Game"]],
  [{ Date: "????.??.??", TimeControl: "-", ECOUrl: "https://www.chess.com/openings/Undefined" }, []],
])("the tags %j are told as %j", (tags, facts) => {
  expect(factsOf(tags)).toEqual(facts);
});
