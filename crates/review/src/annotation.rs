//! The examined moves of a game, as an annotated game.

use std::collections::BTreeMap;

use shakmaty::Color;
use tactica::{Line, Tagger};
use tactica_coach::Examined;
use tactica_record::{Accuracy, AnnotatedGame, AnnotatedMove, Glyph, Grade, Phase};

use crate::accuracy::accuracy;
use crate::{Game, decision};

/// The themes that name the phases.
const PHASES: [(&str, Phase); 3] =
    [("opening", Phase::Opening), ("middlegame", Phase::Middlegame), ("endgame", Phase::Endgame)];

/// `repeats` has the errors that only repeat an earlier one, each with the ply of that.
pub(crate) fn of(game: &Game, examined: Vec<Examined>, repeats: &BTreeMap<usize, usize>) -> AnnotatedGame {
    let line = game.line();
    let (turning_point, summary) = decision::of(game, &examined);
    let for_white = |ply: usize, score: tactica::Score| line.step(ply).color.fold_wb(score, -score);
    let start = examined.first().map(|first| for_white(0, first.weighed.best.score));
    let later = examined.iter().enumerate().map(|(ply, made)| for_white(ply, made.weighed.played.score));
    let scores: Vec<_> = start.into_iter().chain(later).collect();
    let [white, black] = [Color::White, Color::Black].map(|side| accuracy(&scores, line.solver(), side));

    let mut moves = Vec::new();
    for ((ply, Examined { weighed, comment, .. }), phase) in
        examined.into_iter().enumerate().zip(phases(line))
    {
        let mut made =
            AnnotatedMove::new(line, ply, phase, weighed.grade, &weighed.best, weighed.played.score);
        (made.unsure, made.repeats) = (!weighed.is_sure, repeats.get(&ply).copied());
        let time = game.time_at(ply);
        (made.clock, made.spent, made.short_of_time) = (time.left, time.spent, time.is_short);
        if let Some(comment) = comment.filter(|comment| made.glyph.is_some() || comment.hard.is_some()) {
            made.glyph.get_or_insert(Glyph::Good);
            (made.hard, made.habit) =
                (comment.hard, comment.habit.filter(|_| weighed.grade >= Grade::Mistake));
            made.explain(comment.judgement);
        }
        moves.push(made);
    }
    let mut annotated = AnnotatedGame::new(line, game.result(), moves);
    (annotated.accuracy, annotated.turning_point) = (Accuracy { white, black }, turning_point);
    (annotated.summary, annotated.summary_messages) = (summary.text, summary.messages);
    annotated
}

/// The phase of each move. A piece that goes home, or a new queen, brings no earlier one back.
fn phases(line: &Line) -> impl Iterator<Item = Phase> {
    let tagger = Tagger::new().only(PHASES.iter().filter_map(|(key, _)| tactica::theme(key).ok()));
    (0..line.len()).scan(Phase::Opening, move |reached, ply| {
        let one_move = Line::new(line.position(ply).clone()).continued([line.step(ply).played]);
        let verdict = tagger.tag(&one_move);
        let named = PHASES.into_iter().filter(|(key, _)| verdict.has(key));
        *reached = named.map(|(_, phase)| phase).fold(*reached, Phase::max);
        Some(*reached)
    })
}
