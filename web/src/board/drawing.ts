import type { Finding } from "tactica/records";

/** What an arrow means: a good move, a bad one, a threat against the viewer, or a relation between men. */
export type Tone = "good" | "bad" | "threat" | "plain";

export interface Arrow {
  from: string;
  to: string;
  tone: Tone;
  /** Its name in the key under the board. */
  meaning?: string;
}

/** What is drawn over a board. Each role of `marks` gets its own shape and colour. */
export interface Drawing {
  arrows?: Arrow[];
  marks?: Record<string, string[]>;
  /** A move's `?` or `!`, in the corner of its square. */
  glyph?: { square: string; text: string; tone: string };
}

export const arrowOf = (uci: string, tone: Tone, meaning?: string): Arrow => ({
  from: uci.slice(0, 2),
  to: uci.slice(2, 4),
  tone,
  meaning,
});

/** A finding, as it is drawn on the board after its move. */
export const drawingOf = (finding: Finding): Drawing => ({
  marks: finding.marks ?? finding.squares,
  arrows: finding.arrows?.map(([from, to]) => arrowOf(`${from}${to}`, "plain", "How the motif works")),
});

/** `backRank` as `back rank`. */
export const inWords = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
