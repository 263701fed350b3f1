import { useRef, useState } from "preact/hooks";
import { navigate } from "../shell/route";
import { useRevealed } from "../ui/reveal";
import { Watched, useWatched } from "../ui/watched";
import { messageOf } from "../ui/words";
import { positionHref } from "./address";
import { readPasted } from "./pasted";

/** What was said of the last text, and the position or the address to which that applies. It outlives a change of the view. */
const remark = new Watched<{ text: string; isError?: boolean; fen?: string; address?: string } | undefined>(undefined);

/** One box for a FEN, a game, a link, or moves to play in the position `fen`. What is pasted is read at once. */
export function Paste({ fen, onMoves }: { fen: string; onMoves: (...moves: string[]) => void }) {
  const frame = useRef<HTMLDivElement>(null);
  const [text, setText] = useState("");
  const [isBusy, setBusy] = useState(false);
  const last = useWatched(remark);
  const said = last?.fen === fen || last?.address === location.hash ? last : undefined;
  const notice = useRevealed<HTMLParagraphElement>(said?.isError && said);

  async function submit(given: string) {
    if (!given.trim()) return;
    setBusy(true);
    try {
      const read = await readPasted(given, fen);
      setText((now) => (now === given ? "" : now));
      if ("moves" in read) return onMoves(...read.moves);
      const { study, note } = read;
      navigate(positionHref(study));
      remark.set(note ? { text: note, address: location.hash } : undefined);
      // The arrow keys are now wanted for the moves.
      frame.current?.focus({ preventScroll: true });
    } catch (error) {
      remark.set({ text: messageOf(error), isError: true, fen });
    } finally {
      setBusy(false);
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    void submit(text);
  }

  /** A paste takes the place of a text that was refused, of which the box may show only the end. */
  function onPaste({ currentTarget }: { currentTarget: HTMLTextAreaElement }) {
    if (last?.isError) currentTarget.select();
  }

  return (
    <div class="paste no-print" tabIndex={-1} ref={frame} aria-busy={isBusy}>
      <textarea
        rows={1}
        aria-label="A FEN, a game, a link or moves"
        placeholder="FEN, game or Lichess link"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
        onInput={({ currentTarget: { value }, inputType }) => {
          setText(value);
          remark.set(undefined);
          if (inputType === "insertFromPaste") void submit(value);
        }}
      />
      <button onClick={() => void submit(text)}>Show</button>
      {said && (
        <p class={said.isError ? "notice bad" : "notice"} role="alert" ref={notice}>
          {said.text}
        </p>
      )}
    </div>
  );
}
