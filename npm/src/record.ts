// Generated from `tactica schema` by `scripts/types.ts`.

/**
 * One line of JSON Lines output.
 */
export type Row = Tagged | Failure | Judgement | Threats | Annotated | Moment | Habits;
export type Theme =
  | "mate"
  | "underPromotion"
  | "doubleCheck"
  | "windmill"
  | "greekGift"
  | "stalemate"
  | "perpetualCheck"
  | "zugzwang"
  | "breakthrough"
  | "discoveredAttack"
  | "xRayAttack"
  | "interference"
  | "desperado"
  | "attraction"
  | "skewer"
  | "fork"
  | "overloading"
  | "deflection"
  | "trappedPiece"
  | "pin"
  | "capturingDefender"
  | "distraction"
  | "clearance"
  | "intermezzo"
  | "hangingPiece"
  | "promotion"
  | "weakBackRank"
  | "blocking"
  | "lineOpening"
  | "demolition"
  | "kingHunt"
  | "doubleAttack"
  | "mateThreat"
  | "opposition"
  | "passedPawn"
  | "simplification"
  | "kingRaid"
  | "pawnMarch"
  | "coercion"
  | "tempo"
  | "counting"
  | "defence"
  | "quietThreat"
  | "sacrifice"
  | "smotheredMate"
  | "backRankMate"
  | "anastasiaMate"
  | "hookMate"
  | "arabianMate"
  | "bodenMate"
  | "doubleBishopMate"
  | "dovetailMate"
  | "balestraMate"
  | "blindSwineMate"
  | "cornerMate"
  | "epauletteMate"
  | "killBoxMate"
  | "morphysMate"
  | "operaMate"
  | "pillsburysMate"
  | "swallowstailMate"
  | "triangleMate"
  | "vukovicMate"
  | "legalMate"
  | "grecoMate"
  | "damianoMate"
  | "lolliMate"
  | "blackburneMate"
  | "retiMate"
  | "mateIn1"
  | "mateIn2"
  | "mateIn3"
  | "mateIn4"
  | "mateIn5"
  | "oneMove"
  | "short"
  | "long"
  | "veryLong"
  | "opening"
  | "middlegame"
  | "endgame"
  | "pawnEndgame"
  | "knightEndgame"
  | "bishopEndgame"
  | "rookEndgame"
  | "queenEndgame"
  | "queenRookEndgame"
  | "castling"
  | "enPassant"
  | "advancedPawn"
  | "discoveredCheck"
  | "collinearMove"
  | "quietMove"
  | "defensiveMove"
  | "attackingF2F7"
  | "exposedKing"
  | "kingsideAttack"
  | "queensideAttack"
  | "crushing"
  | "advantage"
  | "equality";
/**
 * A move in UCI notation. Castling is e1g1, and in Chess960 king takes rook.
 */
export type Move = string;
/**
 * What fills a blank.
 */
export type Argument =
  | {
      san: string[];
    }
  | {
      /**
       * Items: A man, a square, or a man on its square.
       */
      men: {
        /**
         * What it is.
         */
        piece?: "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
        /**
         * Where it is.
         */
        square?: Square;
      }[];
    }
  | {
      score: Score;
    }
  | {
      /**
       * What a side comes out with. Men that were exchanged for their like are in neither list.
       */
      gain: {
        /**
         * The men that it gives.
         */
        given: string[];
        /**
         * The piece that it promotes to.
         */
        promoted?: string;
        /**
         * All of that in English: "a knight for a pawn".
         */
        text: string;
        /**
         * The men that it wins, the best first.
         */
        won: string[];
      };
    }
  | {
      text: string;
    };
/**
 * A square, by its name.
 */
export type Square = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
/**
 * An evaluation, from the solver's side.
 */
export type Score =
  | {
      cp: number;
    }
  | {
      mate: number;
    }
  | {
      mated: number;
    };
/**
 * How an error came about.
 */
