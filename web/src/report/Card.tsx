import { opposite } from "chessops/util";
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { Diagram } from "../board/Diagram";
import { numbered, play } from "../chess/frames";
import { isChess960, positionOf, sideName, turnOf } from "../chess/position";
import { LineViewer } from "../line/LineViewer";
import { Stage } from "../ui/Stage";
import { type Entry, hasLine, type Lined, nameOf, themes } from "./data";
import { arrowsOf, differs, isPunished, Played, spoilingOf } from "./Played";
import { captionOf, Source } from "./Source";

interface Props<E = Entry> {
  entry: E;
  /** The theme that the reader asked for, on whose finding the card opens and stays. */
  theme: string;
  onTheme: (key: string) => void;
}

const TONES: Record<string, string> = {
  found: "good",
  best: "good",
  good: "good",
  allowed: "warn",
  inaccuracy: "warn",
  unplayed: "",
};

function Heading({ entry, turn }: { entry: Entry; turn?: string }) {
  const badge = entry.outcome ?? entry.verdict;
  return (
    <>
      <header>
        <h2>
          <span class="number">{entry.number}</span> {entry.title ?? "Could not be read"}{" "}
          {badge && <span class={`badge ${TONES[badge] ?? "bad"}`}>{badge}</span>}{" "}
          {entry.scores && <span class="muted scores">{entry.scores}</span>}
        </h2>
        <p class="source muted">
          <bdi>{captionOf(entry)}</bdi>
          {turn && ` · ${turn}`}
        </p>
      </header>
      {entry.story && (
        <p class="story">
          <bdi>{entry.story[0]}</bdi>
          {entry.story[1]}
        </p>
      )}
      {entry.exercise && (
        <p class="story">
          {entry.exercise.prompt} {entry.exercise.answer}
        </p>
      )}
      {entry.remark && <p class="story">{entry.remark}</p>}
    </>
  );
}

function analysisOf(fen: string, side: string): string {
  const variant = isChess960(positionOf(fen)) ? "chess960" : "standard";
  return `https://lichess.org/analysis/${variant}/${fen.replaceAll(" ", "_")}?color=${side}`;
}

function LineCard({ entry, theme, onTheme }: Props<Lined>) {
  const { fen, setup, steps = [] } = entry.record;
  const [isTold, setTold] = useState(false);
  // The remark on a judged move tells its line already.
  const record = useMemo(
    () => ({ ...entry.record, ...(!isTold && { steps: [] }), ...(entry.verdict && { summary: "" }) }),
    [entry, isTold],
  );
  const led = useMemo(() => setup && play(setup.fen, setup.move), [setup]);
  const before = useMemo(
    () => (setup && led && isPunished(entry) ? [{ fen: setup.fen }, led] : undefined),
    [entry, setup, led],
  );
  const spoilt = useMemo(() => spoilingOf(entry), [entry]);
  const solver = turnOf(fen);
  const side = isPunished(entry) ? opposite(solver) : solver;
  const turn = entry.kind ? undefined : `${sideName(solver)} to move${led ? `, after ${numbered(led.move)}` : ""}`;
  return (
    <LineViewer
      isCompact
      record={record}
      nameOf={nameOf}
      theme={theme}
      opensOn={differs(entry) || (entry.kind === "threat" && !theme) ? "start" : "finding"}
      orientation={side}
      before={before}
      startDrawing={arrowsOf(entry)}
      spoilt={spoilt}
      header={(line, cursor) => (
        <>
          <Heading entry={entry} turn={turn} />
          <Played entry={entry} line={line} cursor={cursor} />
        </>
      )}
      footer={(_, cursor) => (
        <>
          <p class="themes row">
            {record.themes.map((key) => (
              <button class="chip" title={themes.get(key)?.definition} onClick={() => onTheme(key)}>
                {nameOf(key)}
              </button>
            ))}
          </p>
          <div class="more">
            {steps.length > 0 && (
              <button class="link" aria-pressed={isTold} onClick={() => setTold(!isTold)}>
                Step by step
              </button>
            )}
            <a
              href={analysisOf(cursor.frame.fen, side)}
              target="_blank"
              rel="noreferrer"
              title="Analyse this position on Lichess"
            >
              Lichess ↗
            </a>
            <Source entry={entry} />
          </div>
        </>
      )}
    />
  );
}

/** One record. A fault in drawing it is kept to its card. */
export function Card({ entry, ...rest }: Props) {
  const [fault] = useErrorBoundary() as [Error | undefined, unknown];
  const error = entry.error ?? (fault && `Its board could not be drawn: ${fault.message}`);
  const words = (
    <>
      <Heading entry={entry} />
      {error && (
        <p class="notice bad">
          <bdi>{error}</bdi>
        </p>
      )}
      {entry.note && <p class="notice">{entry.note}</p>}
      <Source entry={entry} />
    </>
  );
  return (
    <article class="entry card" aria-label={`${entry.number}. ${entry.title ?? "Could not be read"}`}>
      {hasLine(entry) && !fault ? (
        <LineCard entry={entry} {...rest} />
      ) : entry.position ? (
        <Stage isCompact board={<Diagram fen={entry.position} orientation={turnOf(entry.position)} coordinates />}>
          {words}
        </Stage>
      ) : (
        <div class="stack">{words}</div>
      )}
    </article>
  );
}
