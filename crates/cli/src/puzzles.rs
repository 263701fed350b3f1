//! `tactica puzzles`.

use anyhow::Result;
use tactica_jobs::{Format, Puzzling};
use tactica_record::counted;

use crate::args::{GameArgs, To};
use crate::console::{self, Console};

pub const EXAMPLES: &str = "Examples:
  tactica puzzles games.pgn
  tactica puzzles games.pgn --engine stockfish -o made.csv -o made.html
  tactica puzzles games.pgn --player Morphy --last 20 --theme mate -o mates.pgn";

#[derive(Debug, clap::Args)]
#[command(
    mut_arg("to", |flag| flag.help(
        "The format of the output [default: by the extension of -o, else CSV in Lichess's columns]"
    )),
    mut_arg("engine", |flag| flag.help("A UCI engine, such as stockfish [default: builtin]")),
    mut_arg("nodes", |flag| flag.requires(clap::builder::Resettable::Reset))
)]
pub struct PuzzlesArgs {
    /// Only the puzzles that this player had on the board
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub player: Option<String>,
    #[command(flatten)]
    pub games: GameArgs,
}

pub fn run(args: &PuzzlesArgs) -> Result<u64> {
    let asks_for_text = args.games.output.to == Some(To::Text)
        || args
            .games
            .output
            .output
            .iter()
            .any(|path| matches!(Format::of_path(path), Ok(Some(Format::Text))));
    let job = args.games.job(if asks_for_text { Format::Text } else { Format::Csv })?;
    let mut puzzling = Puzzling::default();
    puzzling.player = args.player.clone();
    (puzzling.dates, puzzling.themes) = (args.games.dates(), args.games.theme.clone());
    let summary = job.puzzles(&puzzling, &mut Console::counting("game"))?;
    if console::is_watched() || summary.kept == 0 {
        let counts = [(summary.labelled, "game"), (summary.kept, "puzzle"), (summary.errors, "error")];
        console::say(&format!("{}.\n", counts.map(|(count, noun)| counted(count, noun)).join(", ")));
    }
    Ok(summary.errors)
}
