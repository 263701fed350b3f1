export const AWKWARD = "</script><b>x";

export const CHASE = { id: "chase", fen: "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 1", moves: "g5 Nh5 Rxd5" };
export const FORK = { id: "royal", fen: "8/8/6k1/6p1/7p/3K1P2/4Q1n1/8 b - - 0 1", moves: "Nf4+ Ke3 Nxe2" };
export const SAAVEDRA = { id: "study", fen: "8/2P5/8/8/3r4/8/2K5/k7 w - - 0 1", moves: "c8=R Ra4 Kb3" };
export const BROKEN = { ...CHASE, id: AWKWARD, moves: "g5 Qh5" };
/** Rxb2 wins the queen, and Re1 allows Rxe1#. */
export const RANKS = { id: "ranks", fen: "4r1k1/5ppp/8/8/8/8/1q1R1PPP/3R2K1 w - - 0 1", moves: "Rxb2" };

export const jsonl = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** Two puzzles from Lichess's database (CC0), each with a second mate: Rd8# and Qxc2#. */
export const TWO_MATES = `PuzzleId,FEN,Moves,Rating
001KR,6Qk/p1p3pp/4N3/1p6/2q1r1n1/2B5/PP4PP/3R1R1K b - - 0 28,h8g8 f1f8,598
00LWX,2r4k/5p2/4pNp1/6Pp/q6P/7r/2PQ4/1RKN4 w - - 2 37,d2b4 c8c2,845
`;

/** The player with the awkward name finds a mate, allows one, and misses 2... Qh4# for d5. */
export const GAMES = `[White "${AWKWARD}"]
[Black "Opponent"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0

[White "${AWKWARD}"]
[Black "Opponent"]

1. f3 e5 2. g4 Qh4# 0-1

[White "Opponent"]
[Black "${AWKWARD}"]

1. f3 {[%eval -0.6]} e5 {[%eval -0.7]} 2. g4 {[%eval #-1]}
d5 {[%eval -1.9]} (2... Qh4#) *
`;
