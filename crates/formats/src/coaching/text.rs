//! A coach's answers for a person to read.

use std::io::Write;

use tactica::Score;
use tactica_record::{Grade, Judgement, Record, Threats, numbered_moves, printable};

use crate::Writer;
use crate::write::text::Palette;

pub(super) fn judgement(judgement: &Judgement, writer: &Writer, out: &mut Vec<u8>) {
    let palette @ Palette { bold, dim, point, warning } = &Palette::new(writer.colour);
    let played = judgement
        .replay()
        .map_or_else(|| judgement.played_san.to_string(), |line| numbered_moves(&line, 0..1));
    let style = if judgement.verdict > Grade::Good { warning } else { point };
    let [best, left] = [judgement.scores.best, judgement.scores.played].map(Score::from);
    let scores = if best == left { left.to_string() } else { format!("{left} against {best}") };
    let scores = scores.replace("-0.0", "+0.0");
    let (id, verdict) = (printable(&judgement.id), judgement.verdict.as_str());
    let mut lines =
        vec![format!("{bold}{id}{bold:#}  {played}  {style}{verdict}{style:#} {dim}({scores}){dim:#}")];
    lines.push(printable(&judgement.summary).into_owned());
    lines.extend(shown_lines(
        [&judgement.line, &judgement.refutation, &judgement.better].map(Option::as_ref),
        writer,
    ));
    finish(lines, judgement.note.as_deref(), palette, out);
}

/// A move's own line, its refutation and the better line, as far as they add to its summary.
pub(crate) fn shown_lines(records: [Option<&Record>; 3], writer: &Writer) -> Vec<String> {
    let mut lines = Vec::new();
    let named = ["Line", "Refutation", "Better"].into_iter().zip(records);
    for (name, record) in named.filter_map(|(name, record)| Some((name, record?))) {
        // The summary has named a move that has no motif.
        if writer.explain || !record.headline.is_empty() {
            let solution = record.clone().replay().map(|line| line.solution()).unwrap_or_default();
            lines.push(format!("{name}: {solution}{}", motif(record, &Palette::new(writer.colour))));
            if writer.explain {
                lines.extend(steps(record));
            }
        }
    }
    lines
}

pub(super) fn threats(threats: &Threats, writer: &Writer, out: &mut Vec<u8>) {
    let palette @ Palette { bold, dim, .. } = &Palette::new(writer.colour);
    let mut lines =
        vec![format!("{bold}{}{bold:#}  {dim}{}{dim:#}", printable(&threats.id), printable(&threats.fen))];
    let mut sides = threats.sides();
    sides.rotate_left(usize::from(threats.fen.split(' ').nth(1) == Some("b")));
    for (index, (name, side)) in sides.into_iter().enumerate() {
        let heading = match (index, side.threats.is_empty()) {
            (0, true) => format!("{name}, to move, has no short win."),
            (0, false) => format!("{name}, to move, can strike:"),
            _ if sides[0].1.in_check => format!("{name} gives check, which must be answered first."),
            (_, true) => format!("{name} threatens nothing."),
            (_, false) => format!("{name} threatens:"),
        };
        lines.push(heading);
        for threat in &side.threats {
            lines.push(format!("  {}{}", printable(&threat.text), motif(&threat.line, palette)));
            if writer.explain {
                lines.extend(steps(&threat.line).iter().map(|step| format!("  {step}")));
            }
        }
    }
    for (name, side) in sides {
        let loose = side.hanging.iter().chain(&side.poisoned).map(|man| &man.text);
        let men: Vec<_> = loose.chain(side.pinned.iter().map(|man| &man.text)).collect();
        if !men.is_empty() {
            lines.push(format!("{name}'s men:"));
        }
        lines.extend(men.into_iter().map(|text| format!("  {}", printable(text))));
    }
    finish(lines, threats.note.as_deref(), palette, out);
}

/// "  [Fork]", or nothing.
fn motif(record: &Record, Palette { point, .. }: &Palette) -> String {
    if record.headline.is_empty() { String::new() } else { format!("  {point}[{}]{point:#}", record.title()) }
}

fn steps(record: &Record) -> Vec<String> {
    record.steps.iter().map(|step| format!("  {}", printable(&step.text))).collect()
}

fn finish(mut lines: Vec<String>, note: Option<&str>, Palette { warning, .. }: &Palette, out: &mut Vec<u8>) {
    lines.extend(note.map(|note| format!("{warning}note:{warning:#} {}", printable(note))));
    let _ = writeln!(out, "{}\n", lines.join("\n  "));
}
