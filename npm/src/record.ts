// Generated from `tactica schema` by `scripts/types.ts`.

/**
 * One line of JSON Lines output.
 */
export type Row = Tagged | Failure | Judgement | Threats | Moment;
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
 * A square, by its name.
 */
export type Square = `${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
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
      text: string;
    };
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
   * The position, with the solver to move.
   */
  fen: string;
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
   * The idea of the line in one or two sentences, with --explain.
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
   * In the order in which the text speaks of them.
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
  course?: "played" | "otherMove" | "spoilt" | "late" | "stillWinning" | "overlooked";
  /**
   * The game's file:line.
   */
  game: string;
  /**
   * Whether the player found it.
   */
  outcome: "found" | "missed";
  /**
   * The move that was made.
   */
  played: Move;
  /**
   * The same in SAN.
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
