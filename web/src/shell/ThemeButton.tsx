import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { recall, remember } from "../ui/kept";

const KEY = "tactica.theme";

/** Changes between light and dark. The page follows the system again once it is changed back to the system's. */
export function ThemeButton() {
  const [chosen, setChosen] = useState(() => recall(KEY));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? "";
  }, [chosen]);

  function change() {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const other = (chosen ?? system) === "dark" ? "light" : "dark";
    const next = other === system ? undefined : other;
    remember(KEY, next);
    setChosen(next);
  }

  return <IconButton icon="theme" label="Light or dark" onClick={change} />;
}
