import { type ThemeEntry, themes } from "tactica/records";

const known = new Map<string, ThemeEntry>(Object.entries(themes));

/** A theme's name. One that a later version saved goes by its key. */
export const nameOf = (key: string): string => known.get(key)?.name ?? key;

export const definitionOf = (key: string): string | undefined => known.get(key)?.definition;
