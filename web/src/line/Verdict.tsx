import type { ComponentChildren } from "preact";
import type { Judgement } from "tactica/records";
import { type Arrow, arrowOf } from "../board/drawing";
import { type Played, numbered } from "../chess/frames";
import { sideName } from "../chess/position";
import { scoreText } from "../chess/score";
import { useRevealed } from "../ui/reveal";
import type { Told } from "./line";
import { Moves } from "./Moves";
import type { Preview } from "./preview";

export const VERDICTS: Record<Judgement["verdict"], { name: string; tone: string }> = {
  best: { name: "Best move", tone: "good" },
  good: { name: "Good move", tone: "good" },
  inaccuracy: { name: "Inaccuracy", tone: "warn" },
  mistake: { name: "Mistake", tone: "bad" },
  blunder: { name: "Blunder", tone: "bad" },
};

/** What the judge says of one move, and an annotated game of each. */
export type Judged = Pick<Judgement, "played" | "verdict" | "scores"> &
  Partial<Pick<Judgement, "summary" | "note" | "reason" | "refutation" | "better">>;

/** For the position after an error: the move, the reply that punishes it, and what was better. */
export function errorArrows({ played, reason, refutation, better }: Judged): Arrow[] | undefined {
  if (!reason) return undefined;
  const [reply, best] = [refutation?.moves[0], better?.moves[0]];
  return [
    arrowOf(played, "bad", "Played"),
    ...(reply ? [arrowOf(reply, "threat", refutation?.headline.length ? "Punishes it" : "Best reply")] : []),
    ...(best ? [arrowOf(best, "good", "Better")] : []),
  ];
}

/** A line of the analysis in one row. */
export function LineRow({ label, told, preview }: { label: string; told: Told; preview: Preview }) {
  return (
    <p class="variation">
      <span class="label">{label}</span>
      <Moves path={told.line.frames} from={told.line.start + 1} cursor={preview.cursorOf(told)} />
    </p>
  );
}

interface Props {
  move: Played;
  judged: Judged;
  better?: Told;
  refutation?: Told;
  preview: Preview;
  children?: ComponentChildren;
}

/** How good a move was, what punishes it and what was better. */
export function Verdict({ move, judged, better, refutation, preview, children }: Props) {
  const { name, tone } = VERDICTS[judged.verdict];
  const { best, played } = judged.scores;
  const words = useRevealed<HTMLDivElement>(judged);
  return (
    <section class="card stack tight verdict" aria-label="Verdict">
      <div class="stack tight" ref={words}>
        <div class="row spread">
          <h2>
            {numbered(move)} <span class={`badge ${tone}`}>{name}</span>
          </h2>
          {!move.san.endsWith("#") && (
            <span class="muted" title="Scores are in pawns">
              {sideName(move.color)}: {scoreText(played)}
              {scoreText(best) !== scoreText(played) && `, at best ${scoreText(best)}`}
            </span>
          )}
        </div>
        {judged.summary && <p>{judged.summary}</p>}
      </div>
      {judged.note && <p class="muted">{judged.note}</p>}
      {refutation && <LineRow label="Refutation" told={refutation} preview={preview} />}
      {better && <LineRow label={judged.reason ? "Better" : "Best"} told={better} preview={preview} />}
      {children}
    </section>
  );
}
