import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../chess/frames";
import { mirror, navigate } from "../shell/route";
import { type Study, positionHref, studyAt } from "./address";

/** Stepping through a game does not fill the browser's history. */
export const stepTo = (study: Study): void => navigate(positionHref(study), { replace: true });

/** While the board shows a line of the analysis, the address has `path` as moves that were tried. */
export function useMirror(study: Study, path?: Frame[]): void {
  const own = positionHref(study);
  const shown = path && positionHref(studyAt(study, path));
  const mirrored = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (shown) mirror(shown);
    else if (mirrored.current === location.hash) mirror(own);
    mirrored.current = shown && location.hash;
  }, [own, shown]);
}
