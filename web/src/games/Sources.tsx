import { useState } from "preact/hooks";
import { receive } from "../intake/files";
import { running } from "../intake/news";
import { SITES, type SiteKey } from "../sites";
import { FileDrop } from "../ui/FileDrop";
import { useWatched } from "../ui/watched";
import { AMOUNTS, fetchByName } from "./fetching";

/** The two ways in which games come: by a user name, and in a file. */
export function Sources() {
  const [text, setText] = useState("");
  const [most, setMost] = useState<number>(AMOUNTS[0]);
  const isBusy = useWatched(running).length > 0;

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!isBusy) fetchByName(text, (event.submitter as HTMLButtonElement | null)?.value as SiteKey, most);
  }

  return (
    <section class="stack no-print" aria-label="Add games">
      <form class="card stack by-name" onSubmit={onSubmit}>
        <label class="stack tight">
          <strong>Your user name</strong>
          <input
            required
            autocapitalize="off"
            autocomplete="username"
            spellcheck={false}
            placeholder="A name, or a Lichess game’s link"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <div class="choices">
          {Object.entries(SITES).map(([key, { name }]) => (
            <button class="primary" value={key} aria-disabled={isBusy}>
              Fetch from {name}
            </button>
          ))}
          <select
            aria-label="How many games"
            value={most}
            onChange={(event) => setMost(Number(event.currentTarget.value))}
          >
            {AMOUNTS.map((amount) => (
              <option value={amount}>Latest {amount}</option>
            ))}
          </select>
        </div>
        <p class="muted">
          This asks {SITES.lichess.host} or {SITES.chesscom.host} for that player’s public games. The app contacts no
          other site, and these two only when you ask. It is not affiliated with either.
        </p>
      </form>
      <FileDrop label="Add a PGN file" onFiles={(files) => void receive(files, "games")}>
        Drop it anywhere, or choose it. It stays in this browser.
      </FileDrop>
    </section>
  );
}
