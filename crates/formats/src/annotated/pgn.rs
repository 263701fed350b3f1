//! A game with a score on each move, and a glyph, a comment and variations on each that needs them.

use shakmaty::Position;
use tactica::Line;
use tactica_record::{AnnotatedGame, AnnotatedMove};

use crate::PgnGame;
use crate::coaching::moves_of;
use crate::pgn::{Annotation, Movetext};
use crate::write::tags::{CHAPTER_NAME, ORIENTATION, is_chapter_tag, orientation, push_chapter, push_tags};

pub(super) fn write(annotated: &AnnotatedGame, game: &PgnGame, out: &mut Vec<u8>) {
    let Some((start, line)) = game.start().ok().zip(annotated.replay()) else { return };
    push_tags(out, game.tags().filter(|(name, _)| !is_chapter_tag(name)));
    let bottom =
        annotated.side.map(Into::into).or(orientation(game.tag(ORIENTATION))).unwrap_or(start.turn());
    let own_name = game.tag(CHAPTER_NAME).filter(|name| !name.trim().is_empty());
    push_chapter(out, own_name.unwrap_or(&game.pairing()), bottom);
    let notes: Vec<_> = annotated.moves.iter().flat_map(|made| notes(made, &line)).collect();
    let mut movetext = Movetext::new(out);
    movetext.written_game(game.main_line(), &start, &notes, &annotated.summary);
    movetext.finish(game.result());
}

fn notes(made: &AnnotatedMove, game: &Line) -> impl Iterator<Item = Annotation> + use<> {
    let note =
        made.summary.as_ref().map_or(Annotation::silent(made.ply), |text| Annotation::new(made.ply, text));
    let note = note.with_eval(made.eval.into()).with_variation(moves_of(made.better.as_deref()));
    let note = made.glyph.into_iter().fold(note, |note, glyph| note.with_nag(glyph.nag()));
    // A line is a variation from where the game leaves it. What goes on past the game's end is left to the comment.
    let lines = [(made.ply + 1, &made.refutation), (made.ply, &made.line)].map(|(start, line)| {
        let moves = moves_of(line.as_deref());
        let is_played =
            |&index: &usize| game.get(start + index).is_some_and(|step| step.played == moves[index]);
        let shared = (0..moves.len()).take_while(is_played).count();
        Annotation::silent(start + shared).with_variation(moves[shared..].iter().copied())
    });
    [note].into_iter().chain(lines)
}
