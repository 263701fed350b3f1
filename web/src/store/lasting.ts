/** Asks the browser not to clear the saved data when it runs short of space. */

import { Watched } from "../ui/watched";
import { store } from "./saved";
import { isEmpty } from "./store";

/** The browser's answer, once it has given one. */
export const isLasting = new Watched<boolean | undefined>(undefined);

/** It is asked as soon as there is something to lose. A page that is not served securely has nobody to ask. */
export function askToLast(): void {
  const ask = async () => isLasting.set(isSecureContext && (await navigator.storage.persist()));
  const unsubscribe = store.subscribe(() => {
    if (isEmpty(store.state)) return;
    unsubscribe();
    void ask();
  });
  addEventListener("appinstalled", () => void ask());
}
