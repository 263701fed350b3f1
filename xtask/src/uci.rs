//! The built-in search behind as much of UCI as a match needs.

use anyhow::{Context, Result};
use shakmaty::Position;
use tactica::{Line, Score};

pub fn run() -> Result<()> {
    let mut line = None;
    for command in std::io::stdin().lines() {
        let command = command?;
        if let Some(position) = command.strip_prefix("position fen ") {
            let (fen, moves) = position.split_once(" moves ").unwrap_or((position, ""));
            line = Some(Line::parse(fen, moves)?);
        } else if let Some(nodes) = command.strip_prefix("go nodes ") {
            answer(line.as_ref().context("no position was given")?, nodes.parse()?)?;
        } else if command == "uci" {
            println!("id name Tactica\nuciok");
        } else if command == "isready" {
            println!("readyok");
        } else if command == "quit" {
            break;
        }
    }
    Ok(())
}

fn answer(line: &Line, nodes: u32) -> Result<()> {
    let best = tactica_search::best_lines(line, nodes, 1).pop().context("the game is over")?;
    let first = best.moves[0].to_uci(line.end().castles().mode());
    let score = match best.score {
        Score::Centipawns(centipawns) => format!("cp {centipawns}"),
        Score::Mates(moves) => format!("mate {moves}"),
        Score::Mated(moves) => format!("mate -{moves}"),
    };
    println!("info score {score} pv {first}\nbestmove {first}");
    Ok(())
}
