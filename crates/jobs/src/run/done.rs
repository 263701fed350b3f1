//! What workers share, and what each hands back.

use tactica::shakmaty::Color;
use tactica_formats::Writer;
use tactica_record::{AnnotatedGame, Failure, Replayed};

use crate::Summary;
use crate::journal::Journal;
use crate::sink::{Share, Sink};

/// What every worker shares.
pub(crate) struct Shared {
    pub(crate) sinks: Vec<Sink>,
    pub(crate) journal: Option<Journal>,
}

/// What a worker made of one task.
#[derive(Default)]
pub(crate) struct Done {
    /// One for each output.
    pub(crate) shares: Vec<Share>,
    pub(crate) counts: Summary,
    /// For the tally, each with the side under review.
    pub(crate) moments: Vec<(Replayed, Option<Color>)>,
    /// For the habits of the player under review.
    pub(crate) games: Vec<AnnotatedGame>,
    /// New results, for the journal.
    pub(crate) results: Vec<u8>,
    pub(super) notices: Vec<Notice>,
}

pub(super) enum Notice {
    Warning(String),
    Error(String),
}

impl Done {
    pub(crate) fn warn(&mut self, message: String) {
        self.notices.push(Notice::Warning(message));
    }

    pub(crate) fn report(&mut self, message: String) {
        self.notices.push(Notice::Error(message));
        self.counts.errors += 1;
    }

    /// Reports a record that failed, and gives it its place in each of `sinks`.
    pub(crate) fn fail(
        &mut self,
        sinks: &[Sink],
        failure: &Failure,
        message: String,
        write: impl Fn(&Writer, &mut Vec<u8>),
    ) {
        sinks
            .iter()
            .zip(&mut self.shares)
            .for_each(|(sink, share)| sink.failure(failure, &message, &write, share));
        self.report(message);
    }

    /// Reports a record that failed where lines are being chosen. Only a page keeps it, since its reader sees no
    /// other report of it.
    pub(crate) fn fail_on_pages(&mut self, sinks: &[Sink], failure: &Failure, message: String) {
        let pages = sinks.iter().zip(&mut self.shares).filter(|(sink, _)| matches!(sink, Sink::Page));
        pages.for_each(|(sink, share)| sink.failure(failure, &message, |_, _| {}, share));
        self.report(message);
    }

    /// Writes the moments of one game, and passes them on to the tally.
    pub(crate) fn add_game(
        &mut self,
        sinks: &[Sink],
        moments: Vec<Replayed>,
        game: Option<&tactica_formats::PgnGame>,
        side: Option<Color>,
    ) {
        sinks
            .iter()
            .zip(&mut self.shares)
            .for_each(|(sink, share)| sink.moments(&moments, game, side, share));
        self.moments.extend(moments.into_iter().map(|moment| (moment, side)));
    }
}

pub(crate) fn is_of_one_game(one: &Replayed, other: &Replayed) -> bool {
    let [one_game, other_game] = [one, other].map(|record| record.moment.as_ref().map(|moment| &moment.game));
    one_game == other_game && one.source == other.source
}
