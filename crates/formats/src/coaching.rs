//! A coach's answers, as each format shows them: the verdict on a move, and the threats in a position.

mod pgn;
mod sheet;
mod text;

use tactica_record::{Failure, Judgement, Threats};

pub(crate) use self::pgn::moves_of;
pub(crate) use self::text::shown_lines;
use crate::write::json::push_line;
use crate::{OutputFormat, Writer};

impl Writer {
    /// Appends what comes before the first [judgement](Writer::write_judgement).
    pub fn write_judgement_header(&self, out: &mut Vec<u8>) {
        self.sheet_row(&sheet::JUDGEMENT, out);
    }

    /// Appends the verdict on a move. In PGN that is a chapter: the move with its glyph, its refutation, and the
    /// better line as a variation.
    pub fn write_judgement(&self, judgement: &Judgement, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Text => text::judgement(judgement, self, out),
            OutputFormat::Jsonl => push_line(judgement, out),
            OutputFormat::Pgn => pgn::judgement(judgement, out),
            OutputFormat::Csv | OutputFormat::Tsv => self.sheet_row(&sheet::judgement(judgement), out),
        }
    }

    /// Appends what comes before the first [threats](Writer::write_threats).
    pub fn write_threats_header(&self, out: &mut Vec<u8>) {
        self.sheet_row(&sheet::THREATS, out);
    }

    /// Appends the threats in a position. A sheet has a row for each side, and PGN a chapter for each threat.
    pub fn write_threats(&self, threats: &Threats, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Text => text::threats(threats, self, out),
            OutputFormat::Jsonl => push_line(threats, out),
            OutputFormat::Pgn => threats.lines().for_each(|line| self.write_labelled(&line, None, out)),
            OutputFormat::Csv | OutputFormat::Tsv => {
                sheet::threats(threats).iter().for_each(|row| self.sheet_row(row, out))
            }
        }
    }

    /// Appends a record that has no verdict or threats: an object with `error`, or a row with only its id and the
    /// error. Text and PGN leave it out.
    pub fn write_unanswered(&self, failure: &Failure, out: &mut Vec<u8>) {
        match self.format {
            OutputFormat::Jsonl => self.write_failure(failure, out),
            _ => self.sheet_row(&sheet::failure(failure), out),
        }
    }
}
