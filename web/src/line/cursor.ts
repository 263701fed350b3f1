import { useState } from "preact/hooks";
import type { Frame } from "../chess/frames";
import type { Finding } from "../record";
import type { Line } from "./line";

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

/** Where a viewer is. It returns to `opening` whenever that is another object. */
export function useCursor(line: Line, opening: Place): Cursor {
  const [moved, setMoved] = useState<{ opening: Place; place: Place }>();
  const place = moved?.opening === opening ? moved.place : opening;
  const frame = place.path[place.at];
  if (!frame) throw new RangeError(`a line of ${place.path.length} frames has no frame ${place.at}`);
  const go = (next: Place) => setMoved({ opening, place: next });

  function step(by: number) {
    const at = Math.max(0, Math.min(place.at + by, place.path.length - 1));
    if (at !== place.at) go({ path: place.path[at] === line.frames[at] ? line.frames : place.path, at });
  }

  return { ...place, frame, isOnLine: frame === line.frames[place.at], go, step };
}
