//! Writes moves, comments and variations in standard PGN.

use shakmaty::san::SanPlus;
use shakmaty::{Chess, Move, Position};
use tactica_record::MoveNumber;

use super::{Annotation, PgnMove, PgnVariation, eval};
use crate::read::trim_blank;

/// Begins each comment of ours, so that annotating a file again replaces them.
pub(super) const SIGNATURE: &str = "Tactica:";

/// The standard keeps lines of movetext under 80 characters.
const LINE_WIDTH: usize = 79;

/// The moves of one game, as they are being written.
pub(crate) struct Movetext<'o> {
    out: &'o mut Vec<u8>,
    column: usize,
    /// Whether a move of Black's needs its number here.
    interrupted: bool,
}

impl<'o> Movetext<'o> {
    pub(crate) fn new(out: &'o mut Vec<u8>) -> Movetext<'o> {
        out.push(b'\n');
        Movetext { out, column: 0, interrupted: true }
    }

    pub(crate) fn finish(mut self, result: &str) {
        self.word(result);
        self.out.extend_from_slice(b"\n\n");
    }

    /// Writes moves from `position`, up to the first that is not legal.
    pub(crate) fn line(&mut self, moves: &[Move], position: &Chess, notes: &[Annotation]) {
        let mut position = position.clone();
        for (ply, &played) in moves.iter().enumerate() {
            if !position.is_legal(played) {
                break;
            }
            let before = position.clone();
            self.play(&mut position, played);
            self.notes(notes, ply, (&before, played), None);
        }
    }

    /// Writes moves that were read, in standard spelling. From a move that cannot be played, or from a pass,
    /// which Lichess does not import, the rest is kept as a comment.
    ///
    /// A `preface` of ours comes before the first move.
    pub(crate) fn written_line(
        &mut self,
        line: &PgnVariation,
        position: &Chess,
        notes: &[Annotation],
        preface: Option<&str>,
    ) {
        self.own_comments(&line.comments);
        if let Some(preface) = preface {
            self.signed_comment(preface);
        }
        let mut position = position.clone();
        for (ply, written) in line.moves.iter().enumerate() {
            let before = position.clone();
            let Ok(played) = written.play(&before) else {
                return self.comment(&as_text(&line.moves[ply..], MoveNumber::of(&before)));
            };
            self.play(&mut position, played);
            written.nags.iter().for_each(|nag| self.word(&format!("${nag}")));
            self.notes(notes, ply, (&before, played), Some(written));
        }
    }

    /// Writes what follows a move: its glyph, comments and variations.
    fn notes(
        &mut self,
        notes: &[Annotation],
        ply: usize,
        (before, played): (&Chess, Move),
        written: Option<&PgnMove>,
    ) {
        let notes = || notes.iter().filter(|note| note.ply == ply);
        let is_judged = written.is_some_and(|written| written.nags.iter().any(|nag| (1..=6).contains(nag)));
        if !is_judged && let Some(nag) = notes().find_map(|note| note.nag) {
            self.word(&format!("${nag}"));
        }
        self.own_comments(written.map_or(&[], |written| &written.comments));
        if written.is_none_or(|written| written.eval_command().is_none()) {
            notes().filter_map(|note| eval::written(note.eval?)).for_each(|command| self.comment(&command));
        }
        let first_move = |variation: &PgnVariation| variation.moves.first()?.play(before).ok();
        let variations = || written.iter().flat_map(|written| &written.variations);
        // These come before ours, where they will stand when the file is annotated again.
        for unplayable in variations().filter(|variation| first_move(variation).is_none()) {
            self.comment(&variation_as_text(unplayable, MoveNumber::of(before)));
        }
        notes().filter_map(Annotation::comment).for_each(|comment| self.signed_comment(&comment));
        // Lichess merges lines that start alike, so a variation that repeated the move would grow the main line.
        let mut begun = vec![played];
        for (first, variation) in
            variations().filter_map(|variation| Some((first_move(variation)?, variation)))
        {
            begun.push(first);
            self.bracketed(|movetext| movetext.written_line(variation, before, &[], None));
        }
        for note in notes() {
            if let Some(&first) = note.variation.first()
                && before.is_legal(first)
                && !begun.contains(&first)
            {
                begun.push(first);
                let glyph = Annotation::silent(0).with_nag(note.variation_nag);
                self.bracketed(|movetext| movetext.line(&note.variation, before, &[glyph]));
            }
        }
    }

    fn bracketed(&mut self, write: impl FnOnce(&mut Self)) {
        self.word("(");
        self.interrupted = true;
        write(self);
        self.word(")");
        self.interrupted = true;
    }

    fn play(&mut self, position: &mut Chess, played: Move) {
        let (number, stands_alone) = (MoveNumber::of(position), std::mem::take(&mut self.interrupted));
        self.word(&number.written(SanPlus::from_move_and_play_unchecked(position, played), stands_alone));
    }

    fn own_comments(&mut self, comments: &[&str]) {
        comments
            .iter()
            .filter(|comment| !comment.starts_with(SIGNATURE))
            .for_each(|comment| self.comment(comment));
    }

    /// Writes a comment of ours.
    pub(crate) fn signed_comment(&mut self, text: &str) {
        self.comment(&format!("{SIGNATURE} {text}"));
    }

    /// A comment keeps its line breaks, but no line of it may look like a tag or an escape, or be empty.
    pub(crate) fn comment(&mut self, text: &str) {
        let text = text.replace('}', ")").replace(|c: char| c.is_control() && c != '\n', " ");
        let mut comment = String::from("{");
        for (index, line) in text.lines().map(trim_blank).filter(|line| !line.is_empty()).enumerate() {
            comment.push(if index == 0 || line.starts_with(['[', '%']) { ' ' } else { '\n' });
            comment += line;
        }
        self.word(&(comment + " }"));
        self.interrupted = true;
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 {
            let fits = self.column + 1 + word.len() <= LINE_WIDTH;
            self.out.push(if fits { b' ' } else { b'\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.out.extend_from_slice(word.as_bytes());
        self.column += word.len();
    }
}

/// Moves with all that is written about them, for a comment. `number` is that of the first.
fn as_text(moves: &[PgnMove], mut number: MoveNumber) -> String {
    let (mut words, mut stands_alone) = (Vec::new(), true);
    for written in moves {
        words.push(number.written(if written.is_null() { "pass" } else { written.token }, stands_alone));
        words.extend(written.nags.iter().map(|nag| format!("${nag}")));
        words.extend(
            written
                .comments
                .iter()
                .filter(|comment| !comment.starts_with(SIGNATURE))
                .map(|comment| inert(comment)),
        );
        words.extend(
            written.variations.iter().map(|variation| format!("({})", variation_as_text(variation, number))),
        );
        stands_alone = !(written.comments.is_empty() && written.variations.is_empty());
        number = number.next();
    }
    words.join(" ")
}

fn variation_as_text(variation: &PgnVariation, number: MoveNumber) -> String {
    let comments = variation.comments.iter().map(|comment| inert(comment));
    comments.chain([as_text(&variation.moves, number)]).collect::<Vec<_>>().join(" ")
}

/// A command such as `[%eval]` would be taken for one about the last move that was played.
fn inert(comment: &str) -> String {
    comment.replace("[%", "[")
}
