//! The examples that end each `--help`.

pub const OVERVIEW: &str = r#"Examples:
  tactica tag --fen "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -" --moves "g5 Nh5 Rxd5"
  tactica tag puzzles.csv -o tagged.csv
  tactica judge --fen "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - -" --moves Rb2
  tactica review games.pgn --player Morphy

Exit status:
  0    every record was read
  1    some records or files were not, and the rest were written
  2    the job could not run
  130  Ctrl-C or kill stopped the job"#;

pub const TAG: &str = r#"Examples:
  tactica tag --fen "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -" --moves "g5 Nh5 Rxd5"
  tactica tag puzzles.csv --to jsonl --explain
  tactica tag puzzles.csv --theme fork --theme short -o forks.pgn
  tactica tag puzzles.csv -o puzzles.html
  tactica tag puzzles.csv --effort quick --stats
  tactica tag positions.epd --play-out --engine stockfish"#;

pub const EXPLAIN: &str = r#"Examples:
  tactica explain --fen "6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - -" --moves "g5 Nh5 Rxd5"
  tactica explain puzzles.csv --id 06k0H --why-not fork
  tactica explain puzzles.csv --id 06k0H --svg clearance.svg"#;

pub const JUDGE: &str = r#"Examples:
  tactica judge --fen "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - -" --moves Rb2
  tactica judge --moves "e4 e5 Bc4 Nc6 Qh5 Nf6" --which last --explain
  tactica judge puzzles.csv --no-setup-move --engine stockfish -o verdicts.jsonl"#;

pub const THREATS: &str = r#"Examples:
  tactica threats --fen "6k1/5ppp/8/8/8/8/r4PPP/3R2K1 b - -"
  tactica threats --moves "e4 e5 Bc4 Nc6 Qh5"
  tactica threats positions.epd --engine stockfish --to jsonl"#;

pub const REVIEW: &str = "Examples:
  tactica review games.pgn
  tactica review games.pgn --player Morphy --engine stockfish
  tactica review games.pgn --engine none -o moments.csv
  tactica review games.pgn --player Morphy --last 20 --allowed -o moments.jsonl
  tactica review games.pgn --engine stockfish -o annotated.pgn
  tactica review games.pgn --engine stockfish -o report.html -o moments.jsonl --explain";

pub const CONVERT: &str = "Examples:
  tactica review games.pgn --explain -o moments.jsonl
  tactica convert moments.jsonl -o report.html -o puzzles.csv
  tactica convert moments.jsonl --theme mate -o mates.pgn";

pub const THEMES: &str = "Examples:
  tactica themes
  tactica themes clearance
  tactica themes --messages";

pub const COMPLETIONS: &str = "Examples:
  tactica completions bash > tactica.bash
  tactica completions zsh > _tactica";

pub const MAN: &str = "Examples:
  tactica man > tactica.1";
