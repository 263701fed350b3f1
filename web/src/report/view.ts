/** What the reader has chosen to see. It lives in the address, so it can be bookmarked and Back undoes it. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Entry, isHomework, isReview, OUTCOMES, themes } from "./data";

/** In the list of themes, the records that could not be read. No key has a space. */
export const ERRORS = "not read";

export interface View {
  theme: string;
  outcome: string;
  search: string;
  /** Whether a motif must be the headline. */
  headline: boolean;
  training: boolean;
  /** From 1. */
  page: number;
}

/** A review's chart counts headlines, so its filter does too. Homework opens with its solutions hidden. */
const DEFAULT: View = { theme: "", outcome: "", search: "", headline: isReview, training: isHomework, page: 1 };

function read(): View {
  const address = new URLSearchParams(location.hash.slice(1));
  const flag = (name: "headline" | "training") => (address.has(name) ? address.get(name) === "true" : DEFAULT[name]);
  const theme = address.get("theme") ?? "";
  return {
    theme: theme === ERRORS || themes.has(theme) ? theme : "",
    outcome: OUTCOMES.find((outcome) => isReview && outcome === address.get("outcome")) ?? "",
    search: address.get("search") ?? "",
    headline: flag("headline"),
    training: flag("training"),
    page: Number.parseInt(address.get("page") ?? "", 10) || 1,
  };
}

function addressOf(view: View): string {
  const chosen = Object.entries(view).filter(([name, value]) => value !== DEFAULT[name as keyof View]);
  return `#${new URLSearchParams(chosen.map(([name, value]) => [name, String(value)])).toString()}`;
}

export function keepAddress(address: string, how: "pushState" | "replaceState"): void {
  try {
    history[how](null, "", address);
  } catch {
    // A preview in a sandboxed frame has no address to keep.
  }
}

/** Changes some choices, and goes to the first page unless one is named. */
export type Choose = (change: Partial<View>) => void;

export function useView(): [View, Choose] {
  const [view, setView] = useState(read);
  const wasTyping = useRef(false);
  useLayoutEffect(() => {
    const follow = () => {
      wasTyping.current = false;
      setView(read());
    };
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function choose(change: Partial<View>) {
    const next = { ...view, page: 1, ...change };
    const isTyping = Object.keys(change).join() === "search";
    setView(next);
    if (addressOf(next) === addressOf(view)) return;
    keepAddress(addressOf(next), isTyping && wasTyping.current ? "replaceState" : "pushState");
    wasTyping.current = isTyping;
  }
  return [view, choose];
}

export const isMotif = (theme: string): boolean => themes.get(theme)?.class === "motif";

function keysOf({ record, error }: Entry, { theme, headline }: View): readonly string[] {
  if (!record) return error === undefined ? [] : [ERRORS];
  if (!headline || !isMotif(theme)) return record.themes;
  // A review counts a moment once, under the first motif of its headline.
  return isReview ? record.headline.slice(0, 1) : record.headline;
}

export function passes(entry: Entry, view: View): boolean {
  const { theme, outcome, search } = view;
  const texts = () => [entry.id, entry.error, ...(entry.players ?? []), ...entry.details.map(([, value]) => value)];
  return (
    (!theme || keysOf(entry, view).includes(theme)) &&
    (!outcome || entry.outcome === outcome) &&
    (!search || texts().join("\n").toLowerCase().includes(search.trim().toLowerCase()))
  );
}
