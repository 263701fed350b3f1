//! Which games of a file are reviewed.

use std::collections::BTreeSet;

use tactica::shakmaty::Color;
use tactica_formats::{Input, PgnGame, Place, Player, PlayerSearch};

use crate::file::{File, count_games};
use crate::step::Fault;

/// Reads the file beforehand: once for the player whom a name means, and once to count the games.
pub(crate) struct Selection {
    /// The reading in hand, if it is not yet ready.
    input: Option<Input<'static>>,
    search: Option<PlayerSearch>,
    player: Option<Player>,
    skipped: BTreeSet<String>,
    seen: u64,
    /// How many games are reviewed or reported as bad.
    pub(crate) total: usize,
}

impl Selection {
    pub(crate) fn new(
        file: &File,
        name: Option<String>,
        skipped: BTreeSet<String>,
    ) -> Result<Selection, String> {
        let search = name.as_deref().map(PlayerSearch::new);
        Ok(Selection { input: Some(file.games()?), search, player: None, skipped, seen: 0, total: 0 })
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.input.is_none()
    }

    /// Reads one more batch.
    pub(crate) fn prepare(&mut self, file: &File) -> Result<(), Fault> {
        let batch = self.input.as_mut().and_then(Iterator::next);
        batch.iter().try_for_each(|batch| count_games(batch, &mut self.seen))?;
        match (self.search.take(), batch) {
            (Some(mut search), batch) => {
                if batch.is_some_and(|batch| search.see(&batch).is_continue()) {
                    self.search = Some(search);
                    return Ok(());
                }
                self.player = Some(search.finish().map_err(Fault::Input)?);
                (self.input, self.seen) = (Some(file.games().map_err(Fault::Input)?), 0);
            }
            (None, Some(batch)) => {
                self.total +=
                    batch.games().filter(|(place, game)| self.admits(*place, game.as_ref().ok())).count();
            }
            (None, None) => self.input = None,
        }
        Ok(())
    }

    /// A game that cannot be read may be anybody's.
    pub(crate) fn admits(&self, place: Place, game: Option<&PgnGame>) -> bool {
        !self.skipped.contains(&place.to_string())
            && (self.player.is_none() || game.is_none_or(|game| self.side_in(game).is_some()))
    }

    pub(crate) fn side_in(&self, game: &PgnGame) -> Option<Color> {
        self.player.as_ref()?.side_in(game)
    }
}
