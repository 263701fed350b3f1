import { useState } from "preact/hooks";
import { themes } from "tactica/records";
import { href } from "../shell/route";
import { Icon } from "../ui/Icon";
import { positionHref } from "./address";

/** The examples of these themes are offered on an empty board. */
const EXAMPLES = [themes.fork, themes.deflection, themes.smotheredMate];

export function Welcome() {
  return (
    <section class="card stack tight welcome no-print" aria-label="How to start">
      <h2>What is the tactic here?</h2>
      <p>
        Paste a position, a game or a link to one on Lichess, or move the pieces. Tactica shows the threats, tells the
        tactic step by step, and judges any move that you try.
      </p>
      <p class="row">
        <span class="label">Examples</span>
        {EXAMPLES.map(({ name, example }) => (
          <a class="button chip" href={positionHref({ fen: example?.fen ?? "", moves: [], ply: 0 })}>
            {name}
          </a>
        ))}
      </p>
      <p>
        Just played? <a href={href("games")}>Review your games</a> by your name on Lichess or Chess.com.
      </p>
    </section>
  );
}

/** Ways to change the position and to take it elsewhere. */
export function Actions({ fen, onEdit }: { fen: string; onEdit: () => void }) {
  const [copied, setCopied] = useState<{ fen: string; message: string }>();

  async function copy(what: string, text: string) {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ fen, message: `${what} is copied.` });
    } catch {
      setCopied({ fen, message: `The browser would not copy it: ${text}` });
    }
  }

  return (
    <div class="row position-actions no-print">
      <button class="quiet" onClick={onEdit}>
        <Icon name="hand" /> Set up
      </button>
      <button class="quiet" onClick={() => void copy("The link", location.href)}>
        <Icon name="link" /> Copy link
      </button>
      <button class="quiet" onClick={() => void copy("The FEN", fen)}>
        Copy FEN
      </button>
      <span class="muted" aria-live="polite">
        {copied?.fen === fen && copied.message}
      </span>
    </div>
  );
}
