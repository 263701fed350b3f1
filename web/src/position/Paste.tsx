import { parseSan } from "chessops/san";
import { useRef, useState } from "preact/hooks";
import { legalMove, positionOf, uciOf } from "../chess/position";
import { navigate } from "../shell/route";
import { messageOf } from "../ui/words";
import { positionHref } from "./address";
import { readPasted } from "./pasted";

/** One box for a FEN, a game, or a move to play in the position `fen`. What is pasted is read at once. */
export function Paste({ fen, onMove }: { fen: string; onMove: (uci: string) => void }) {
  const frame = useRef<HTMLDivElement>(null);
  const [text, setText] = useState("");
  const [said, setSaid] = useState<{ text: string; isError?: boolean }>();

  async function read(given: string) {
    const word = given.trim();
    const position = positionOf(fen);
    const move = parseSan(position, word.replaceAll("0", "O")) ?? legalMove(position, word);
    if (move && "from" in move) return void onMove(uciOf(position, move));
    if (/^[\w+#=-]{2,7}$/.test(word))
      throw new Error(`${word} is not a legal move here, or more than one man can make it.`);
    const { study, note } = await readPasted(given);
    navigate(positionHref(study));
    // The arrow keys are now wanted for the moves.
    frame.current?.focus({ preventScroll: true });
    return note;
  }

  function submit(given: string) {
    if (!given.trim()) return;
    read(given).then(
      (note) => {
        setText("");
        setSaid(note ? { text: note } : undefined);
      },
      (error) => setSaid({ text: messageOf(error), isError: true }),
    );
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    submit(text);
  }

  return (
    <div class="paste no-print" tabIndex={-1} ref={frame}>
      <textarea
        rows={1}
        aria-label="A FEN, a game or a move"
        placeholder="Paste a FEN or a game"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: { value }, inputType }) => {
          setText(value);
          setSaid(undefined);
          if (inputType === "insertFromPaste") submit(value);
        }}
      />
      <button onClick={() => submit(text)}>Show</button>
      {said && (
        <p class={said.isError ? "notice bad" : "notice"} role="alert">
          {said.text}
        </p>
      )}
    </div>
  );
}
