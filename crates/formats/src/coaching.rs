//! A coach's answers, as each format shows them: the verdict on a move, and the threats in a position.

pub(crate) mod sheet;
mod text;

pub(crate) use self::text::shown_lines;

use shakmaty::{Move, Position};
use tactica_record::{Glyph, Judgement, Record, Threats};

use crate::pgn::{Annotation, ID_TAG, Movetext};
use crate::write::push_line;
use crate::write::tags::{ROSTER, push_chapter, push_tag};
use crate::{OutputFormat, Writer};

impl Writer {
    /// Appends the verdict on a move. In PGN that is a chapter: the move with its glyph, its refutation, and the
    /// better line as a variation.
    pub fn write_judgement(&self, judgement: &Judgement, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Text => text::judgement(judgement, self, out),
            OutputFormat::Jsonl => push_line(judgement, out),
            OutputFormat::Pgn => write_chapter(judgement, out),
            OutputFormat::Csv | OutputFormat::Tsv => self.cells(sheet::judgement(judgement), out),
        }
    }

    /// Appends the threats in a position. A sheet has a row for each side, and PGN a chapter for each threat.
    pub fn write_threats(&self, threats: &Threats, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Text => text::threats(threats, self, out),
            OutputFormat::Jsonl => push_line(threats, out),
            OutputFormat::Pgn => threats.lines().for_each(|line| self.write_labelled(&line, None, out)),
            OutputFormat::Csv | OutputFormat::Tsv => {
                sheet::threats(threats).iter().for_each(|row| self.cells(row, out))
            }
        }
    }
}

/// The verdict on a move as a chapter of a Lichess study.
fn write_chapter(judgement: &Judgement, out: &mut Vec<u8>) {
    let Some(line) = judgement.replay() else { return };
    let start = line.position(0);
    push_tag(out, "Event", &judgement.id);
    ROSTER.into_iter().chain([("Result", "*")]).for_each(|(name, blank)| push_tag(out, name, blank));
    if start.castles().mode().is_chess960() {
        push_tag(out, "Variant", "Chess960");
    }
    push_chapter(out, &format!("{}, {}", judgement.played_san, judgement.verdict.as_str()), line.solver());
    for (name, value) in [("SetUp", "1"), ("FEN", &judgement.fen), (ID_TAG, &judgement.id)] {
        push_tag(out, name, value);
    }
    let note = Annotation::new(0, &judgement.summary).with_variation(moves_of(judgement.better.as_ref()));
    let note = note.with_nag(Glyph::of(judgement.verdict).map(Glyph::nag));
    let sequel =
        moves_of(judgement.line.as_ref()).into_iter().skip(1).chain(moves_of(judgement.refutation.as_ref()));
    let mut movetext = Movetext::new(out);
    movetext.line(&[line.step(0).played].into_iter().chain(sequel).collect::<Vec<_>>(), start, &[note]);
    movetext.finish("*");
}

/// The moves of a line, if there is one.
pub(crate) fn moves_of(record: Option<&Record>) -> Vec<Move> {
    let replayed = record.cloned().and_then(|record| record.replay().ok());
    replayed.iter().flat_map(|replayed| replayed.line().steps()).map(|step| step.played).collect()
}
