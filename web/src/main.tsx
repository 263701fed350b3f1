import "./styles";
import { render } from "preact";
import { lastPlayer, resumeReview } from "./games/reviewing";
import { takeDrops } from "./intake/files";
import { App } from "./shell/App";
import { href, navigate } from "./shell/route";
import { askToLast } from "./store/lasting";

// A player who has games here comes back for those.
if (!location.hash && lastPlayer() !== undefined) navigate(href("games"), { replace: true });

const root = document.getElementById("app");
if (root) render(<App />, root);
takeDrops();
resumeReview();
askToLast();

// A browser offers no service worker to a page that is not served securely, nor in some private windows.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  navigator.serviceWorker
    .register("./offline.js")
    .catch((error) => console.warn("Tactica will not work offline.", error));
}