export type Habit = "enPrise" | "ignoredThreat" | "movedGuard" | "miscounted" | "missedOffer";
export type Motif =
  | "mate"
  | "underPromotion"
  | "doubleCheck"
  | "windmill"
  | "greekGift"
  | "stalemate"
  | "perpetualCheck"
  | "zugzwang"
  | "breakthrough"
  | "discoveredAttack"
  | "xRayAttack"
  | "interference"
  | "desperado"
  | "attraction"
  | "skewer"
  | "fork"
  | "overloading"
  | "deflection"
  | "trappedPiece"
  | "pin"
  | "capturingDefender"
  | "distraction"
  | "clearance"
  | "intermezzo"
  | "hangingPiece"
  | "promotion"
  | "weakBackRank"
  | "blocking"
  | "lineOpening"
  | "demolition"
  | "kingHunt"
  | "doubleAttack"
  | "mateThreat"
  | "opposition"
  | "passedPawn"
  | "simplification"
  | "kingRaid"
  | "pawnMarch"
  | "coercion"
  | "tempo"
  | "counting"
  | "defence"
  | "quietThreat"
  | "sacrifice"
  | "smotheredMate"
  | "backRankMate"
  | "anastasiaMate"
  | "hookMate"
  | "arabianMate"
  | "bodenMate"
  | "doubleBishopMate"
  | "dovetailMate"
  | "balestraMate"
  | "blindSwineMate"
  | "cornerMate"
  | "epauletteMate"
  | "killBoxMate"
  | "morphysMate"
  | "operaMate"
  | "pillsburysMate"
  | "swallowstailMate"
  | "triangleMate"
  | "vukovicMate"
  | "legalMate"
  | "grecoMate"
  | "damianoMate"
  | "lolliMate"
  | "blackburneMate"
  | "retiMate";
/**
 * A tactic that was found or missed in a game.
 */
export type Moment = Tagged & MomentKeys;

/**
 * A line, with all that is said of it.
 */
export interface Tagged {
  /**
   * How its themes differ from those in the input's own Themes, with --changed.
   */
  changes?: {
    /**
     * The themes that the input lacks.
     */
    added: Theme[];
    /**
     * The input's themes that the line does not have.
     */
    removed: Theme[];
  };
  /**
   * The moves that --play-out added.
   */
  continuation?: Move[];
  /**
   * The solver's advantage in centipawns, as the input gave it.
   */
  cp?: number;
  /**
   * What a player is asked about it, if it is an exercise from their own game.
   */
  exercise?: ExerciseKeys;
  /**
   * The position, with the solver to move.
   */
  fen: string;
  /**
   * Where the line is not sound, with --explain. Its themes still describe it as it was given.
   */
  flaw?: {
    /**
     * Its moves.
     *
     * @minItems 0
     * @maxItems undefined
     */
    moves: Move[];
    /**
     * The ply that its first move, the opponent's, would have had.
     */
    ply: number;
  };
  /**
   * The point of the line: no motif, one, or a mate and its under-promotion.
   */
  headline: Motif[];
  /**
   * The record's own id, else file:line.
   */
  id: string;
  /**
   * The findings, most important first.
   */
  motifs: Finding[];
  /**
   * The line as it was given.
   */
  moves: Move[];
  /**
   * Advice for a line that was probably not meant as it was read.
   */
  note?: string;
  /**
   * The same moves in SAN.
   */
  san: string[];
  /**
   * The opponent's move before the line.
   */
  setup?: {
    /**
     * The position before it.
     */
    fen: string;
    /**
     * The move.
     */
    move: Move;
  };
  /**
   * The input's other fields or tags, as they came.
   */
  source: {
    [k: string]: unknown;
  };
  /**
   * Each move of the solver's, and each reply that needs a word, with --explain.
   */
  steps?: Step[];
  /**
   * The idea of the line in two or three sentences, with --explain.
   */
  summary?: string;
  /**
   * The summary as messages.
   */
  summary_messages?: Message[];
  /**
   * The findings that another displaced.
   */
  suppressed: Suppressed[];
  /**
   * Every key in motifs, then the descriptive themes.
   */
  themes: Theme[];
}
/**
 * What a player is asked about a position from their own game.
 */
export interface ExerciseKeys {
  /**
   * Every first move that counts. The line's own is the first.
   */
  accepted: Move[];
  /**
   * What is said with the solution.
   */
  answer: string;
  /**
   * The answer as messages.
   */
  answer_messages: Message[];
  /**
   * How the error came about.
   */
  habit?: Habit;
  /**
   * What is to be done.
   */
  kind: "find" | "refute" | "avoid";
  /**
   * The weakness that it trains.
   */
  motif: Motif;
  /**
   * The player's move in the game.
   */
  played: Move;
  /**
   * The same in SAN.
   */
  played_san: string;
  /**
   * The question.
   */
  prompt: string;
  /**
   * The question as messages.
   */
  prompt_messages: Message[];
  /**
   * Where a safe move is asked for, the player's move and what punishes it.
   */
  refutation?: Move[];
}
/**
 * A sentence in a form that can be translated.
 */
