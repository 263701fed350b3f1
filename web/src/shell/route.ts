/** The screen and what it shows are in the address, after the `#`, so that no server needs to know them. */

import { Watched, useWatched } from "../ui/watched";

export const SCREENS = { position: "A position", games: "My games", training: "Training" };
export type Screen = keyof typeof SCREENS;

export interface Route {
  screen: Screen;
  params: URLSearchParams;
}

function current(): Route {
  const [, name = "", query] = /^#\/(\w+)\??(.*)/.exec(location.hash) ?? [];
  return { screen: Object.hasOwn(SCREENS, name) ? (name as Screen) : "position", params: new URLSearchParams(query) };
}

const route = new Watched(current());
addEventListener("hashchange", () => route.set(current()));

export const useRoute = (): Route => useWatched(route);

/** The address of a screen. Slashes and commas stay as they are, so that a FEN and moves can be read in it. */
export function href(screen: Screen, params: Record<string, string | undefined> = {}): string {
  const given = Object.entries(params).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = new URLSearchParams(given).toString().replace(/%2F|%2C/g, decodeURIComponent);
  return `#/${screen}${query && "?"}${query}`;
}

/** With `replace`, Back does not return to the address that is left. */
export function navigate(address: string, { replace = false } = {}): void {
  if (address !== location.hash) history[replace ? "replaceState" : "pushState"](null, "", address);
  route.set(current());
}

/** Puts what a screen shows already into the address, for a link to be copied, and does not draw it again. */
export function mirror(address: string): void {
  if (address !== location.hash) history.replaceState(null, "", address);
}

export const screenNow = (): Screen => route.value.screen;
