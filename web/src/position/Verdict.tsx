import type { Judgement } from "tactica/records";
import { type Played, numbered } from "../chess/frames";
import { sideName } from "../chess/position";
import { scoreText } from "../chess/score";
import { Moves } from "../line/Moves";
import type { Told } from "./analysis";
import type { Preview } from "./preview";

const VERDICTS: Record<Judgement["verdict"], { name: string; tone: string }> = {
  best: { name: "Best move", tone: "good" },
  good: { name: "Good move", tone: "good" },
  inaccuracy: { name: "Inaccuracy", tone: "warn" },
  mistake: { name: "Mistake", tone: "bad" },
  blunder: { name: "Blunder", tone: "bad" },
};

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
  judgement: Judgement;
  better?: Told;
  refutation?: Told;
  preview: Preview;
}

/** How good the last move was, what punishes it and what was better. */
export function Verdict({ move, judgement, better, refutation, preview }: Props) {
  const { name, tone } = VERDICTS[judgement.verdict];
  const { best, played } = judgement.scores;
  const isBest = judgement.verdict === "best";
  return (
    <section class="card stack tight" aria-label="Verdict">
      <div class="row spread">
        <h2>
          {numbered(move)} <span class={`badge ${tone}`}>{name}</span>
        </h2>
        {!move.san.endsWith("#") && (
          <span class="muted" title="Scores are in pawns">
            {sideName(move.color)}: {scoreText(played)}
            {!isBest && `, at best ${scoreText(best)}`}
          </span>
        )}
      </div>
      <p>{judgement.summary}</p>
      {judgement.note && <p class="muted">{judgement.note}</p>}
      {refutation && <LineRow label="Refutation" told={refutation} preview={preview} />}
      {better && <LineRow label={judgement.reason ? "Better" : "Best"} told={better} preview={preview} />}
    </section>
  );
}