export interface Message {
  /**
   * What fills each blank of its template.
   */
  args: {
    [k: string]: Argument;
  };
  /**
   * A key of the catalogue that `tactica themes --messages` prints.
   */
  id: string;
}
/**
 * A motif found in a line, with its evidence.
 */
export interface Finding {
  /**
   * The arrows to draw on that board, each from one square to another.
   */
  arrows?: [Square, Square][];
  /**
   * It is an offer that the line declines and the proof accepts.
   */
  declined?: boolean;
  /**
   * What it gains, in pawns. A mate is 1000.
   */
  gain: number;
  /**
   * It needs the continuation.
   */
  implied?: boolean;
  /**
   * Which shape of the motif it is.
   */
  kind?: string;
  /**
   * The squares to highlight for each role, on the board after the move at ply.
   */
  marks?: {
    [k: string]: Square[];
  };
  /**
   * The text as messages.
   */
  messages?: Message[];
  /**
   * Its theme's key.
   */
  motif: Motif;
  /**
   * The move on which it pays off.
   */
  payoff?: number;
  /**
   * The move that shows it: an index into moves, followed by continuation.
   */
  ply: number;
  /**
   * Moves that were not played, and prove it.
   */
  proof?: {
    /**
     * The moves.
     */
    moves: Move[];
    /**
     * The ply that the first of them would have had.
     */
    ply: number;
  };
  /**
   * The scores that decided it.
   */
  scores?: {
    /**
     * With a queen promoted, or a pass allowed.
     */
    alternative: Score;
    /**
     * As played.
     */
    played: Score;
  };
  /**
   * The squares on which each role is played. A man's may be where it stands at a later move.
   */
  squares: {
    [k: string]: Square[];
  };
  /**
   * The finding as a sentence, with --explain.
   */
  text?: string;
}
/**
 * One move of the line: what it does, and the variations that show why.
 */
export interface Step {
  /**
   * The text as messages.
   */
  messages: Message[];
  /**
   * The finding that tells what the move does.
   */
  motif?: Motif;
  /**
   * An index into moves, followed by continuation.
   */
  ply: number;
  /**
   * What a coach would say of the move.
   */
  text: string;
  /**
   * The text quotes the main ones, which come first.
   *
   * @minItems 0
   * @maxItems undefined
   */
  variations?: Variation[];
}
/**
 * Moves off the line, cut where their point is plain.
 */
export interface Variation {
  /**
   * The question that it answers. A threat and a danger follow a pass at ply - 1.
   */
  kind: "threat" | "defence" | "try" | "danger";
  /**
   * Its moves.
   *
   * @minItems 0
   * @maxItems undefined
   */
  moves: Move[];
  /**
   * The ply that its first move would have had.
   */
  ply: number;
}
/**
 * A finding that another displaced.
 */
export interface Suppressed {
  /**
   * The arrows to draw on that board, each from one square to another.
   */
  arrows?: [Square, Square][];
  /**
   * The motif that displaced it.
   */
  by: Motif;
  /**
   * It is an offer that the line declines and the proof accepts.
   */
  declined?: boolean;
  /**
   * What it gains, in pawns. A mate is 1000.
   */
  gain: number;
  /**
   * It needs the continuation.
   */
  implied?: boolean;
  /**
   * Which shape of the motif it is.
   */
  kind?: string;
  /**
   * The squares to highlight for each role, on the board after the move at ply.
   */
  marks?: {
    [k: string]: Square[];
  };
  /**
   * The text as messages.
   */
  messages?: Message[];
  /**
   * Its theme's key.
   */
  motif: Motif;
  /**
   * The move on which it pays off.
   */
  payoff?: number;
  /**
   * The move that shows it: an index into moves, followed by continuation.
   */
  ply: number;
  /**
   * Moves that were not played, and prove it.
   */
  proof?: {
    /**
     * The moves.
     */
    moves: Move[];
    /**
     * The ply that the first of them would have had.
     */
    ply: number;
  };
  /**
   * Why, as a clause that can follow "because", with --explain.
   */
  reason?: string;
  /**
   * The scores that decided it.
   */
  scores?: {
    /**
     * With a queen promoted, or a pass allowed.
     */
    alternative: Score;
    /**
     * As played.
     */
    played: Score;
  };
  /**
   * The squares on which each role is played. A man's may be where it stands at a later move.
   */
  squares: {
    [k: string]: Square[];
  };
  /**
   * The finding as a sentence, with --explain.
   */
  text?: string;
}
/**
 * Stands for a line or a game that could not be read, or on which the engine failed.
 */
