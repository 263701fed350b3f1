/** Small things that the browser remembers if it will, and that its tabs share. */

import { Watched } from "./watched";

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Gives whether the browser took it. */
export function remember(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function stored<T>(key: string): T | undefined {
  try {
    const value: unknown = JSON.parse(recall(key) ?? "");
    return value && typeof value === "object" ? (value as T) : undefined;
  } catch {
    return undefined;
  }
}

/** Plain data that outlasts a reload, and follows what another tab makes of it. */
export class Kept<T extends object> extends Watched<T | undefined> {
  /** Whether the browser refused the last change, which then holds in this tab for this visit. */
  isLost = false;

  constructor(private readonly key: string) {
    super(stored<T>(key));
    addEventListener("storage", (event) => event.key === key && super.set(stored<T>(key)));
  }

  override set(value: T | undefined): void {
    this.isLost = !remember(this.key, value && JSON.stringify(value));
    super.set(value);
  }

  /** Changes what is stored now, which a tab that slept may not have heard of. */
  change(change: (value: T) => T): void {
    const value = this.isLost ? this.value : stored<T>(this.key);
    this.set(value && change(value));
  }
}
