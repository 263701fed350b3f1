//! A few lines for a person to read.

use std::borrow::Cow;
use std::io::Write;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use shakmaty::Position;
use shakmaty::san::SanPlus;
use tactica::{Finding, Line, Verdict};

use crate::Record;

/// A user's text with no control characters, which a terminal would obey.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) {
        text.replace(char::is_control, "\u{fffd}").into()
    } else {
        text.into()
    }
}

/// Some plies of a line as a book prints them.
///
/// ```
/// let line = tactica::Line::parse("6k1/5ppp/5n2/3b4/6P1/7P/5P2/3R2K1 w - - 0 20", "g5 Nh5 Rxd5")?;
/// assert_eq!(tactica_formats::numbered_moves(&line, 1..3), "20... Nh5 21. Rxd5");
/// # Ok::<(), tactica::ReplayError>(())
/// ```
pub fn numbered_moves(line: &Line, plies: Range<usize>) -> String {
    let written = |ply: usize| {
        let (position, san) = (line.position(ply), line.san(ply));
        match position.turn().is_white() {
            true => format!("{}. {san}", position.fullmoves()),
            false if ply == plies.start => format!("{}... {san}", position.fullmoves()),
            false => san.to_string(),
        }
    };
    (plies.start..plies.end.min(line.len())).map(written).collect::<Vec<_>>().join(" ")
}

/// The styles of text, which are all plain without colour.
#[derive(Default)]
pub(crate) struct Palette {
    pub(crate) bold: Style,
    pub(crate) dim: Style,
    pub(crate) point: Style,
    pub(crate) warning: Style,
}

impl Palette {
    pub(crate) fn new(colour: bool) -> Palette {
        let coloured = || Palette {
            bold: Style::new().bold(),
            dim: Style::new().dimmed(),
            point: AnsiColor::Cyan.on_default().bold(),
            warning: AnsiColor::Yellow.on_default(),
        };
        if colour { coloured() } else { Palette::default() }
    }
}

pub(super) fn write(record: &Record, verdict: &Verdict, explain: bool, colour: bool, out: &mut Vec<u8>) {
    let Palette { bold, dim, point, warning } = Palette::new(colour);
    let line = verdict.line();

    let names: Vec<_> = verdict.headline().iter().map(name).collect();
    let headline = if names.is_empty() { "No motif".to_owned() } else { names.join(" + ") };
    let mut lines = vec![format!("{bold}{}{bold:#}  {point}{headline}{point:#}", printable(&record.id()))];
    let setup = line.setup().map(|setup| {
        let (number, dots) = (setup.position.fullmoves(), setup.position.turn().fold_wb(".", "..."));
        format!(
            "{dim}After {number}{dots} {}:{dim:#} ",
            SanPlus::from_move(setup.position.clone(), setup.played)
        )
    });
    lines.push(setup.unwrap_or_default() + &moves_and_continuation(verdict, dim));
    lines.extend(verdict.headline().iter().map(|finding| finding.sentence(line)));
    if explain {
        lines.extend(verdict.story().map(|story| format!("Summary: {}", story.summary())));
        let others = &verdict.motifs()[verdict.headline().len()..];
        lines.extend(others.iter().map(|finding| format!("{}: {}", name(finding), finding.sentence(line))));
    }
    lines.push(format!("{dim}themes: {}{dim:#}", verdict.themes().collect::<Vec<_>>().join(" ")));
    lines.extend(record.note().map(|note| format!("{warning}note:{warning:#} {note}")));
    let _ = writeln!(out, "{}\n", lines.join("\n  "));
}

/// The moves that were given, then in brackets any that were added.
pub(crate) fn moves_and_continuation(verdict: &Verdict, dim: Style) -> String {
    let (line, given) = (verdict.line(), verdict.given_plies());
    match numbered_moves(line, given..line.len()) {
        added if added.is_empty() => numbered_moves(line, 0..given),
        added => format!("{} {dim}({added}){dim:#}", numbered_moves(line, 0..given)),
    }
}

fn name(finding: &Finding) -> String {
    format!("{}{}", finding.theme().name(), if finding.is_implied() { " (implied)" } else { "" })
}