export interface Failure {
  /**
   * Why it could not be tagged.
   */
  error: string;
  /**
   * The record's own id, else file:line.
   */
  id: string;
}
/**
 * How good a move is, what punishes it, and what was better.
 */
export interface Judgement {
  /**
   * The line of the best move, if that is another. Unless it wins something, it is only that move, with no motif.
   */
  better?: Tagged;
  /**
   * The position before the move.
   */
  fen: string;
  /**
   * The record's own id, else file:line.
   */
  id: string;
  /**
   * The move's own line, if nothing is wrong with it.
   */
  line?: Tagged;
  /**
   * Advice on how the input was read, or on how far the verdict can be trusted.
   */
  note?: string;
  /**
   * The move.
   */
  played: Move;
  /**
   * The same in SAN.
   */
  played_san: string;
  /**
   * The index from 0 of the move in its line.
   */
  ply: number;
  /**
   * What is wrong with it, if anything is.
   */
  reason?:
    | "allowsMate"
    | "losesMaterial"
    | "allowsDraw"
    | "allowsTactic"
    | "missesMate"
    | "missesGain"
    | "missesTactic"
    | "positional";
  /**
   * The opponent's line, if something is wrong with the move and the game goes on. Unless it is the reason, it is
   * only the best reply, with no motif.
   */
  refutation?: Tagged;
  /**
   * The scores of the side that made it.
   */
  scores: {
    /**
     * With the best move.
     */
    best: Score;
    /**
     * With the move that was made.
     */
    played: Score;
  };
  /**
   * The input's other fields or tags, as they came.
   */
  source: {
    [k: string]: unknown;
  };
  /**
   * What a coach would say of it.
   */
  summary: string;
  /**
   * The summary as messages.
   */
  summary_messages: Message[];
  /**
   * Whether the searches disagree on it. The verdict is then the mildest that they allow, but never `best`.
   */
  unsure?: boolean;
  /**
   * How good it is, by the winning chances that it gives up.
   */
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
}
/**
 * What each side threatens, and which men hang or are pinned.
 */
export interface Threats {
  /**
   * The same for Black.
   */
  black: SideThreats;
  /**
   * The position.
   */
  fen: string;
  /**
   * The record's own id, else file:line.
   */
  id: string;
  /**
   * Advice on how the input was read.
   */
  note?: string;
  /**
   * The input's other fields or tags, as they came.
   */
  source: {
    [k: string]: unknown;
  };
  /**
   * White's threats, and White's men that are in danger.
   */
  white: SideThreats;
}
/**
 * One side's threats, and its own men that are in danger.
 */
export interface SideThreats {
  /**
   * Its men that the other side wins by taking.
   */
  hanging: Hanging[];
  /**
   * Whether it is in check. It then cannot pass, so the other side has no threats, and none of its men hang.
   */
  in_check: boolean;
  /**
   * Its men that shield their king, or a better man that would be lost.
   */
  pinned: Pinned[];
  /**
   * Its men that hang by a count of attackers and guards, but that it does not pay to take.
   */
  poisoned: Hanging[];
  /**
   * What it wins by force if it is to move, the greatest gain first, one line for each target.
   */
  threats: Threat[];
}
/**
 * A man that can be taken.
 */
export interface Hanging {
  /**
   * The move that takes it.
   */
  capture: Move;
  /**
   * The text as messages.
   */
  messages: Message[];
  /**
   * What it is.
   */
  piece: "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
  /**
   * Where it stands.
   */
  square: Square;
  /**
   * The same as a sentence.
   */
  text: string;
}
/**
 * A man that is pinned.
 */
export interface Pinned {
  /**
   * The square of the piece that pins it.
   */
  by: Square;
  /**
   * The text as messages.
   */
  messages: Message[];
  /**
   * What it is.
   */
  piece: "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
  /**
   * Where it stands.
   */
  square: Square;
  /**
   * The same as a sentence.
   */
  text: string;
  /**
   * The square of the man behind it.
   */
  to: Square;
}
/**
 * A mate or a gain that a side has if it is to move.
 */
