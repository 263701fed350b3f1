/** The board leaves the position under study to show a line of the analysis, and comes back. */

import { useState } from "preact/hooks";
import type { Finding } from "tactica/records";
import type { Frame } from "../chess/frames";
import { type Cursor, type Place, cursorAt, findingAt } from "./cursor";
import type { Told } from "./line";
import type { Ways } from "./Stepper";

export interface Preview {
  /** Where the board is, if that is in a line of the analysis. */
  cursor?: Cursor;
  finding?: Finding;
  /** The cursor for the moves of one line. */
  cursorOf: (told: Told) => Cursor;
  close: () => void;
}

/** A preview ends when `path` changes, or when it is stepped back to where its line starts. */
export function usePreview(path: Frame[]): Preview {
  const [state, setState] = useState<{ path: Frame[]; told: Told; place: Place }>();
  const open = state?.path === path ? state : undefined;
  const close = () => setState(undefined);

  function cursorOf(told: Told): Cursor {
    const at = path.length - 1;
    const resting = { path: told.line.frames[at] === path[at] ? told.line.frames : path, at };
    const place = open?.told === told ? open.place : resting;
    return cursorAt(told.line, place, (next) =>
      next.path[next.at] === path[next.at] ? close() : setState({ path, told, place: next }),
    );
  }

  const cursor = open && cursorOf(open.told);
  return { cursor, finding: cursor && findingAt(open.told.record, open.told.line, cursor), cursorOf, close };
}

export const waysAhead = ({ at, path, step }: Cursor): Ways =>
  at < path.length - 1 ? { ArrowRight: () => step(1), End: () => step(path.length) } : {};

/** The ways through the line that is on the board, if one is. */
export const waysOf = ({ cursor, close }: Preview): Ways | undefined =>
  cursor && { Home: close, ArrowLeft: () => cursor.step(-1), ...waysAhead(cursor) };

/** The frames up to the board's, if that is in a line. */
export const pathOf = ({ cursor }: Preview): Frame[] | undefined => cursor?.path.slice(0, cursor.at + 1);
