//! A game's main line as a line to tag.

use shakmaty::{Bitboard, Chess, Color, Position, Rank};
use tactica::Line;

use super::PgnGame;
use super::parse::parse;
use crate::csv::{HEADLINE, SETUP_MOVE, THEMES};
use crate::error::Fault;
use crate::read::Reading;
use crate::source::Value;
use crate::values::yes_or_no;
use crate::{InputRecord, RecordError};

pub(crate) const ID_TAG: &str = "PuzzleId";
pub(crate) const CP_TAG: &str = "TacticaCp";

/// Whether a tag is one that we interpret, and write afresh.
pub(crate) fn is_own_tag(name: &str) -> bool {
    ["FEN", "SetUp", ID_TAG, CP_TAG, SETUP_MOVE, HEADLINE, THEMES]
        .iter()
        .any(|own| own.eq_ignore_ascii_case(name))
}

pub(crate) fn read<'a>(
    text: &'a str,
    reading: Reading,
    record: &mut InputRecord<'a>,
) -> Result<(), RecordError> {
    let mut game = PgnGame::unread(text, reading.letters);
    let parsed = parse(&mut game);
    record.id = game.tag(ID_TAG).filter(|id| !id.is_empty()).map(|id| id.to_owned().into());
    parsed?;
    let others = game.tags.iter().filter(|(name, _)| !is_own_tag(name));
    record.source.fields = others.map(|(name, value)| ((*name).into(), Value::Text(value.clone()))).collect();
    if game.tag("Result").is_none() && game.result() != "*" {
        record.source.fields.push(("Result".into(), Value::Text(game.result().into())));
    }
    record.set_cp(game.tag(CP_TAG).unwrap_or_default());
    let setup_move =
        record.first_move(reading.setup_move.or(yes_or_no(game.tag(SETUP_MOVE).unwrap_or_default())?));

    let has_moves = !game.main_line.moves.is_empty();
    if record.id.is_none() && is_starting_array(&game.start()?) {
        return Err(if has_moves { Fault::WholeGame } else { Fault::EmptyGame }.into());
    }
    let mut line = game.replay()?;
    record.has_broken_variation = !game.main_line.is_playable(line.position(0));
    if setup_move && let Some(first) = line.get(0) {
        let mut rest = Line::after_setup(line.position(0).clone(), first.played)?;
        line.steps().skip(1).try_for_each(|step| rest.push(step.played))?;
        line = rest;
    }
    (record.line, record.game) = (line, Some(Box::new(game)));
    Ok(())
}

/// Whether no man has moved: in chess, in Chess960, or in a game at odds, where a few are missing.
fn is_starting_array(position: &Chess) -> bool {
    const LEAST_MEN: usize = 26;
    let is_home = |side: Color| {
        let home = Bitboard::from(side.backrank()) | side.relative_rank(Rank::Second);
        position.board().by_color(side).is_subset(home)
    };
    Color::ALL.into_iter().all(is_home) && position.board().occupied().count() >= LEAST_MEN
}