export interface Threat {
  /**
   * What it wins, in pawns. A mate is 1000.
   */
  gain: number;
  /**
   * The line, from the position with that side to move.
   */
  line: Tagged;
  /**
   * The text as messages.
   */
  messages: Message[];
  /**
   * The side's score with it played.
   */
  score: Score;
  /**
   * The moves and what they win, as a sentence.
   */
  text: string;
}
/**
 * A game with a verdict on each move, and how it was decided.
 */
export interface Annotated {
  /**
   * How well each side played.
   */
  accuracy: {
    /**
     * Black's.
     */
    black?: number;
    /**
     * White's.
     */
    white?: number;
  };
  /**
   * Its first position.
   */
  fen: string;
  /**
   * Where the game stands in its file, as file:line.
   */
  id: string;
  /**
   * Its moves, in order.
   */
  moves: AnnotatedMove[];
  /**
   * Where its later phases begin.
   */
  phases: {
    /**
     * Of the endgame.
     */
    endgame?: number;
    /**
     * Of the middlegame.
     */
    middlegame?: number;
  };
  /**
   * Its result.
   */
  result: "1-0" | "0-1" | "1/2-1/2" | "*";
  /**
   * The side of the player under review, if one was named.
   */
  side?: "white" | "black";
  /**
   * Its tags, as they came.
   */
  source: {
    [k: string]: unknown;
  };
  /**
   * How it was decided, in two or three sentences.
   */
  summary: string;
  /**
   * The summary as messages.
   */
  summary_messages: Message[];
  /**
   * When it was played, in seconds since 1970, if its tags say.
   */
  time?: number;
  /**
   * The ply of the error that decided it, if one did.
   */
  turning_point?: number;
}
/**
 * One move of a game, beside the best one.
 */
export interface AnnotatedMove {
  /**
   * The best move, which is the one played unless another scores more.
   */
  best: Move;
  /**
   * The same in SAN.
   */
  best_san: string;
  /**
   * The line of the best move, in place of an error.
   */
  better?: Tagged;
  /**
   * The same as winning chances, from -1 to 1.
   */
  chances: number;
  /**
   * The seconds that were left after it, if the game has clocks.
   */
  clock?: number;
  /**
   * The side that made it.
   */
  color: "white" | "black";
  /**
   * White's score after it.
   */
  eval: Score;
  /**
   * The position after it.
   */
  fen: string;
  /**
   * Its mark, if it is an error or was hard to find.
   */
  glyph?: "!" | "?!" | "?" | "??";
  /**
   * How a mistake or a blunder came about, if the board shows that.
   */
  habit?: Habit;
  /**
   * Why it was hard to find, if it was.
   */
  hard?: "onlyMove" | "sacrifice";
  /**
   * The move's own line, if it was hard to find.
   */
  line?: Tagged;
  /**
   * The phase in which it was made.
   */
  phase: "opening" | "middlegame" | "endgame";
  /**
   * The move.
   */
  played: Move;
  /**
   * The same in SAN.
   */
  played_san: string;
  /**
   * Its index in the game, from 0.
   */
  ply: number;
  /**
   * What is wrong with it, if it is an error.
   */
  reason?:
    | "allowsMate"
    | "losesMaterial"
    | "allowsDraw"
    | "allowsTactic"
    | "missesMate"
    | "missesGain"
    | "missesTactic"
    | "positional";
  /**
   * The opponent's line after an error, unless that ends the game.
   */
  refutation?: Tagged;
  /**
   * The ply of an earlier error, if this one only allows or misses the same tactic again.
   */
  repeats?: number;
  /**
   * The scores of the side that made it.
   */
  scores: {
    /**
     * With the best move.
     */
    best: Score;
    /**
     * With the move that was made.
     */
    played: Score;
  };
  /**
   * Whether it was made with little time left.
   */
  short_of_time?: boolean;
  /**
   * The seconds that it took, if the clocks tell.
   */
  spent?: number;
  /**
   * What a coach would say of it, if it has a glyph.
   */
  summary?: string;
  /**
   * The summary as messages.
   */
  summary_messages?: Message[];
  /**
   * Whether the searches disagree on it. The verdict is then the mildest that they allow, but never `best`.
   */
  unsure?: boolean;
  /**
   * How good it is, by the winning chances that it gives up.
   */
  verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
}
/**
 * What became of a tactic in a game.
 */
