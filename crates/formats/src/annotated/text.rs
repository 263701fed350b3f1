//! An annotated game and a player's habits, for a person to read.

use std::io::Write;

use shakmaty::{Color, Position};
use tactica::{Line, Score};
use tactica_record::{
    AnnotatedGame, AnnotatedMove, Grade, Habits, numbered_moves, player_name, printable, table,
};

use crate::Writer;
use crate::coaching::shown_lines;
use crate::write::text::{Palette, heading};

/// The columns of a move with its number and its glyph, as in `100... Qa1xb2+??`, less the rarest.
const MOVE_WIDTH: usize = 15;

pub(super) fn write(game: &AnnotatedGame, writer: &Writer, out: &mut Vec<u8>) {
    let Some(line) = game.replay() else { return };
    let palette @ Palette { bold, .. } = &Palette::new(writer.colour);
    let field = |wanted: &str| {
        game.source
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .map(|(_, value)| value.as_str())
    };
    let mut lines = vec![heading(field, game.result.as_str(), &game.id, palette)];
    for made in &game.moves {
        let phases = [(game.phases.middlegame, "Middlegame"), (game.phases.endgame, "Endgame")];
        let begun = phases.into_iter().filter(|&(start, _)| start == Some(made.ply));
        lines.extend(begun.map(|(_, name)| format!("{bold}{name}{bold:#}")));
        lines.push(verdict(made, &line, game.turning_point == Some(made.ply), palette));
        let shown = shown_lines([&made.line, &made.refutation, &made.better].map(Option::as_deref), writer);
        lines.extend(made.summary.iter().cloned().chain(shown).map(|told| format!("    {told}")));
    }
    let sides = [(Color::White, game.accuracy.white), (Color::Black, game.accuracy.black)];
    let accuracies = sides.into_iter().filter_map(|(side, accuracy)| {
        Some(format!(
            "{} {:.0}%",
            printable(player_name(field(side.fold_wb("White", "Black")), side)),
            accuracy?
        ))
    });
    if !game.moves.is_empty() {
        lines.push(format!("{bold}Accuracy:{bold:#} {}", accuracies.collect::<Vec<_>>().join(", ")));
    }
    lines.push(game.summary.clone());
    let _ = writeln!(out, "{}\n", lines.join("\n  "));
}

/// `12... Nf6??    +3.1  blunder, best Be7`, with White's score.
fn verdict(made: &AnnotatedMove, game: &Line, turns: bool, palette: &Palette) -> String {
    let Palette { dim, point, warning, .. } = palette;
    let played = numbered_moves(game, made.ply..made.ply + 1) + made.glyph.map_or("", |glyph| glyph.as_str());
    let style = match made.glyph {
        _ if made.verdict > Grade::Good => warning,
        Some(_) => point,
        None => dim,
    };
    let score = if game.position(made.ply + 1).is_checkmate() {
        "#".to_owned()
    } else {
        Score::from(made.eval).to_string()
    };
    let mut remarks = vec![made.verdict.as_str().to_owned()];
    if made.unsure {
        remarks.push("unsure".to_owned());
    }
    if turns {
        remarks.push("the turning point".to_owned());
    }
    if made.best != made.played {
        remarks.push(format!("best was {}", made.best_san));
    }
    format!("{played:MOVE_WIDTH$} {score:>6}  {style}{}{style:#}", remarks.join(", "))
}

/// A table of a player's habits, by phase, by colour and by the clock, with what is said of each below it.
pub fn habits_table(habits: &Habits) -> String {
    let Some(first) = habits.habits.first() else { return format!("{}\n", habits.summary) };
    let names = ["all", "opening", "middle", "ending", "White", "Black", "short of time"];
    let names = &names[..names.len() - usize::from(first.clock.is_none())];
    let shares = |habit: &tactica_record::HabitCount| {
        let (phases, colors) = (habit.phases, habit.colors);
        let parts = [phases.opening, phases.middlegame, phases.endgame, colors.white, colors.black];
        [colors.white + colors.black].into_iter().chain(parts).chain(habit.clock.map(|clock| clock.short))
    };
    let counts = habits
        .habits
        .iter()
        .map(|habit| (&*habit.name, Vec::from_iter(shares(habit).map(|share| share.count))));
    let moves = ("Moves played", shares(first).map(|share| share.moves).collect());
    let mut table = table("Habits", names, 5, counts.chain([moves]));
    let told = habits.habits.iter().filter(|habit| !habit.text.is_empty());
    table.extend(told.map(|habit| format!("{}: {}\n", habit.name, habit.text)));
    table + &habits.summary + "\n"
}
