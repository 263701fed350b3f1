import { useLayoutEffect, useState } from "preact/hooks";
import { Store, type Saved } from "./store";

export const store = new Store();

/** All that is saved. The component is drawn again when it changes, in this tab or another. */
export function useSaved(): Saved {
  const [saved, setSaved] = useState(store.state);
  useLayoutEffect(() => {
    setSaved(store.state);
    return store.subscribe(() => setSaved(store.state));
  }, []);
  return saved;
}
