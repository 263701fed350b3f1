import type { Score } from "tactica/records";

/** The same score for the other side. */
export function negated(score: Score): Score {
  if ("cp" in score) return { cp: -score.cp };
  return "mate" in score ? { mated: score.mate } : { mate: score.mated };
}

/** `+2.7`, `−0.8`, `mate in 3` or `mated in 3` */
export function scoreText(score: Score): string {
  if ("mate" in score) return `mate in ${score.mate}`;
  if ("mated" in score) return score.mated === 0 ? "mated" : `mated in ${score.mated}`;
  const pawns = (Math.abs(score.cp) / 100).toFixed(1);
  return pawns === "0.0" ? pawns : `${score.cp > 0 ? "+" : "−"}${pawns}`;
}
