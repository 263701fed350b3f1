import { useState } from "preact/hooks";
import type { Frame } from "../chess/frames";
import type { Finding } from "tactica/records";
import type { Line, Shown } from "./line";

/** A frame of a line or of one of its branches, and the finding that was chosen there. */
export interface Place {
  path: Frame[];
  at: number;
  finding?: Finding;
}

export interface Cursor extends Place {
  frame: Frame;
  isOnLine: boolean;
  go: (place: Place) => void;
  /** Moves along the path. Going back out of a branch joins the line again. */
  step: (by: number) => void;
}

/** A cursor at `place`, which moves by calling `go`. */
export function cursorAt(line: Line, place: Place, go: (place: Place) => void): Cursor {
  const frame = place.path[place.at];
  if (!frame) throw new RangeError(`a line of ${place.path.length} frames has no frame ${place.at}`);

  function step(by: number) {
    const at = Math.max(0, Math.min(place.at + by, place.path.length - 1));
    if (at !== place.at) go({ path: place.path[at] === line.frames[at] ? line.frames : place.path, at });
  }

  return { ...place, frame, isOnLine: frame === line.frames[place.at], go, step };
}

/** Where a viewer is. It returns to `opening` whenever that is another object. */
export function useCursor(line: Line, opening: Place): Cursor {
  const [moved, setMoved] = useState<{ opening: Place; place: Place }>();
  return cursorAt(line, moved?.opening === opening ? moved.place : opening, (place) => setMoved({ opening, place }));
}

/** The finding to draw: the one that was chosen, else that move's own for `theme`, else its most important. */
export function findingAt(record: Shown, line: Line, cursor: Cursor, theme?: string): Finding | undefined {
  const here = record.motifs.filter(({ ply }) => cursor.isOnLine && line.start + ply + 1 === cursor.at);
  return cursor.finding ?? here.find(({ motif }) => motif === theme) ?? here[0];
}