export interface MomentKeys {
  /**
   * What became of the tactic, with the scores in words.
   */
  account?: string;
  /**
   * The account as messages.
   */
  account_messages?: Message[];
  /**
   * The player under review, if the tactic is the opponent's. Only --allowed writes such moments.
   */
  allowed_by?: string;
  /**
   * What the moment rests on.
   */
  basis: "engine" | "annotations" | "play";
  /**
   * That player's side.
   */
  color: "white" | "black";
  /**
   * What the game made of the tactic, in more detail than the outcome.
   */
  course?: "played" | "otherMove" | "spoilt" | "late" | "stillWinning" | "overlooked" | "gameOver";
  /**
   * The game's file:line.
   */
  game: string;
  /**
   * How the error came about: the set-up move if the tactic was allowed, and else the miss.
   */
  habit?: Habit;
  /**
   * Whether the player found it.
   */
  outcome: "found" | "missed" | "unplayed";
  /**
   * The move that was made, or the null move 0000 if the game was over.
   */
  played: string;
  /**
   * The same in SAN, where the null move is --.
   */
  played_san: string;
  /**
   * Who had the tactic.
   */
  player: string;
  /**
   * The index from 0 of the game's move that found or missed the tactic.
   */
  ply: number;
  /**
   * The move before the set-up move.
   */
  previous?: {
    /**
     * The position before it.
     */
    fen: string;
    /**
     * The move.
     */
    move: Move;
  };
  /**
   * What the opponent should have played in place of the set-up move, if that is known.
   */
  safe?: Move;
  /**
   * The same in SAN.
   */
  safe_san?: string;
  /**
   * The player's scores, unless it rests on the moves alone.
   */
  scores?: {
    /**
     * Before the opponent's error.
     */
    before: Score;
    /**
     * With the tactic played.
     */
    best: Score;
    /**
     * After the move that was made.
     */
    played: Score;
  };
  /**
   * Where a combination that was begun went wrong.
   */
  spoilt?: {
    /**
     * The combination's own move in SAN, if the opponent had kept to its line.
     */
    better_san?: string;
    /**
     * The game's moves from the moment on, up to and with this one.
     */
    moves?: Move[];
    /**
     * The move.
     */
    played: Move;
    /**
     * The same in SAN.
     */
    played_san: string;
    /**
     * Its index in the game, from 0.
     */
    ply: number;
    /**
     * The player's score after it.
     */
    score: Score;
  };
}
/**
 * How one player's errors come about, over any number of games.
 */
export interface Habits {
  /**
   * The mistakes and blunders among those. One that only repeats another is not counted.
   */
  errors: number;
  /**
   * The games.
   */
  games: number;
  /**
   * Those that came up, the greatest count first.
   */
  habits: HabitCount[];
  /**
   * The player's moves in them.
   */
  moves: number;
  /**
   * What holds of all the habits.
   */
  summary: string;
  /**
   * The summary as messages.
   */
  summary_messages: Message[];
}
/**
 * One habit of a player's.
 */
export interface HabitCount {
  /**
   * The count by the time that was left, if any game has clocks.
   */
  clock?: {
    /**
     * When it was not.
     */
    ample: Share;
    /**
     * When time was short.
     */
    short: Share;
  };
  /**
   * The count by the player's colour.
   */
  colors: {
    /**
     * With Black.
     */
    black: Share;
    /**
     * With White.
     */
    white: Share;
  };
  /**
   * The expected points that they gave away, a win being 1.
   */
  cost: number;
  /**
   * How many errors came of it.
   */
  count: number;
  /**
   * Which it is.
   */
  habit: Habit;
  /**
   * The text as messages.
   */
  messages: Message[];
  /**
   * Its name for people.
   */
  name: string;
  /**
   * The count in each half of the games that have a date, if they are enough.
   */
  periods?: {
    /**
     * In the earlier games.
     */
    earlier: Share;
    /**
     * In the later games.
     */
    later: Share;
  };
  /**
   * The count by phase.
   */
  phases: {
    /**
     * In the endgame.
     */
    endgame: Share;
    /**
     * In the middlegame.
     */
    middlegame: Share;
    /**
     * In the opening.
     */
    opening: Share;
  };
  /**
   * The differences that chance does not explain. It may be empty.
   */
  text: string;
  /**
   * Whether it is changing, if the games are enough to tell.
   */
  trend?: "better" | "worse" | "steady";
}
/**
 * So many errors of a habit, in so many moves.
 */
export interface Share {
  /**
   * The errors.
   */
  count: number;
  /**
   * The moves.
   */
  moves: number;
}
