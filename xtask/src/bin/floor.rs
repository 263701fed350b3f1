//! The floor that speed is measured against: read a Lichess CSV, parse each FEN, replay its moves legally.

use anyhow::{Context, Result};
use shakmaty::fen::Fen;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, Chess, Position};

fn main() -> Result<()> {
    let path = std::env::args_os().nth(1).context("usage: floor FILE.csv")?;
    let mut reader = csv::Reader::from_path(path)?;
    let mut row = csv::ByteRecord::new();
    let mut rows = 0u64;
    while reader.read_byte_record(&mut row)? {
        let (fen, moves) = row.get(1).zip(row.get(2)).context("a row has no FEN and moves")?;
        let mut position: Chess = Fen::from_ascii(fen)?.into_position(CastlingMode::Standard)?;
        for token in moves.split(|&byte| byte == b' ') {
            position.play_unchecked(UciMove::from_ascii(token)?.to_move(&position)?);
        }
        std::hint::black_box(&position);
        rows += 1;
    }
    println!("{rows}");
    Ok(())
}
