/** Small things that the browser remembers if it will. Nothing of the user's is lost with them. */

type Setting = "theme" | "player" | "reviewing";

export function recall(name: Setting): string | undefined {
  try {
    return localStorage.getItem(`tactica.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Setting, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`tactica.${name}`);
    else localStorage.setItem(`tactica.${name}`, value);
  } catch {
    // The store's own notice says that this browser saves nothing.
  }
}
