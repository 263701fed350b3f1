import "./shell.css";
import type { ComponentChildren } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { Games } from "../games/Games";
import { Intake } from "../intake/Intake";
import { Position } from "../position/Position";
import { StoreNotice } from "../store/StoreNotice";
import { Training } from "../training/Training";
import { messageOf } from "../ui/words";
import { EngineName, EngineNotice } from "./Engine";
import { type Route, SCREENS, type Screen, href, useRoute } from "./route";
import { ThemeButton } from "./ThemeButton";

const VIEWS = { position: Position, games: Games, training: Training };

/** Keeps a screen that cannot be drawn from taking the others with it. It is tried again at the next address. */
function Guarded({ route, children }: { route: Route; children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  const latest = useRef(reset);
  latest.current = reset;
  useLayoutEffect(() => () => latest.current(), [route]);
  if (!error) return children;
  return (
    <p class="notice bad" role="alert">
      This cannot be shown: {messageOf(error)}. <a href={href(route.screen)}>Start this screen again</a>
    </p>
  );
}

export function App() {
  const route = useRoute();
  const { screen } = route;
  const main = useRef<HTMLElement>(null);
  // Each tab returns to where it was left.
  const visited = useRef<Partial<Record<Screen, string>>>({}).current;
  visited[screen] = href(screen, Object.fromEntries(route.params));
  const isFirst = useRef(true);

  useLayoutEffect(() => {
    document.title = `${SCREENS[screen]} · Tactica`;
    if (!isFirst.current) main.current?.focus({ preventScroll: true });
    isFirst.current = false;
    scrollTo(0, 0);
  }, [screen]);

  const View = VIEWS[screen];
  return (
    <>
      <header class="bar no-print">
        <span class="brand">
          <img src="./icon.svg" alt="" width={28} height={28} />
          <span>Tactica</span>
        </span>
        <nav aria-label="Screens">
          {(Object.keys(SCREENS) as Screen[]).map((name) => (
            <a href={(name !== screen && visited[name]) || href(name)} aria-current={name === screen && "page"}>
              {SCREENS[name]}
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main class="stack" ref={main} tabIndex={-1}>
        <StoreNotice />
        <EngineNotice />
        <Intake />
        <Guarded route={route}>
          <View />
        </Guarded>
      </main>
      <footer class="foot muted">
        <EngineName />
        <span class="no-print">
          No other site is contacted, unless you fetch games from Lichess or Chess.com.{" "}
          <a href="./LICENSES.txt">Licences</a>
        </span>
      </footer>
    </>
  );
}
