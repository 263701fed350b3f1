import { readFileSync } from "node:fs";
import { charToRole } from "chessops/util";
import type { Plugin } from "vite";

const SPRITE = new URL("../../crates/render/assets/pieces.svg", import.meta.url);
const ID = "virtual:pieces.css";

/** Makes a style sheet of the pieces that the diagrams use, with a rule for each man under chessground's class names. */
export function pieces(): Plugin {
  return {
    name: "pieces",
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load(id) {
      if (id !== `\0${ID}`) return null;
      const men = readFileSync(SPRITE, "utf8").matchAll(/^<g id="tactica-([wb])([pnbrqk])".*$/gm);
      return Array.from(men, ([drawing, side, letter = ""]) => {
        const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 45 45'>${drawing}</svg>`;
        const address = `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[#<>]/g, encodeURIComponent)}`;
        return `:is(.board,.pieces) .${side === "w" ? "white" : "black"}.${charToRole(letter)}{background-image:url("${address}")}`;
      }).join("\n");
    },
  };
}
