//! A first pass over the games, to find the player whom a name means.

use tactica_formats::{Player, PlayerSearch, ReadOptions};
use tactica_record::printable;

use crate::error::{Result, refuse};
use crate::inputs::{Inputs, Piece, Wanted};
use crate::watcher::go_on;
use crate::{JobError, Source, Watcher};

/// Reads as far as the exact name, or else to the end.
pub(crate) fn find_player(
    name: &str,
    sources: &[Source],
    options: &ReadOptions,
    watcher: &mut dyn Watcher,
) -> Result<Player> {
    let (mut search, mut has_input) = (PlayerSearch::new(name), false);
    for piece in Inputs::open(sources, options, Wanted::default())? {
        has_input = true;
        if matches!(piece, Piece::Task(batch, _) if search.see(&batch).is_break()) {
            break;
        }
        go_on(watcher, 0, 0)?;
    }
    if !has_input {
        refuse!("\"{}\" is neither White nor Black in 0 games", printable(name));
    }
    search.finish().map_err(|error| JobError::Refused(error.to_string()))
}
