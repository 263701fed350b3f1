const TERMS = {
  Found: "The opponent's move gave the player a tactic, and the player played it or a move that does as well.",
  Missed: "The player had a tactic, and made a worse move or went wrong after its first.",
  Allowed: "The player's move gave the opponent a tactic, whether or not the opponent saw it.",
  Accuracy: "How close the moves were to the best ones, from 0 to 100, by the formula that Lichess publishes.",
  Scores:
    "How the game stands, in pawns: +1.0 is about a pawn ahead, and −3.0 a piece behind. From 0.5 it is a small " +
    "advantage, from 1.5 a clear one, and from 3 a winning one. In a sentence, a score is for the side whose move it follows.",
  "Points lost":
    "What the misses and the allowed tactics cost in expected result, where a win is 1 point and a draw half. " +
    "A move that did as well as the tactic costs nothing, nor does a tactic allowed in a game that was lost already.",
};

/** What the words and the numbers of a review mean. */
export function Glossary() {
  return (
    <details class="glossary">
      <summary>What do “allowed” and the scores mean?</summary>
      <dl>
        {Object.entries(TERMS).map(([term, meaning]) => (
          <>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}
